// Package solver decides positions with every card known. docs/solver.md gives
// the method and its figures.
package solver

import (
	"context"
	"math"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// Verdict is what the solver knows about a position.
type Verdict uint8

// The verdicts.
const (
	Unknown    Verdict = iota // the effort or the time ran out
	Winnable                  // the rules core has replayed a winning line
	Impossible                // a search has covered every reachable position
)

func (v Verdict) String() string { return [...]string{"unknown", "winnable", "impossible"}[v] }

// Budget bounds a search. With the zero value only the context ends it.
type Budget struct {
	// Positions is how many to look at. Unlike a time, it gives the same answer
	// on every machine.
	Positions int
	// Progress, if set, is now and then told the share that is spent.
	Progress func(float64)
}

const (
	firstWidth = 60
	// mostBoards in one layer keeps memory under 200 MB.
	mostBoards = 200_000
)

// Solve returns a verdict, and with Winnable the moves that win.
func Solve(ctx context.Context, p solitaire.Position, budget Budget) (Verdict, []solitaire.Move) {
	if p.Won() {
		return Winnable, nil
	}
	if budget.Positions == 0 {
		budget.Positions = math.MaxInt
	}
	if p.Len(solitaire.Stock) == 0 && reachOf(p.View()).stuck() {
		return Impossible, nil
	}
	deal, start := search.Known(p)
	b := beam{explorer: search.Explorer{Deal: deal, Judge: search.Trained()}, start: start, budget: budget}
	for width := firstWidth; width < 3*mostBoards && b.mayGoOn(ctx); width *= 3 {
		b.explorer.Complete = false
		line, exhausted := b.sweep(ctx, min(width, mostBoards))
		if line == nil && width > firstWidth {
			b.explorer.Complete = true
			line, exhausted = b.sweep(ctx, min(20*width, mostBoards))
		}
		if exhausted {
			return Impossible, nil
		}
		if wins(p, line) {
			return Winnable, line
		}
	}
	return Unknown, nil
}

func wins(p solitaire.Position, line []solitaire.Move) bool {
	for _, m := range line {
		var err error
		p, err = p.Play(m)
		if err != nil {
			return false
		}
	}
	return p.Won()
}
