package ui

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/store"
)

func TestAHintIsExplainedAndSticks(t *testing.T) {
	s := launch(t, 1)
	s.keys("H")
	s.clock.Advance(time.Second)
	require.Equal(t, "This move turns a face-down card.\n", s.text())
	require.True(t, s.relaunch(Launch{}).game.Aids().Has(play.Hint))
}

func TestAMoveCancelsThinking(t *testing.T) {
	s := launch(t, 1)
	s.keys("H Space")
	s.clock.Advance(time.Second)
	require.Empty(t, s.text())
}

func TestWatchingGoesOnUntilAnyInput(t *testing.T) {
	s := launch(t, 6)
	s.watch(nil)
	s.clock.Advance(5 * time.Second)
	moves := s.game.Position().Moves()
	require.Greater(t, moves, 3)
	s.keys("Space")
	s.clock.Advance(5 * time.Second)
	require.Equal(t, moves, s.game.Position().Moves())

	s.watch(nil)
	s.clock.Advance(10 * time.Minute)
	require.Contains(t, s.text(), "You won")
	require.Contains(t, s.text(), "with help")
	require.Equal(t, store.Summary{Played: 1, Won: 1, Streak: 1, BestStreak: 1}, store.Summarize(s.store.Results()), "no record")
	require.True(t, s.clock.Idle())
}

func TestAGradedDeal(t *testing.T) {
	s := launch(t, 1)
	s.askNewGame()
	s.press("Very hard")
	require.Equal(t, deals.VeryHard, deals.GradeOf(s.game.Seed()))
	require.Equal(t, "Very hard", s.status.seed.Caption.String())
}

func TestADeadEndIsToldAndReviewed(t *testing.T) {
	s := launch(t, 1)
	s.askIfWinnable()
	require.Contains(t, s.text(), "hidden cards")
	s.keys("Return")
	s.clock.Advance(time.Second)
	require.True(t, strings.HasPrefix(s.text(), "Yes.") && s.game.Aids().Has(play.Hint))

	loss := solitairetest.Vector{Seed: 2, Line: strings.Repeat("draw ", 71)}
	for !solver.DeadEnd(t.Context(), loss.Position(t).View()) {
		loss.Seed++
	}
	s.deal(loss.Seed)
	s.playLine(loss.Line)
	s.clock.Advance(time.Second)
	require.Contains(t, s.text(), "A dead end")
	require.False(t, s.game.Clock().Running())
	s.press("Review")
	s.keys("Return")
	s.clock.Advance(time.Second)
	require.Contains(t, s.text(), "You could still have won after move")
	s.press("Show win")
	s.clock.Advance(10 * time.Minute)
	require.True(t, s.game.Position().Won())
	require.Equal(t, []solitaire.Seed{loss.Seed}, s.playedSeeds()[:len(s.store.Results())])
	require.False(t, s.store.Results()[0].Won, "practice adds no result")
}
