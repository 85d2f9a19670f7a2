// Package coach gives advice from what a player can see. It cannot peek: all
// it is ever handed is a [solitaire.View].
package coach

import (
	"context"
	"reflect"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// effort is how hard the coach looks.
type effort struct {
	patience  int          // positions beyond the best that it has found
	shortlist int          // plans that the net weighs
	thrift    search.Score // what a move must gain to be worth making
}

var (
	atEase      = effort{patience: 500, shortlist: 30, thrift: 300}
	whenPressed = effort{patience: 8000, shortlist: 1000, thrift: 70}
)

const (
	easyChance = 0.98   // of a win is enough to stay at ease
	mostInPlan = 40_000 // positions, which bounds the slowest hint
)

// choose returns the end of the best plan, or NoNode, and its chance of a win.
func (try effort) choose(ctx context.Context, e *search.Explorer, from search.Board) (goal search.NodeID, chance float32) {
	e.Thrift = try.thrift
	switch goal = e.Plan(ctx, from, try.patience, mostInPlan); {
	case goal == search.NoNode:
		return goal, 0
	case e.Board(goal).Won():
		return goal, 1
	}
	best := e.Shortlist(search.TrainedNet(), goal, try.shortlist)[0]
	return best.ID, search.Chance(best.Odds)
}

// Advice is a move and why to make it.
type Advice struct {
	Move   solitaire.Move
	Reason Reason
}

// Coach plans up to the next unknown card and then keeps to its plan, which is
// why following it never loops. Its zero value is ready for use.
type Coach struct {
	plan []step
}

// step is one move of a plan, and the table from which it is made.
type step struct {
	view   solitaire.View
	advice Advice
}

// Advise returns the next move. It reports false if it finds no way to a new
// card or a win, or is cancelled.
func (c *Coach) Advise(ctx context.Context, v solitaire.View) (Advice, bool) {
	for i, s := range c.plan {
		if reflect.DeepEqual(s.view, v) {
			c.plan = c.plan[i:]
			return s.advice, true
		}
	}
	deal, board := search.Seen(v)
	if board.Won() {
		return Advice{}, false
	}
	e := &search.Explorer{Deal: deal, Judge: search.Trained()}
	goal, chance := atEase.choose(ctx, e, board)
	if chance < easyChance {
		goal, _ = whenPressed.choose(ctx, e, board)
	}
	if goal == search.NoNode || ctx.Err() != nil {
		return Advice{}, false
	}
	c.plan = explain(v, joinRuns(e.ShortLine(goal)))
	return c.plan[0].advice, true
}

// joinRuns makes one move of cards that go up from a row one after the other.
func joinRuns(moves []solitaire.Move) (joined []solitaire.Move) {
	for _, m := range moves {
		if last := len(joined) - 1; last >= 0 && m.From.IsRow() && m.To.IsFoundation() && joined[last].From == m.From && joined[last].To == m.To {
			joined[last].Count += m.Count
		} else {
			joined = append(joined, m)
		}
	}
	return joined
}

// Play lets the coach play a deal alone, and returns its game, won or lost.
func Play(seed solitaire.Seed) (game solitaire.Record, won bool) {
	var c Coach
	game.Seed = seed
	p := solitaire.Deal(seed)
	for !p.Won() {
		advice, found := c.Advise(context.Background(), p.View())
		next, err := p.Play(advice.Move)
		if !found || err != nil {
			break
		}
		p, game.Moves = next, append(game.Moves, advice.Move)
	}
	return game, p.Won()
}
