package analysis

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/solver"
)

// Judge gives the verdict of [Analyse] on one turn, without its luck. It reads
// the line up to the move that ends the turn, or up to an illegal one. A line
// that is unfinished costs nothing unless it is proved stuck, and so does any
// line once the context is cancelled.
func Judge(ctx context.Context, start solitaire.Position, line []solitaire.Move) Turn {
	return judge(ctx, start, follow(ctx, start, line))
}

func judge(ctx context.Context, start solitaire.Position, played line) Turn {
	t := Turn{Move: start.Moves(), End: start.Moves() + len(played.moves)}
	if played.after().Won() {
		t.Chance = 1
		return t
	}
	best := coached(ctx, start)
	if !best.finished { // the player may have found what the coach did not
		t.Chance = played.chance()
		return t
	}
	t.Chance = best.chance()
	if !played.finished && !solver.DeadEnd(ctx, played.table.View()) {
		return t
	}
	if c := cost(ctx, playout.Unseen(start.View()), best, played); ctx.Err() == nil {
		t.Cost = min(max(c, 0), t.Chance)
	}
	t.Hasty = isHasty(played, best)
	if !t.Passes() {
		t.Better, t.Fault = best.moves, faultOf(start, played, best)
	}
	return t
}
