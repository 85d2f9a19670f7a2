package solver

import (
	"context"
	"math/bits"

	"diplomat/solitaire"
)

// Review is where a game was still proved winnable.
type Review struct {
	// Found says that some position of the game was proved winnable.
	Found bool
	// Moves is the number of moves played up to the last such position.
	Moves int
	// Win is a winning line from there.
	Win []solitaire.Move
}

// ReviewGame finds the last of a game's positions that it can win. A position
// before a winnable one is winnable too, so it bisects. The budget is for each
// position that it tries, and its progress for them all.
func ReviewGame(ctx context.Context, positions []solitaire.Position, each Budget) (r Review) {
	steps := float64(bits.Len(uint(len(positions))))
	for low, high, step := 0, len(positions)-1, 1.0; low <= high && ctx.Err() == nil; step++ {
		middle := (low + high) / 2
		if verdict, line := Solve(ctx, positions[middle], Budget{Positions: each.Positions}); verdict == Winnable {
			r, low = Review{Found: true, Moves: middle, Win: line}, middle+1
		} else {
			high = middle - 1
		}
		if each.Progress != nil {
			each.Progress(step / steps)
		}
	}
	return r
}
