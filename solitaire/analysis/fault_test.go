package analysis

import (
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
)

func TestFaultsNameWhatDiffers(t *testing.T) {
	full := []string{"KS/9H", "KH/8C", "7D", "2S", "QS", "QH", "5C 4C", "5D"}
	for _, c := range []struct {
		rows                        []string
		waste, played, better, want string
	}{
		{full, "KD AC", "draw", "w-f5 draw", "drew over AC"},
		{full, "KD 4H", "r7-r8 r8-r7 draw", "w-r8 draw", "drew over 4H"},
		{full, "KD KC", "draw", "r3-r2 w-r3 draw", "could have made a place for KC"},
		{full, "KD JD KC", "draw", "r3-r2 w-r3 w-r5 draw", "could have played the waste down to JD"},
		{full, "KD AC", "r2-r1", "w-f5 r2-r1", "left AC in the waste"},
		{full[:7], "KD KC", "w-r8 draw", "draw", "gave up the only empty row"},
		{full[:6], "KD KC", "w-r8 draw", "draw", "used up an empty row"},
		{full, "KD", "draw", "r3-r2 draw", "could have emptied a row"},
		{full, "KD", "draw", "r2-r1", "could have turned the card under 8C"},
		{full, "KD JD", "w-r5 draw", "draw", "should have left JD in the waste"},
		{full, "JD", "w-r5", "draw", "should have left JD in the waste"},
		{[]string{"2D AH"}, "KD", "draw", "r1-f4 draw", "could have played AH to a foundation"},
		{[]string{"2D AH"}, "KD", "r1-f3 draw", "draw", "played AH to a foundation too soon"},
		{full, "KD", "r7-r8 draw", "draw", "could have arranged the rows better"},
	} {
		p := solitairetest.Table(t, c.rows, c.waste)
		played := follow(t.Context(), p, solitairetest.Moves(t, c.played))
		better := follow(t.Context(), p, solitairetest.Moves(t, c.better))
		require.True(t, played.finished && better.finished, c)
		require.Equal(t, c.want, faultOf(p, played, better).String())
	}
}

func TestGettingStuckIsAMistake(t *testing.T) {
	rows := []string{"TH", "KS QS JH TC 9C 8C", "QD JD TD", "KS QS JS TS 9S 8H 7S 6S 5S 4S 3S", "TS", "8D"}
	p := solitairetest.Table(t, rows, "9S 7D 6H KD 7C 2S JS 9H KC 9D QH KC 7H KH QC 8S JC", 8, 1, 13, 5, 12, 6, 13, 6)
	stuck := solitairetest.Moves(t, "w-r7 r1-r7 w-r1 w-r8")
	turn := Judge(t.Context(), p, stuck)
	require.True(t, turn.IsMistake())
	require.Equal(t, GotStuck, turn.Fault.Kind)
	require.True(t, follow(t.Context(), p, turn.Better).after().Won())
	require.False(t, Judge(t.Context(), p, stuck[:1]).IsMistake())
}
