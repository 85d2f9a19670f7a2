package exercise

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/mode/modetest"
)

// playSet goes through one set of puzzles, and returns their numbers.
func playSet(t *testing.T, rig modetest.Rig, choice Choice, each func(*Series)) (numbers []puzzles.Number) {
	s := NewSeries(rig.Shared, play.New(1, time.Now), Puzzles(rig.Library.Progress, choice))
	defer s.Close()
	for rig.Settle(); s.Phase() == Solving; rig.Settle() {
		numbers = append(numbers, s.Attempt().Puzzle)
		require.Len(t, numbers, s.Place())
		each(s)
		s.Skip()
	}
	require.Equal(t, SetDone, s.Phase())
	require.Len(t, s.outcomes, SetSize)
	return numbers
}

func skip(*Series) {}

func TestAMissedPuzzleComesBackOnALaterDayAndASolvedOneNever(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	missed := playSet(t, rig, Choice{}, skip)
	solved := playSet(t, rig, Choice{}, solve)
	require.NotContains(t, solved, missed[0])
	rig.Time.Advance(24 * time.Hour)
	later := playSet(t, rig, Choice{}, solve)
	require.Subset(t, missed, []puzzles.Number{later[1], later[3]})
	require.NotContains(t, later, solved[0])
	require.Equal(t, 2, rig.Library.Progress.Streak(rig.Time.Now()))
}

func TestTheFirstSetIsVariedAndUncrowded(t *testing.T) {
	themes := map[puzzles.Theme]bool{}
	for _, n := range playSet(t, modetest.NewRig(t, t.TempDir()), Choice{}, skip) {
		themes[n.Kind().Theme] = true
		require.Less(t, n.Kind().Crowd, 25)
		require.False(t, n.Kind().Obvious)
	}
	require.GreaterOrEqual(t, len(themes), 3)
}

func open(rig modetest.Rig, n puzzles.Number) *Series {
	s := NewSeries(rig.Shared, play.New(1, time.Now), Puzzles(rig.Library.Progress, Choice{First: []puzzles.Number{n}}))
	rig.Settle()
	return s
}

func TestHelpStaysWithAPuzzleUntilALaterDay(t *testing.T) {
	for hints, want := range map[int]Outcome{1: Solved, 2: Unsolved} {
		rig := modetest.NewRig(t, t.TempDir())
		s := open(rig, 22)
		for range hints {
			askForHelp(t, rig, s)
		}
		s.Close()
		s = open(rig, 22)
		solve(s)
		require.Equal(t, want, lastOutcome(s))
		require.Equal(t, want == Unsolved, s.ComesBack())
		require.Zero(t, rig.Library.Progress.Stars())

		rig.Time.Advance(24 * time.Hour)
		solve(open(rig, 22))
		require.Equal(t, 1, rig.Library.Progress.Stars())
	}
}

func TestTurningAnotherCardSolvesNothing(t *testing.T) {
	s := open(modetest.NewRig(t, t.TempDir()), 666)
	s.Play(s.Position().MoveUp(solitaire.Row(4), 1))
	playLine(t, s, "r4-r5")
	require.Equal(t, Missed, s.Attempt().State)
}

func TestASecondPressOnSkipMissesNoPuzzleUnseen(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	s := open(rig, 22)
	s.Skip()
	s.Skip()
	require.Equal(t, 1, rig.Library.Progress.Puzzles().Tried)
}

func TestAnEndgameSaysWhenItIsLostAndHasNoPar(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	warned := 0
	for n := puzzles.Number(1001); n <= 1005; n++ {
		s := open(rig, n)
		fromWaste := func() []solitaire.Move {
			fromElsewhere := func(m solitaire.Move) bool { return m.From != solitaire.Waste }
			return slices.DeleteFunc(s.Position().LegalMoves(), fromElsewhere)
		}
		for moves := fromWaste(); len(moves) > 0; moves = fromWaste() {
			s.Play(moves[len(moves)-1])
		}
		rig.Settle()
		if s.Attempt().State == Hopeless {
			warned++
		}
		s.StartOver()
		solve(s)
		require.Equal(t, Starred, lastOutcome(s))
	}
	require.Positive(t, warned)
}

func TestASetCanBeginAtANumberOrKeepToATheme(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	require.EqualValues(t, 777, playSet(t, rig, Choice{First: []puzzles.Number{777}}, solve)[0])
	for _, n := range playSet(t, rig, Choice{Theme: puzzles.EmptyARow}, solve) {
		require.Equal(t, puzzles.EmptyARow, n.Puzzle().Theme)
	}
}

func TestUndoAndARefusedDrawCostNoStar(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	playSet(t, rig, Choice{}, func(s *Series) {
		s.Play(s.Attempt().Way[0])
		s.StartOver()
		s.Play(solitaire.Draw())
		solve(s)
		require.Equal(t, Starred, lastOutcome(s))
	})
}

func TestSkippingIsNoDayOfPlay(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	playSet(t, rig, Choice{}, skip)
	require.Zero(t, rig.Library.Progress.Streak(rig.Time.Now()))
}
