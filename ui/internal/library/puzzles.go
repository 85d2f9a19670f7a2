package library

import (
	"fmt"
	"time"

	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/store"
)

const firstTryPrefix = "first-try-"

// The levels of a first try.
const (
	missedAtFirst store.Level = 1
	solvedAtFirst store.Level = 2
)

// PuzzleItem is what a puzzle is solved or missed under.
func PuzzleItem(n puzzles.Number) store.Item { return store.Item(fmt.Sprint("puzzle-", n)) }

// HasTried reports whether a puzzle was ever solved or missed.
func (p Progress) HasTried(n puzzles.Number) bool { return p.store.LevelOf(PuzzleItem(n)) > 0 }

// KeepPuzzle notes a try at a puzzle.
func (p Progress) KeepPuzzle(n puzzles.Number, solved bool, today time.Time) {
	if !p.HasTried(n) {
		level := missedAtFirst
		if solved {
			level = solvedAtFirst
		}
		p.store.Advance(store.Item(fmt.Sprint(firstTryPrefix, n)), level)
	}
	if solved {
		p.Solve(PuzzleItem(n))
	} else {
		p.Miss(PuzzleItem(n), today)
	}
}

// PuzzleStanding is how the player does at puzzles.
type PuzzleStanding struct {
	Level puzzles.Level
	// Tried counts the puzzles, and Solved those that were solved at the first try.
	Tried, Solved int
}

// Four first tries in a row at one's level raise it, and a miss costs more than a solution earns.
// So the level settles where about three in five are solved.
const (
	pointsPerLevel = 8
	solvedPoints   = 2
	missedPoints   = 3
)

// Puzzles derives the level from the first tries, in the order in which they were made on any device.
func (p Progress) Puzzles() (s PuzzleStanding) {
	points := 0
	s.Level = 1
	for _, try := range p.store.Advances(firstTryPrefix) {
		number, err := puzzles.ParseNumber(string(try.Item[len(firstTryPrefix):]))
		if err != nil { // It is a later version's puzzle.
			continue
		}
		level, _ := number.Kind()
		s.Tried++
		switch {
		case try.Level == solvedAtFirst && level >= s.Level:
			points = min(points+solvedPoints, puzzles.Levels*pointsPerLevel-1)
		case try.Level == missedAtFirst && level <= s.Level:
			points = max(points-missedPoints, 0)
		}
		if try.Level == solvedAtFirst {
			s.Solved++
		}
		s.Level = puzzles.Level(1 + points/pointsPerLevel)
	}
	return s
}
