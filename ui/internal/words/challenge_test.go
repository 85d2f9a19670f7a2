package words

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/play"
)

func TestAChallengeIsReadBackInEveryLanguage(t *testing.T) {
	for _, language := range Languages() {
		w := In(language)
		for _, friend := range []play.Rival{{Time: 725 * time.Second, Moves: 210}, {Time: 2 * time.Hour, Moves: 1234}} {
			for _, boast := range []Message{"challenge.won", "challenge.assisted"} {
				score := With{"Time": Clock(friend.Time), "Moves": w.Count("count.moves", friend.Moves)}
				require.Equal(t, friend, RivalIn("See this!\nDiplomat #42: "+w.Fill(boast, score)))
			}
		}
	}
	for _, text := range []string{"", "42", "Diplomat #42, shall we meet at 12:05 by gate 3?"} {
		require.Zero(t, RivalIn(text))
	}
}

func TestAWinIsComparedWithAFriends(t *testing.T) {
	own := play.Rival{Time: 600*time.Second + time.Millisecond, Moves: 211}
	require.Equal(t, "Your friend took 12 min 5 s and 210 moves. You were 2 min 5 s faster, with 1 move more.",
		In("en").Comparison(own, play.Rival{Time: 725 * time.Second, Moves: 210}))
}
