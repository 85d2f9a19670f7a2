package exercise

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/mode/modetest"
)

// playSet goes through one set of puzzles, and returns their numbers.
func playSet(t *testing.T, rig modetest.Rig, source Numbered, each func(*Series)) (numbers []puzzles.Number) {
	source.Progress = rig.Library.Progress
	s := NewSeries(rig.Shared, play.New(1, time.Now), &source)
	defer s.Close()
	for rig.Settle(); s.Phase() == Solving; rig.Settle() {
		numbers = append(numbers, s.Attempt().Puzzle)
		require.Len(t, numbers, s.Place())
		each(s)
		s.Next()
	}
	require.Equal(t, SetDone, s.Phase())
	require.Len(t, s.Outcomes(), SetSize)
	return numbers
}

func skip(*Series) {}

func TestAMissedPuzzleComesBackOnALaterDayAndASolvedOneNever(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	missed := playSet(t, rig, Numbered{}, skip)
	solved := playSet(t, rig, Numbered{}, solve)
	require.NotContains(t, solved, missed[0])
	rig.Time.Advance(24 * time.Hour)
	later := playSet(t, rig, Numbered{}, solve)
	require.Contains(t, later, missed[0])
	require.NotContains(t, later, solved[0])
	require.Equal(t, 2, rig.Library.Progress.Streak(rig.Time.Now()))
}

func TestASetHasFiveThemes(t *testing.T) {
	themes := map[puzzles.Theme]bool{}
	for _, n := range playSet(t, modetest.NewRig(t, t.TempDir()), Numbered{}, skip) {
		themes[n.Puzzle().Theme] = true
	}
	require.Len(t, themes, SetSize)
}

func TestASetCanBeginAtANumberOrKeepToATheme(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	require.EqualValues(t, 777, playSet(t, rig, Numbered{First: 777}, solve)[0])
	for _, n := range playSet(t, rig, Numbered{Theme: puzzles.EmptyARow}, solve) {
		require.Equal(t, puzzles.EmptyARow, n.Puzzle().Theme)
	}
}

func TestUndoAndARefusedDrawCostNoStar(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	playSet(t, rig, Numbered{}, func(s *Series) {
		s.Play(s.Attempt().Way[0])
		s.StartOver()
		s.Play(solitaire.Draw())
		solve(s)
		require.Equal(t, Starred, s.Outcomes()[s.Place()-1])
	})
}
