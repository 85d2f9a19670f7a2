package exercise

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/library"
)

// Choice says which of the shipped puzzles the player wants.
type Choice struct {
	// Level is 0 for the player's own, and Theme is empty for all.
	Level puzzles.Level `json:"level"`
	Theme puzzles.Theme `json:"theme"`
	// First are served before any others.
	First []puzzles.Number `json:"first"`
}

// Place is how far a set of puzzles has come. Its zero value is no set.
type Place struct {
	Version  int       `json:"version"`
	Choice   Choice    `json:"choice"` // with the whole set first
	Outcomes []Outcome `json:"outcomes"`
}

const placeVersion = 1

// IsUnderWay reports whether there is a set to go on with. It does not read the puzzles, so a launch can ask.
func (p Place) IsUnderWay() bool {
	return p.Version == placeVersion && len(p.Outcomes) < len(p.Choice.First) && len(p.Choice.First) <= SetSize &&
		!slices.ContainsFunc(p.Outcomes, func(o Outcome) bool { return o > Starred })
}

// PlaceIn returns how far a series of puzzles has come, with the choice that it was made for.
func PlaceIn(s *Series, choice Choice) Place {
	choice.First = nil
	for _, e := range s.set {
		choice.First = append(choice.First, e.Puzzle)
	}
	return Place{Version: placeVersion, Choice: choice, Outcomes: slices.Clone(s.outcomes)}
}

// Puzzles is the source of the shipped puzzles. It serves new ones of a level, and every other time one that was missed
// on an earlier day, if there is any.
func Puzzles(progress library.Progress, choice Choice) Source {
	return func(_ context.Context, today time.Time) (set []Exercise) {
		numbers := slices.DeleteFunc(slices.Clone(choice.First), func(n puzzles.Number) bool {
			return n < 1 || int(n) > puzzles.Count()
		})
		choice.First = nil
		p := picker{progress: progress, choice: choice, today: today}
		p.level = cmp.Or(choice.Level, progress.Puzzles().Level)
		for len(numbers) < SetSize {
			next := p.pick(numbers)
			if next == 0 {
				break
			}
			numbers = append(numbers, next)
		}
		for _, n := range numbers {
			set = append(set, ofPuzzle(n))
		}
		return set
	}
}

func ofPuzzle(n puzzles.Number) Exercise {
	p := n.Puzzle()
	return Exercise{
		Game: play.Practise(p.Record, time.Now), At: len(p.Record.Moves), Goal: p.Solution.Goal, Way: p.Solution.Moves,
		Puzzle: n, Item: store.Puzzle(n),
	}
}

// picker chooses the puzzles of one set.
type picker struct {
	progress library.Progress
	choice   Choice
	level    puzzles.Level
	today    time.Time
}

// pick returns the next for a set, or 0 if there is none.
func (p picker) pick(set []puzzles.Number) puzzles.Number {
	var missed, fresh puzzles.Number
	least := math.MaxInt
	for n := puzzles.Number(1); int(n) <= puzzles.Count(); n++ {
		kind := n.Kind()
		if p.choice.Theme != "" && kind.Theme != p.choice.Theme || slices.Contains(set, n) {
			continue
		}
		switch tried := p.progress.HasTried(store.Puzzle(n)); {
		case tried && missed == 0 && p.progress.IsDue(store.Puzzle(n), p.today):
			if p.choice.Level == 0 || p.choice.Level == kind.Level {
				missed = n
			}
		case !tried && !kind.Obvious:
			if misfit := p.misfit(n, kind, set); misfit < least {
				fresh = n
				least = misfit
			}
		}
	}
	if fresh == 0 || missed != 0 && len(set)%2 == 1 {
		return missed
	}
	return fresh
}

// misfit says how ill a puzzle suits a set. Its level counts most, and then that it is unlike the others.
// Level 1 begins with the tables that have fewest cards.
func (p picker) misfit(n puzzles.Number, kind puzzles.Kind, set []puzzles.Number) int {
	const (
		perLevel    = 1000
		perRepeat   = 12
		fromOneDeal = 3 // A deal's puzzles have neighbouring numbers.
	)
	misfit := perLevel * int(max(kind.Level-p.level, p.level-kind.Level))
	if p.level == 1 {
		misfit += kind.Crowd
	}
	if p.level == 1 && kind.Theme == puzzles.Win { // Few cards are left there, but many moves.
		misfit += solitaire.NumCards / 2
	}
	for _, earlier := range set {
		if earlier.Kind().Theme == kind.Theme {
			misfit += perRepeat
		}
		if max(n-earlier, earlier-n) < fromOneDeal {
			misfit += perRepeat
		}
	}
	return misfit
}
