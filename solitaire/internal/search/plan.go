package search

import (
	"context"
	"slices"
)

// EndgameFactor widens the search once the stock is empty: it happens only a
// few times a game, and there is no next draw to fall back on.
const EndgameFactor = 8

// LastCards of the stock are those with which a search often wins a game that the net has given up.
const LastCards = 6

// mostInBlindPlan is far more than a patience of some hundreds needs.
const mostInBlindPlan = 120_000

// Plan finds the best board at which to see the next unknown card, or a win,
// or NoNode. Every plan so gains a card, and following plans cannot loop.
func (e *Explorer) Plan(ctx context.Context, from Board, patience, limit int) NodeID {
	if from.stock == 0 {
		patience *= EndgameFactor
	}
	e.Start()
	e.nodes = slices.Grow(e.nodes, min(2*patience, limit)) // spares copying them as they grow
	e.Add(from)
	goal, _ := e.Run(ctx, patience, limit)
	if goal != NoNode {
		return goal
	}
	for id := range NodeID(len(e.nodes)) {
		if e.EndsPlan(id) && (goal == NoNode || e.Score(id) > e.Score(goal)) {
			goal = id
		}
	}
	return goal
}

// EndsPlan reports whether a card can be drawn or turned at a board.
func (e *Explorer) EndsPlan(id NodeID) bool { return e.nodes[id].stock > 0 || e.nodes[id].turning }

// FoundTurn reports whether the search has reached a way to turn an unknown card.
func (e *Explorer) FoundTurn() bool {
	return slices.ContainsFunc(e.nodes, func(n node) bool { return n.turning })
}

// reveal shows the card that a plan ended for.
func (d *Deal) reveal(b *Board) {
	if !b.turning {
		d.Draw(b)
	}
	for i := range b.rows {
		d.turn(b, i)
	}
}

// blind hides the face-down cards. A plan never draws, so the stock's order is of no use to it.
func (d *Deal) blind() *Deal { return &Deal{talon: d.talon, size: d.size} }

// PlayBlind plays a deal by the judge's best plans, which see no unknown card.
func (e *Explorer) PlayBlind(d *Deal, b Board, patience int) (won bool, cardsUp int) {
	return e.PlayChoosing(d, b, patience, func(best NodeID) NodeID { return best })
}

// PlayChoosing is [Explorer.PlayBlind] with another say in each plan that does
// not win. Choosing NoNode gives up.
func (e *Explorer) PlayChoosing(
	d *Deal, b Board, patience int, choose func(best NodeID) NodeID,
) (won bool, cardsUp int) {
	e.Deal = d.blind()
	for !b.Won() {
		goal := e.Plan(context.Background(), b, patience, mostInBlindPlan)
		if goal != NoNode && !e.Board(goal).Won() {
			goal = choose(goal)
		}
		if goal == NoNode {
			break
		}
		b = *e.Board(goal)
		if !b.Won() {
			d.reveal(&b)
		}
	}
	for _, height := range b.up {
		cardsUp += int(height)
	}
	return b.Won(), cardsUp
}
