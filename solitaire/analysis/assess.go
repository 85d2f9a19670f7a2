package analysis

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/solver"
)

// Judge assesses one turn as [Analyse] would, except that it leaves out the luck.
// It reads the line up to the move that ends the turn, or up to an illegal move.
//
// A line that does not finish the turn costs nothing, unless it ends in a proved
// dead end. Once the context is cancelled, no line costs anything.
func Judge(ctx context.Context, start solitaire.Position, line []solitaire.Move) Turn {
	return assess(ctx, start, follow(ctx, start, line))
}

// assess compares the played line with the coach's line from the same start.
func assess(ctx context.Context, start solitaire.Position, played line) Turn {
	turn := Turn{Move: start.Moves(), End: start.Moves() + len(played.moves)}
	if played.after().Won() {
		turn.Chance = 1
		return turn
	}
	coached := coachLine(ctx, start)
	if !coached.finished {
		// There is nothing to compare with, but the player may have found a way on that the coach did not.
		turn.Chance = played.chance()
		return turn
	}
	turn.Chance = coached.chance()
	if !played.finished && !solver.DeadEnd(ctx, played.table.View()) {
		// The player can still finish the turn well.
		return turn
	}
	cost := estimateCost(ctx, playout.Unseen(start.View()), coached, played)
	if ctx.Err() == nil {
		turn.Cost = min(max(cost, 0), turn.Chance)
	}
	turn.Hasty = isHasty(played, coached)
	if !turn.Passes() {
		turn.Better = coached.moves
		turn.Fault = faultOf(start, played, coached)
	}
	return turn
}

// isHasty reports whether the player drew where the coach ends the turn in
// another way, or plays more cards from the waste before it draws.
func isHasty(played, coached line) bool {
	if !played.finished || !played.endsWithDraw() {
		return false
	}
	if !coached.endsWithDraw() {
		return true
	}
	return len(played.endView().Waste) > len(coached.endView().Waste)
}
