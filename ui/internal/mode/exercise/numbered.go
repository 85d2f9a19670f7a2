package exercise

import (
	"context"
	"math"
	"time"

	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/store"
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

	served []puzzles.Number
}

// Next implements [Source].
func (s *Numbered) Next(_ context.Context, today time.Time) (Exercise, bool) {
	number := s.choose(today)
	if number == 0 {
		return Exercise{}, false
	}
	s.served = append(s.served, number)
	p := number.Puzzle()
	game := play.Practise(p.Record, time.Now)
	return Exercise{
		Game: game, At: len(p.Record.Moves), Goal: p.Solution.Goal, Way: p.Solution.Moves, Puzzle: number,
	}, true
}

func (s *Numbered) choose(today time.Time) puzzles.Number {
	if len(s.served) == 0 && s.First != 0 {
		return s.First
	}
	level := s.Progress.Puzzles().Level
	var missed, fresh puzzles.Number
	nearest := math.MaxInt
	for n := puzzles.Number(1); int(n) <= puzzles.Count(); n++ {
		its, theme := n.Kind()
		distance := int(max(its-level, level-its))*SetSize*2 + s.likeness(n)
		switch tried := s.Progress.HasTried(store.Puzzle(n)); {
		case s.Theme != "" && theme != s.Theme:
		case tried && missed == 0 && s.Progress.IsDue(store.Puzzle(n), today):
			missed = n
		case !tried && distance < nearest:
			fresh = n
			nearest = distance
		}
	}
	if fresh == 0 || missed != 0 && len(s.served)%2 == 1 {
		return missed
	}
	return fresh
}

// likeness counts how often a puzzle would repeat the theme or the deal of the last few. It is less than twice a set.
func (s *Numbered) likeness(n puzzles.Number) (count int) {
	const perDeal = 3 // A deal's puzzles have neighbouring numbers.
	_, theme := n.Kind()
	for _, earlier := range s.served[max(len(s.served)-SetSize+1, 0):] {
		if _, its := earlier.Kind(); its == theme {
			count++
		}
		if max(n-earlier, earlier-n) < perDeal {
			count++
		}
	}
	return count
}

// Keep implements [Source].
func (s *Numbered) Keep(outcome Outcome, today time.Time) {
	s.Progress.KeepPuzzle(s.served[len(s.served)-1], outcome != Unsolved, today)
}
