package game

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

func TestTheTutorHoldsBackOnlyABadDraw(t *testing.T) {
	lost := modetest.LostGame(t)
	before := lost.Mistakes()[0].End - 1
	r := launch(t, lost.Seed)
	r.play(lost.Moves[:before]...)
	r.Tutor.Set(true)
	r.Play(solitaire.Draw())
	require.Equal(t, before+1, r.moves(), "it never makes a tap wait")
	require.True(t, r.game.Aids().Has(play.Hint))
	undoAndDraw := func() {
		r.do(mode.Undo)
		r.time.Advance(time.Second)
		r.Play(solitaire.Draw())
		require.True(t, r.Tutor.Warning() && r.moves() == before)
	}
	undoAndDraw()
	r.do(mode.Cancel)
	require.False(t, r.Tutor.Warning())
	r.do(mode.Hint)
	r.time.Advance(time.Second)
	r.Touch()
	r.Play(solitaire.Draw())
	require.True(t, r.Tutor.Warning(), "its verdict outlasts a hint")
	r.Tutor.DrawAnyway()
	require.Equal(t, before+1, r.moves())

	undoAndDraw()
	r.Tutor.ShowInstead()
	r.time.Advance(time.Minute)
	require.True(t, r.moves() == before && r.Pointer() != nil)
	r.do(mode.PauseShow)
	r.time.Advance(10 * time.Minute)
	require.True(t, r.moves() > before && r.Show() == nil)
}
