package controller

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/store"
)

// verdictEffort is a few seconds on a desktop.
const verdictEffort = 8_000_000

func (c *Controller) noteHelp() {
	if !c.game.Aids().Has(play.Hint) {
		c.game.Note(play.Hint)
		c.save()
	}
}

// advise asks the coach, which gets only the player's view, and has the rules check its answer.
func (c *Controller) advise(then func(coach.Advice)) {
	c.noteHelp()
	p, adviser := c.game.Position(), c.coach
	var advice coach.Advice
	var found bool
	c.think(NextMove, func(ctx context.Context, _ func(float64)) { advice, found = adviser.Advise(ctx, p.View()) }, func() {
		if c.coach = adviser; found && p.Allows(advice.Move) {
			then(advice)
			return
		}
		c.become(Idle)
		c.tell(CoachIsStuck)
	})
}

// Hint asks for the next move.
func (c *Controller) Hint() {
	c.become(Idle)
	c.advise(func(advice coach.Advice) { c.hint = &advice })
}

// Advice returns the move that is being pointed out, if any.
func (c *Controller) Advice() *coach.Advice {
	if c.show != nil {
		return c.show.Advice()
	}
	return c.hint
}

// Touch says that the player has turned to the table, which ends a hint or a show.
func (c *Controller) Touch() {
	if !c.StopWatching() && c.hint != nil {
		c.hint = nil
		c.changed()
	}
}

// Watch lets the coach play.
func (c *Controller) Watch() { c.watch(c.advise) }

func (c *Controller) watch(next func(then func(coach.Advice))) {
	c.become(Watching)
	c.store.See(c.game.Seed(), store.Solved)
	c.show = NewShow(c.loop, next, func(m solitaire.Move) { c.play(m) }, c.changed)
	c.show.Start()
}

// DeadEnd reports whether it is proved that no moves can turn a card or win.
func (c *Controller) DeadEnd() bool { return c.deadEnd }

// lookForDeadEnd is the only thinking that runs unasked, and takes a moment at most.
func (c *Controller) lookForDeadEnd() {
	c.checking.stop()
	p := c.game.Position()
	if p.Len(solitaire.Stock) > 0 || p.Won() {
		return
	}
	var dead bool
	c.checking.start(c.loop, func(ctx context.Context) { dead = solver.DeadEnd(ctx, p.View()) }, func() {
		if c.deadEnd = dead; dead {
			c.StopWatching()
			c.changed()
		}
	})
}

// AskIfWinnable looks at the hidden cards, and answers with news.
func (c *Controller) AskIfWinnable() {
	c.become(Idle)
	c.noteHelp()
	p := c.game.Position()
	var verdict solver.Verdict
	c.think(WhetherWinnable, func(ctx context.Context, progress func(float64)) {
		verdict, _ = solver.Solve(ctx, p, solver.Budget{Positions: verdictEffort, Progress: progress})
	}, func() {
		c.tell([...]News{solver.Winnable: CanBeWon, solver.Impossible: CannotBeWon, solver.Unknown: WinUnknown}[verdict])
	})
}
