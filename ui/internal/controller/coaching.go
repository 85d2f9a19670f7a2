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

// Watch lets the coach play.
func (c *Controller) Watch() {
	c.store.See(c.game.Seed(), store.Solved)
	c.watch(c.advise)
}

func (c *Controller) watch(next adviser) {
	c.become(Watching)
	c.show = &Show{loop: c.loop, pace: &c.pace, next: next, play: func(m solitaire.Move) { c.play(m) }, changed: c.changed}
	c.show.start()
}

// Show returns the show that is being watched, if any.
func (c *Controller) Show() *Show { return c.show }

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
	c.become(Thinking)
	c.noteHelp()
	p := c.game.Position()
	var verdict solver.Verdict
	c.think(WhetherWinnable, func(ctx context.Context, progress func(float64)) {
		verdict, _ = solver.Solve(ctx, p, solver.Budget{Positions: verdictEffort, Progress: progress})
	}, func() {
		c.become(Idle)
		c.tell([...]News{solver.Winnable: CanBeWon, solver.Impossible: CannotBeWon, solver.Unknown: WinUnknown}[verdict])
	})
}
