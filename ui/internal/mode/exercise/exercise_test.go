package exercise

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/store"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

// emptyRow is the lost game's slip at move 56, where r2-r5 r2-r3 would have emptied a row.
func emptyRow(t *testing.T) (modetest.Rig, *Mode) {
	rig := modetest.NewRig(t, t.TempDir())
	lost := modetest.LostGame(t)
	slip := lost.Slips(t)[0]
	require.Equal(t, solitairetest.Moves(t, "r2-r5 r2-r3"), steps.MovesOf(slip.Better))
	return rig, New(rig.Shared, OfSlip(lost.Play(t), slip))
}

func playLine(t *testing.T, m mode.Mode, line string) {
	for _, move := range solitairetest.Moves(t, line) {
		m.Play(move)
	}
}

func TestTheSameSlipIsRefusedAndTheGoalAccepted(t *testing.T) {
	rig, m := emptyRow(t)
	playLine(t, m, "w-r3 draw")
	rig.Settle()
	require.Equal(t, Missed, m.Attempt().State)
	require.Equal(t, m.Attempt().Slip.Fault, m.Attempt().NewSlip.Fault)
	require.Equal(t, m.Start().Hidden(), m.Position().Hidden())
	modetest.Do(t, m, mode.Undo)
	playLine(t, m, "r2-r5 r2-r3")
	require.Equal(t, Reached, m.Attempt().State)
}

func TestATurnThatPassesIsAcceptedAndShowsNoCardOfAGameThatGoesOn(t *testing.T) {
	rig, m := emptyRow(t)
	m.exercise.Goal.EmptyRows = solitaire.NumRows
	m.exercise.GoesOn = true
	playLine(t, m, "r2-r5 r2-r3 draw")
	rig.Settle()
	require.Equal(t, Passed, m.Attempt().State)
	require.Equal(t, m.Start().Hidden(), m.Position().Hidden())
}

func askForHelp(t *testing.T, rig modetest.Rig, m mode.Mode) {
	modetest.Do(t, m, mode.Hint)
	rig.Settle()
}

func TestHelpComesInThreeStagesFromTheTableAsItIs(t *testing.T) {
	rig, m := emptyRow(t)
	playLine(t, m, "w-r3")
	askForHelp(t, rig, m)
	require.True(t, m.Attempt().Astray)
	require.Nil(t, m.Pointer())
	modetest.Do(t, m, mode.Undo)
	playLine(t, m, "r2-r5")
	askForHelp(t, rig, m)
	require.Equal(t, "r2-r3", m.Pointer().Move.String())
	askForHelp(t, rig, m)
	rig.Time.Advance(time.Minute)
	require.Equal(t, Reached, m.Attempt().State)
}

func solve(s *Series) {
	for _, move := range s.Attempt().Way {
		s.Play(move)
	}
}

// practise goes through all that is due of the player's own slips, and returns how many those were.
func practise(rig modetest.Rig, own *play.Game, deadEnd bool, each func(*Series)) (served int) {
	s := NewSeries(rig.Shared, own, OwnSlips(rig.Library, own, deadEnd))
	defer s.Close()
	for rig.Settle(); s.Phase() != Exhausted; rig.Settle() {
		if s.Phase() == Solving {
			each(s)
			rig.Settle()
			served++
		}
		s.Next()
	}
	return served
}

func TestSlipsComeBackUntilTheyAreSolvedAndHaveNoTwins(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	for range 2 {
		rig.Library.Conclude(modetest.LostGame(t).Play(t))
	}
	own := play.New(1, time.Now)
	served := practise(rig, own, false, func(s *Series) {
		askForHelp(t, rig, s)
		askForHelp(t, rig, s)
		solve(s)
		rig.Settle()
		require.Equal(t, Unsolved, lastOutcome(s))
	})
	require.Equal(t, teacher.MostListed, served)
	require.Zero(t, practise(rig, own, false, solve))
	rig.Time.Advance(24 * time.Hour)
	require.Equal(t, served, practise(rig, own, false, func(s *Series) {
		solve(s)
		rig.Settle()
		require.Equal(t, Starred, lastOutcome(s))
	}))
	rig.Time.Advance(24 * time.Hour)
	require.Zero(t, practise(rig, own, false, solve))
}

func TestOnlyAtADeadEndAreTheSlipsOfTheGameOnTheTableServed(t *testing.T) {
	for _, deadEnd := range []bool{false, true} {
		rig := modetest.NewRig(t, t.TempDir())
		own := modetest.LostGame(t).Play(t)
		require.Equal(t, deadEnd, practise(rig, own, deadEnd, solve) > 0)
	}
}

func TestARunThatGoesUpCardByCardCountsAsOneMove(t *testing.T) {
	require.Equal(t, 4, countMoves(solitairetest.Moves(t, "r1-f1 r1-f1 r1-f1 r1-f3 w-f3 w-f3")))
}

func TestProgressThatWasStoredUnderAnotherMoveOfTheTurnIsKept(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	lost := modetest.LostGame(t).Play(t)
	rig.Library.Conclude(lost)
	const drawAfterTheSlip = 57
	rig.Library.Progress.Solve(store.Drill(lost.ID(), drawAfterTheSlip))
	require.Equal(t, teacher.MostListed-1, practise(rig, play.New(1, time.Now), false, solve))
}

func lastOutcome(s *Series) Outcome { return s.outcomes[len(s.outcomes)-1] }
