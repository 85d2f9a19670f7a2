// Package playout plays on from the end of a turn, with guesses at the unknown
// cards. Its player is a quicker coach, and never peeks.
package playout

import (
	"context"
	"sync"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// Effort is how hard a player looks for a plan.
type Effort struct {
	Patience  int // boards beyond the best that it has found
	Shortlist int // plans that the net weighs
	TakeBacks bool
}

// Player is how hard and how far a playout looks.
type Player struct {
	// First is for the first card. A chance that a turn passed by is often still
	// there, and a player who cannot find it again blames the turn for its loss.
	First, Later Effort
	// Cards is how many unknown cards to play through, before the net has the last word.
	Cards int
	// Sure is the log-odds, for or against, at which it stops sooner.
	Sure float32
}

// Won is the log-odds of a game that is won, and its negative of one that is lost.
const Won float32 = 30

const thrift, mostBoards = 100, 30_000

var explorers = sync.Pool{New: func() any { return &search.Explorer{Judge: search.Trained(), Thrift: thrift} }}

// Start is a pause to play on from. It remembers the first plans, which many playouts share.
type Start struct {
	pause search.Pause
	plans map[opening]plan
}

// opening is all that a first plan depends on.
type opening struct {
	effort Effort
	board  search.Board
	drawn  solitaire.Card
}

// plan is where a plan ends, and the log-odds of a win from there.
type plan struct {
	board search.Board
	odds  float32
}

// From returns the start at a pause.
func From(p search.Pause) Start { return Start{p, map[opening]plan{}} }

// Play returns the log-odds of a win where the player stops, if the unseen cards lie in the given order.
func (s Start) Play(ctx context.Context, player Player, order []solitaire.Card) float32 {
	if s.pause.Board.Won() {
		return Won
	}
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	guess, first := s.pause.Guess(order), opening{effort: player.First, board: s.pause.Board}
	e.Deal = guess.Blind
	guess.Reveal(&first.board)
	if first.board.Stock() < s.pause.Board.Stock() {
		first.drawn = order[0]
	}
	p, known := s.plans[first]
	if !known {
		p = player.First.plan(ctx, e, first.board)
		s.plans[first] = p
	}
	for card := 1; card < player.Cards && !player.stops(p); card++ {
		guess.Reveal(&p.board)
		p = player.Later.plan(ctx, e, p.board)
	}
	return p.odds
}

// stops reports whether a playout is as good as decided.
func (player Player) stops(p plan) bool {
	if p.board.Stock() <= search.LastCards && p.odds < 0 {
		return p.odds <= -Won
	}
	return max(p.odds, -p.odds) >= player.Sure
}

func (try Effort) plan(ctx context.Context, e *search.Explorer, from search.Board) plan {
	if from.Won() {
		return plan{from, Won}
	}
	e.NoTakeBacks = !try.TakeBacks && from.Stock() > 0
	goal := e.Plan(ctx, from, try.Patience, mostBoards)
	switch {
	case goal == search.NoNode:
		return plan{from, -Won}
	case e.Board(goal).Won():
		return plan{*e.Board(goal), Won}
	}
	best := e.Shortlist(search.TrainedNet(), search.FullTrust, goal, try.Shortlist)[0]
	return plan{*e.Board(best.ID), best.Odds}
}
