package controller

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/store"
)

// reviewEffort is spent on each of the nine or so positions that a review tries.
const reviewEffort = 2_000_000

// Review is a game, and where it could last be won.
type Review struct {
	solver.Review
	Record    solitaire.Record
	Positions []solitaire.Position
}

// CanReview reports whether there is a game to review.
func (c *Controller) CanReview() bool { return c.game.Started() || c.lastOver != nil }

// Review looks at the hidden cards of the game on the table, or else of the last
// one. A game at stake ends as a loss, but only when its review is ready.
func (c *Controller) Review(then func(Review)) {
	g := c.game
	if !g.Started() {
		g = c.lastOver
	}
	r := Review{Record: g.Record(), Positions: g.Positions()}
	c.become(Thinking)
	c.think(WhereItWasLost, func(ctx context.Context, progress func(float64)) {
		r.Review = solver.ReviewGame(ctx, r.Positions, solver.Budget{Positions: reviewEffort, Progress: progress})
	}, func() {
		if c.become(Idle); g == c.game && c.AtStake() {
			c.store.Conclude(g)
			c.game = play.Practise(r.Record, c.loop.Now)
			c.save()
		}
		then(r)
	})
}

// GoBack practises from where a reviewed game could last be won.
func (c *Controller) GoBack(r Review) {
	r.Record.Moves, r.Record.Redo = r.Record.Moves[:r.Moves], r.Record.Moves[r.Moves:]
	c.Practise(r.Record)
}

// ShowWin goes back and plays the win that a review found.
func (c *Controller) ShowWin(r Review) {
	c.GoBack(r)
	c.store.See(r.Record.Seed, store.Solved)
	c.watch(explained(c.game.Position(), r.Win, c.Cancel))
}
