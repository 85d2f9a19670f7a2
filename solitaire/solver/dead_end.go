package solver

import (
	"context"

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
