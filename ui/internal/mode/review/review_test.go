package review

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

func reviewOfALoss(t *testing.T) (modetest.Rig, *Mode) {
	rig := modetest.NewRig(t, t.TempDir())
	m := New(rig.Shared, OwnGame(rig.Shared, modetest.LostGame(t).Play(t), true))
	rig.Settle()
	return rig, m
}

func TestAReviewOfAGameUnderWayShowsNoNewCardAndLeavesItAlone(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	own := play.New(6, time.Now)
	for range 3 {
		require.NoError(t, own.Play(solitaire.Draw()))
	}
	own.Undo()
	before := own.Position()
	m := New(rig.Shared, OwnGame(rig.Shared, own, false))
	rig.Settle()
	require.NotNil(t, m.Review)
	require.False(t, m.Hindsight.Offered())
	require.Equal(t, 2, m.Length(), "not the undone move")

	for _, move := range solitairetest.Moves(t, "draw r4-f5") {
		m.Play(move)
		require.Equal(t, before, m.Position(), move)
	}
	m.ShowSlip(1)
	slip, _ := m.Focus()
	require.Equal(t, steps.TurnCard, slip.Goal.Kind)
	m.ShowBetter()
	rig.Time.Advance(time.Minute)
	modetest.Do(t, m, mode.GoToEnd)
	require.Equal(t, m.After(slip.Move).Hidden(), m.Position().Hidden())
	require.Equal(t, before, own.Position())
	require.True(t, own.Aids().Has(play.Hint))
}

func TestClosingAReviewEndsItsWork(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	record := solitairetest.Vector{Seed: 1, Line: "draw draw"}.Record(t)
	m := New(rig.Shared, OpenedGame(rig.Shared, play.New(2, time.Now), record))
	modetest.Do(t, m, mode.Replay)
	m.Hindsight.Ask()
	m.Close()
	m.Listen(func(event mode.Event) { t.Errorf("a closed mode told of %T", event) })
	rig.Time.Advance(time.Minute)
	require.True(t, rig.Time.Idle())
}

func TestNextFindsEverySlipFromAnywhereAndDrawsBothMoves(t *testing.T) {
	_, m := reviewOfALoss(t)
	require.Len(t, m.Slips(), teacher.MostListed)
	modetest.Do(t, m, mode.GoToEnd)
	for _, slip := range append(m.Slips(), m.Slips()[0]) {
		modetest.Do(t, m, mode.NextSlip)
		require.Equal(t, slip.Move, m.At())
		require.Equal(t, slip.Played, m.Pointer().Played)
		require.NotEqual(t, slip.Played, m.Pointer().Move)
	}
	modetest.Do(t, m, mode.LeaveLine)
	_, place := m.Focus()
	require.Zero(t, place)
	require.Nil(t, m.Pointer())
}

func TestBackAndNextStayInABetterLine(t *testing.T) {
	rig, m := reviewOfALoss(t)
	slip := m.Slips()[0]
	moves := steps.MovesOf(slip.Better)
	m.ShowSlip(1)
	m.ShowBetter()
	modetest.Do(t, m, mode.Cancel)
	require.False(t, m.Action(mode.StepBack).Enabled)
	for range 2 {
		modetest.Do(t, m, mode.StepForward)
	}
	modetest.Do(t, m, mode.StepBack)
	rig.Settle()
	side, _ := m.Side()
	require.True(t, side.Played == 1 && side.Moves == len(moves) && side.Weighed)
	require.Equal(t, moves[1], m.Pointer().Move)
	onward, err := m.FromHere().Replay()
	require.NoError(t, err)
	require.Equal(t, m.Position(), onward)

	modetest.Do(t, m, mode.LeaveLine)
	require.Equal(t, m.After(slip.Move), m.Position())
}

func TestThePlayersOwnMovesAndHintsMakeASideLine(t *testing.T) {
	rig, m := reviewOfALoss(t)
	m.Play(m.moves[0])
	_, aside := m.Side()
	require.True(t, m.At() == 1 && !aside, "that was the game's move")
	m.Play(solitaire.Draw())
	modetest.Do(t, m, mode.Hint)
	rig.Settle()
	modetest.Do(t, m, mode.PlayHint)
	side, _ := m.Side()
	require.Equal(t, 2, side.Played)
	require.Equal(t, m.moves, m.Game().Record().Moves)
}

func TestThePaceOutlastsAShow(t *testing.T) {
	_, m := reviewOfALoss(t)
	modetest.Do(t, m, mode.Replay)
	require.Equal(t, mode.PlayedLine, m.Pointer().Source)
	modetest.Do(t, m, mode.ChangePace)
	m.ShowSlip(1)
	m.ShowBetter()
	require.Equal(t, mode.Fast, m.Show().Pace())
}
