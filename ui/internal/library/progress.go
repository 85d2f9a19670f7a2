package library

import (
	"time"

	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/store"
)

// Progress adds to the stored progress what is worked out from it. Its methods may be called from any goroutine.
type Progress struct{ store.Progress }

// KeepPuzzle notes a try at a puzzle.
func (p Progress) KeepPuzzle(n puzzles.Number, solved bool, today time.Time) {
	if !p.HasTried(store.Puzzle(n)) {
		p.KeepFirstTry(store.FirstTry{Puzzle: n, Solved: solved, Level: n.Kind().Level})
	}
	if solved {
		p.Solve(store.Puzzle(n))
	} else {
		p.Miss(store.Puzzle(n), today)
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
	for _, try := range p.FirstTries() {
		s.Tried++
		switch {
		case try.Solved && try.Level >= s.Level:
			points = min(points+solvedPoints, puzzles.Levels*pointsPerLevel-1)
		case !try.Solved && try.Level <= s.Level:
			points = max(points-missedPoints, 0)
		}
		if try.Solved {
			s.Solved++
		}
		s.Level = puzzles.Level(1 + points/pointsPerLevel)
	}
	return s
}
