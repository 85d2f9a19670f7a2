package solver

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

const (
	survivorShare = 12 // one in so many of a layer's width goes on to the next card
	wasteShare    = 20 // one in so many of those may have the same waste
)

// beam searches in layers, one for each size of the stock. Draws cannot be
// undone, so a layer is forgotten once its best boards have drawn.
type beam struct {
	explorer search.Explorer
	start    search.Board
	budget   Budget
	spent    int
	best     []search.NodeID
}

// trail is the moves to a board, as a chain of one link for each layer.
type trail struct {
	before *trail
	moves  []solitaire.Move
}

func (t *trail) line() []solitaire.Move {
	if t == nil {
		return nil
	}
	return append(t.before.line(), t.moves...)
}

func (b *beam) mayGoOn(ctx context.Context) bool {
	return ctx.Err() == nil && b.spent < b.budget.Positions
}

// sweep goes once through the stock and returns a winning line, if it finds
// one. A complete explorer keeps every board, gives up at a layer of more than
// width, and may so prove that there is no win.
func (b *beam) sweep(ctx context.Context, width int) (line []solitaire.Move, exhausted bool) {
	e := &b.explorer
	boards, trails := []search.Board{b.start}, []*trail{nil}
	for b.mayGoOn(ctx) {
		last, roots := boards[0].Stock() == 0, trails[:0]
		e.Start()
		for i, board := range boards {
			if e.Add(board) {
				roots = append(roots, trails[i])
			}
		}
		win, exhausted := b.searchLayer(ctx, width, last)
		trailTo := func(id search.NodeID, thenDraw bool) *trail {
			moves, root := e.Line(id, thenDraw)
			return &trail{roots[root], moves}
		}
		switch {
		case win != search.NoNode:
			return trailTo(win, false).line(), false
		case last || e.Complete && !exhausted:
			return nil, e.Complete && exhausted
		}

		boards, trails = boards[:0], nil
		for _, id := range b.survivors(width) {
			boards, trails = append(boards, *e.Board(id)), append(trails, nil)
			e.Deal.Draw(&boards[len(boards)-1])
			if !e.Complete { // a proof has no memory for so many trails; a wider sweep will find its win again
				trails[len(trails)-1] = trailTo(id, true)
			}
		}
	}
	return nil, false
}

func (b *beam) searchLayer(ctx context.Context, width int, last bool) (win search.NodeID, exhausted bool) {
	e := &b.explorer
	patience, limit := e.Len()+width, mostBoards
	if e.Complete {
		limit = width
	} else if last {
		patience *= search.EndgameFactor
	}
	win, exhausted = e.Run(ctx, patience, min(limit, b.budget.Positions-b.spent))
	b.spent += e.Len()
	if b.budget.Progress != nil {
		b.budget.Progress(min(1, float64(b.spent)/float64(b.budget.Positions)))
	}
	return win, exhausted
}

func (b *beam) survivors(width int) []search.NodeID {
	e := &b.explorer
	b.best = b.best[:0]
	for id := range search.NodeID(e.Len()) {
		b.best = append(b.best, id)
	}
	if e.Complete {
		return b.best
	}
	slices.SortFunc(b.best, e.Compare)
	// The best boards are near copies, so each waste gets only a share of the places.
	places, perWaste := width/survivorShare, map[search.Waste]int{}
	kept := b.best[:0]
	for _, id := range b.best {
		waste := e.Board(id).Waste()
		perWaste[waste]++
		if perWaste[waste] <= 2+places/wasteShare {
			kept = append(kept, id)
			if len(kept) == places {
				break
			}
		}
	}
	return kept
}
