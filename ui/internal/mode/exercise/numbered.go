package exercise

import (
	"context"
	"time"

	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/library"
)

// Numbered is the [Source] of the shipped puzzles. It serves new ones at the player's level,
// and every other time one that was missed on an earlier day, if there is any.
type Numbered struct {
	Progress library.Progress
	// First, unless it is 0, is served before any other.
	First puzzles.Number
	// Theme, unless it is empty, is the only one that is served.
	Theme puzzles.Theme

	last   puzzles.Number
	served int
}

// Next implements [Source].
func (s *Numbered) Next(_ context.Context, today time.Time) (Exercise, bool) {
	s.Progress.Reread()
	s.last = s.choose(today)
	s.served++
	if s.last == 0 {
		return Exercise{}, false
	}
	p := s.last.Puzzle()
	game := play.Practise(p.Record, time.Now)
	return Exercise{Game: game, At: len(p.Record.Moves), Steps: []steps.Step{p.Solution}, Puzzle: s.last}, true
}

func (s *Numbered) choose(today time.Time) puzzles.Number {
	if s.served == 0 && s.First != 0 {
		return s.First
	}
	level := s.Progress.Puzzles().Level
	var missed, fresh puzzles.Number
	nearest := puzzles.Level(puzzles.Levels)
	for n := puzzles.Number(1); int(n) <= puzzles.Count(); n++ {
		its, theme := n.Kind()
		distance := max(its-level, level-its)
		switch tried := s.Progress.HasTried(n); {
		case s.Theme != "" && theme != s.Theme:
		case tried && missed == 0 && s.Progress.IsDue(library.PuzzleItem(n), today):
			missed = n
		case !tried && distance < nearest:
			fresh = n
			nearest = distance
		}
	}
	if fresh == 0 || missed != 0 && s.served%2 == 1 {
		return missed
	}
	return fresh
}

// Keep implements [Source].
func (s *Numbered) Keep(outcome Outcome, today time.Time) {
	s.Progress.KeepPuzzle(s.last, outcome != Unsolved, today)
}
