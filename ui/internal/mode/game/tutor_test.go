package game

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

func TestTheTutorWarnsOnceATurnAndNoTapSlipsPast(t *testing.T) {
	r := launch(t, 39) // Each of its first draws buries an ace.
	r.Tutor.Set(true)
	for range 3 {
		r.Touch()
		r.Play(solitaire.Draw())
	}
	require.Zero(t, r.moves())
	require.NotNil(t, r.Tutor.Warning())
	require.True(t, r.game.Aids().Has(play.Hint))

	r.do(mode.Cancel)
	r.Play(solitaire.Draw())
	require.Equal(t, 1, r.moves(), "it has warned in this turn")

	r.Play(solitaire.Draw())
	step := r.Tutor.Warning().Chance.Step
	r.do(mode.Hint)
	r.time.Advance(time.Second)
	require.Equal(t, step, r.Pointer().InStep.Step)
}

func TestTheTutorWarnsWhereTheReviewFindsAMissedChance(t *testing.T) {
	lost := modetest.LostGame(t)
	r := launch(t, lost.Seed)
	r.Tutor.Set(true)
	warned := map[int]steps.Chance{}
	for i, m := range lost.Moves {
		r.Play(m)
		if warning := r.Tutor.Warning(); warning != nil {
			warned[i] = warning.Chance
			r.Tutor.Overrule()
		}
	}
	chances, err := steps.Review(t.Context(), r.game.Record())
	require.NoError(t, err)
	times := 0
	for _, missed := range chances.Missed {
		require.Equal(t, missed.Chance, warned[missed.Move])
		times += missed.Times
	}
	require.Len(t, warned, times)
}
