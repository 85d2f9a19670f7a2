package solver

import (
	"context"
	"math/bits"
	"sort"

	"diplomat/solitaire"
)

// Review is what was proved about a game with every card known. Of the
// positions after Moves and before LostBy, nothing is claimed.
type Review struct {
	// Found says that some position of the game was proved winnable.
	Found bool
	// Moves is the number of moves played up to the last such position.
	Moves int
	// Win is a winning line from there.
	Win []solitaire.Move
	// LostBy is the first number of moves after which the game was proved lost, or 0 if there is none.
	LostBy int
}

// ReviewGame narrows down where a game was lost. A position before a winnable
// one is winnable, and one after a lost one is lost, so it bisects: once for
// the first proved loss and once for the last win before it. A position that
// stays unknown only steers the search. The budget is for each position that it
// tries, and its progress for them all.
func ReviewGame(ctx context.Context, positions []solitaire.Position, each Budget) (r Review) {
	verdicts, steps, step := map[int]Verdict{}, 2*bits.Len(uint(len(positions))), 0
	solve := func(moves int) Verdict {
		if _, tried := verdicts[moves]; !tried && ctx.Err() == nil {
			verdict, line := Solve(ctx, positions[moves], Budget{Positions: each.Positions})
			verdicts[moves] = verdict
			if verdict == Winnable && moves >= r.Moves {
				r.Found, r.Moves, r.Win = true, moves, line
			}
		}
		step++
		if each.Progress != nil {
			each.Progress(float64(step) / float64(steps))
		}
		return verdicts[moves]
	}
	// Proofs of a loss come late in a game, so this search goes on past the
	// unknown, and may well meet a win beyond it.
	lost := sort.Search(len(positions), func(moves int) bool { return solve(moves) == Impossible })
	if lost < len(positions) {
		r.LostBy = min(max(lost, 1), len(positions)-1) // 0 is taken to mean none
	}
	first := 0
	if r.Found {
		first = r.Moves + 1
	}
	sort.Search(lost-first, func(i int) bool { return solve(first+i) != Winnable })
	if each.Progress != nil {
		each.Progress(1)
	}
	return r
}
