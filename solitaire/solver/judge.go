package solver

import (
	"context"
	"math/bits"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// deadEndBoards keeps a check that follows every move to a moment.
const deadEndBoards = 64_000

// DeadEnd reports whether it is proved that, with the stock empty, no moves
// can turn a card or win. It sees only what the player sees.
func DeadEnd(ctx context.Context, v solitaire.View) bool {
	deal, board := search.Seen(v)
	if v.Stock > 0 || board.Won() {
		return false
	}
	if reachOf(v).stuck() {
		return true
	}
	e := search.Explorer{Deal: deal, Judge: search.Trained(), Complete: true}
	e.Start()
	e.Add(board)
	const firstLimit = 500
	for limit := firstLimit; limit <= deadEndBoards; limit *= 2 { // in steps, since a way on mostly shows at once
		win, exhausted := e.Run(ctx, limit, limit)
		if win != search.NoNode || e.FoundTurn() {
			return false
		}
		if exhausted {
			return true
		}
	}
	return false
}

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
