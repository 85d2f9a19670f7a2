package coach

import (
	"context"
	"sync"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// effort is how hard the coach looks.
type effort struct {
	patience  int          // boards beyond the best that it has found
	limit     int          // boards in all, which bounds the slowest hint
	shortlist int          // plans that the net weighs
	thrift    search.Score // what a move must gain to be worth making
	trust     float32      // in the net, beside the judge
	takeBacks bool
}

var (
	atEase  = effort{patience: 500, limit: 10_000, shortlist: 60, thrift: 400, trust: 1500}
	pressed = effort{patience: 30_000, limit: 60_000, shortlist: 2400, thrift: 50, trust: 5000}
)

// These are chances of a win.
const (
	easyChance   = 0.99  // is enough to stay at ease
	safeChance   = 0.95  // is enough to look a third as hard, and not to think of taking cards back
	slimChance   = 0.01  // is too little to look harder than that for
	takeBackGain = 0.012 // is what take-backs must add
)

const (
	// reluctance is what a take-back must gain beyond any other move.
	reluctance search.Score = 600
	// movePrice, divided by the risk of a loss, is what a move must gain. That gives a move the same price in chance, whatever is at stake.
	movePrice, mostThrift = 14, 320
)

// effortFor returns how hard to look when a glance has found only so good a chance.
func (c *Coach) effortFor(chance float32, stock int) effort {
	try := pressed
	if !c.NoTakeBacks { // without them to fall back on, it spares no moves
		try.thrift = max(try.thrift, search.Score(min(movePrice/(1-chance), mostThrift)))
	}
	if chance > safeChance || chance < slimChance && stock > search.LastCards {
		try.patience, try.shortlist = try.patience/3, try.shortlist/3
	}
	return try
}

// explorers spares each hint the allocation of some megabytes.
var explorers = sync.Pool{New: func() any { return &search.Explorer{Judge: search.Trained(), Reluctance: reluctance, Varied: true} }}

// choose returns the moves up to the next unknown card or a win, if it finds any.
func (c *Coach) choose(ctx context.Context, v solitaire.View) []solitaire.Move {
	deal, board := search.Seen(v)
	if board.Won() {
		return nil
	}
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	e.Deal = deal

	goal, chance := atEase.look(ctx, e, board)
	try := c.effortFor(chance, board.Stock())
	if chance < easyChance {
		goal, chance = try.look(ctx, e, board)
	}
	var moves []solitaire.Move
	if goal != search.NoNode {
		moves = e.Route(goal)
	}
	if chance < safeChance && !c.NoTakeBacks {
		try.takeBacks = true
		if goal, better := try.look(ctx, e, board); goal != search.NoNode && (moves == nil || better >= chance+takeBackGain) {
			return e.Route(goal)
		}
	}
	return moves
}

// look returns the end of the best plan, or NoNode, and its chance of a win.
func (try effort) look(ctx context.Context, e *search.Explorer, from search.Board) (goal search.NodeID, chance float32) {
	e.Thrift, e.NoTakeBacks = try.thrift, !try.takeBacks
	switch goal = e.Plan(ctx, from, try.patience, try.limit); {
	case goal == search.NoNode:
		return goal, 0
	case e.Board(goal).Won():
		return goal, 1
	}
	best := e.Shortlist(search.TrainedNet(), try.trust, goal, try.shortlist)[0]
	return best.ID, search.Chance(best.Odds)
}
