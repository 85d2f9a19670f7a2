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
	// movePrice, divided by the risk of a loss, is what a move must gain.
	// That gives a move the same price in chance, whatever is at stake.
	movePrice, mostThrift = 14, 320
)

// effortFor returns how hard to look when a glance has found only so good a chance.
func (c Coach) effortFor(chance float32, stock int) effort {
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
var explorers = sync.Pool{New: func() any {
	return &search.Explorer{Judge: search.Trained(), Reluctance: reluctance, Varied: true}
}}

// Turn returns the moves up to the next unknown card or a win. It returns none if it finds no such way, or is
// cancelled.
func (c Coach) Turn(ctx context.Context, v solitaire.View) []solitaire.Move {
	deal, board := search.Seen(v)
	if board.Won() {
		return nil
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	moves, chance := atEase.look(ctx, deal, board)
	try := c.effortFor(chance, board.Stock())
	takingBack := sync.OnceValues(func() ([]solitaire.Move, float32) {
		bold := try
		bold.takeBacks = true
		return bold.look(ctx, deal, board)
	})
	if chance < safeChance && !c.NoTakeBacks {
		go takingBack() // it is likely to be needed, and a second core halves the slowest hints
	}
	if chance < easyChance {
		moves, chance = try.look(ctx, deal, board)
	}
	if chance < safeChance && !c.NoTakeBacks {
		if other, better := takingBack(); other != nil && (moves == nil || better >= chance+takeBackGain) {
			return other
		}
	}
	return moves
}

// look returns the moves of the best plan, if there is any, and its chance of a win.
func (try effort) look(ctx context.Context, deal *search.Deal, from search.Board) ([]solitaire.Move, float32) {
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	e.Deal, e.Thrift, e.NoTakeBacks = deal, try.thrift, !try.takeBacks
	goal := e.Plan(ctx, from, try.patience, try.limit)
	switch {
	case goal == search.NoNode || ctx.Err() != nil:
		return nil, 0
	case e.Board(goal).Won():
		return e.Route(goal), 1
	}
	best := e.Shortlist(search.TrainedNet(), try.trust, goal, try.shortlist)[0]
	return e.Route(best.ID), search.Chance(best.Odds)
}
