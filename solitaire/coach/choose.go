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

// The less is at stake, the more a move must gain. Without take-backs to fall
// back on, the coach spares no moves unless it is at ease.
var (
	atEase      = effort{patience: 500, limit: 10_000, shortlist: 60, thrift: 350, trust: 1500}
	whenPressed = effort{patience: 8000, limit: 60_000, shortlist: 600, thrift: 280, trust: 2700}
	inDanger    = effort{patience: 25_000, limit: 60_000, shortlist: 1500, thrift: 90, trust: 2700}
	unsparing   = effort{patience: 12_000, limit: 60_000, shortlist: 1500, thrift: 40, trust: 3300}
)

// These are chances of a win.
const (
	easyChance     = 0.98 // is enough to stay at ease
	dangerChance   = 0.8  // is enough to be out of danger
	takeBackChance = 0.9  // is enough not to think of taking cards back
	takeBackGain   = 0.02 // is what they must add
)

// reluctance is what a take-back must gain beyond any other move.
const reluctance search.Score = 300

// explorers spares each hint the allocation of some megabytes.
var explorers = sync.Pool{New: func() any { return &search.Explorer{Judge: search.Trained()} }}

// choose returns the moves up to the next unknown card or a win, if it finds any.
func (c *Coach) choose(ctx context.Context, v solitaire.View) []solitaire.Move {
	deal, board := search.Seen(v)
	if board.Won() {
		return nil
	}
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	e.Deal, e.Reluctance = deal, reluctance

	goal, chance := atEase.look(ctx, e, board)
	try := whenPressed
	if c.NoTakeBacks {
		try = unsparing
	} else if chance < dangerChance {
		try = inDanger
	}
	if chance < easyChance {
		goal, chance = try.look(ctx, e, board)
	}
	var moves []solitaire.Move
	if goal != search.NoNode {
		moves = e.Route(goal)
	}
	if chance < takeBackChance && !c.NoTakeBacks {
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
