package game

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

// beforeASlip has the lost game at move 57. Move 56, w-r3, has spoilt a row that could have been emptied.
func beforeASlip(t *testing.T) *rig {
	lost := modetest.LostGame(t)
	r := launch(t, lost.Seed)
	for _, m := range lost.Moves[:57] {
		r.Play(m)
	}
	r.Tutor.Set(true)
	return r
}

func TestTheTutorHoldsTheDrawAndTakesTheSlipBack(t *testing.T) {
	r := beforeASlip(t)
	for range 3 {
		r.Touch()
		r.Play(solitaire.Draw())
	}
	require.Equal(t, 57, r.moves(), "no quick tap gets past")
	require.True(t, r.game.Aids().Has(play.Hint))
	better := r.Tutor.Warning().Slip.Better
	r.do(mode.Hint)
	r.time.Advance(time.Second)
	require.Equal(t, 56, r.moves())
	require.Equal(t, better[0], r.Pointer().Advice.Step)
}

func TestTheTutorStopsAtWhateverTheReviewLists(t *testing.T) {
	lost := modetest.LostGame(t)
	r := launch(t, lost.Seed)
	r.Tutor.Set(true)
	var warned []teacher.Slip
	for _, m := range lost.Moves {
		r.Play(m)
		if warning := r.Tutor.Warning(); warning != nil {
			warned = append(warned, warning.Slip)
			r.Tutor.Overrule()
		}
	}
	for _, slip := range lost.Slips(t) {
		slip.Cost = 0
		require.Contains(t, warned, slip)
	}
}
