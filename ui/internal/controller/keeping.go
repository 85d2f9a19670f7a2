package controller

import (
	"context"
	"io"
	"slices"

	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
)

// Notices is what the player should be told about the saved files.
type Notices struct {
	Trouble     store.Trouble
	GameWaiting bool
}

// Notices returns one-time news until it is dismissed, and [store.NotSaved] for as long as it is true.
func (c *Controller) Notices() Notices { return c.notices }

func (c *Controller) noteTrouble(latest store.Trouble) {
	c.notices.Trouble = c.notices.Trouble&^store.NotSaved | latest
	c.changed()
}

// DismissNotices forgets the one-time news.
func (c *Controller) DismissNotices() {
	c.notices = Notices{Trouble: c.notices.Trouble & store.NotSaved}
	c.changed()
}

func (c *Controller) concludeWin() {
	if c.game.Standing() != play.WillCount {
		return
	}
	if c.store.InsightInto(c.game.Seed()) == store.Solved { // perhaps in another window, since the deal
		c.game.Note(play.Hint)
	}
	if c.game.Aids().Has(play.Hint) { // its moves may all be the coach's
		c.store.See(c.game.Seed(), store.Solved)
	}
	c.store.Conclude(c.game)
}

// Results returns every result, oldest first.
func (c *Controller) Results() []play.Result { return c.store.Results() }

// ResultsWithoutHelp leaves out the games in which the coach or the solver had a part.
func (c *Controller) ResultsWithoutHelp() []play.Result {
	return slices.DeleteFunc(slices.Clone(c.Results()), func(r play.Result) bool { return r.Aids.Has(play.Hint) })
}

// Reset clears the results in the background.
func (c *Controller) Reset(done func(error)) {
	var err error
	c.loop.Go(func() { _, err = c.store.Reset() }, func() {
		c.changed()
		done(err)
	})
}

// LastReset returns the path of the backup that the latest reset kept, if any.
func (c *Controller) LastReset() string { return c.store.LastReset() }

// BackUp writes all that the player has earned. It may be called from any goroutine.
func (c *Controller) BackUp(ctx context.Context, w io.Writer, report func(share float64)) error {
	return c.store.StreamBackup(ctx, w, report)
}

// WhyNotSaved returns the cause of [store.NotSaved].
func (c *Controller) WhyNotSaved() error { return c.store.WhyNotSaved() }

// Restore merges a backup. It may be called from any goroutine.
func (c *Controller) Restore(ctx context.Context, r io.Reader, report func(share float64)) (store.Restored, error) {
	restored, err := c.store.RestoreContext(ctx, r, report)
	stillWaiting := c.store.HasWaitingGame() // The backup may have had the result of the game that waited.
	c.loop.Do(func() {
		c.notices.GameWaiting = stillWaiting && (c.notices.GameWaiting || restored.Waiting)
		c.newcomer = c.newcomer && err != nil
		if c.AtStake() && c.indexIn(c.Results()) >= 0 { // it was finished on another device
			c.begin(play.Practise(c.game.Record(), c.loop.Now))
		} else if g := restored.Further; g != nil && g.Continues(c.game) {
			g.Note(c.game.Aids())
			c.begin(g)
		}
		c.changed()
	})
	return restored, err
}

// Flush waits until all is on the disk, or cannot be put there.
func (c *Controller) Flush() error {
	c.store.Save(c.game)
	return c.store.Flush()
}

// Close must be the last call.
func (c *Controller) Close() error {
	c.become(Idle)
	c.game.Pause()
	c.store.Save(c.game)
	return c.store.Close()
}

// indexIn finds the result of the game on the table, or is -1.
func (c *Controller) indexIn(results []play.Result) int {
	return slices.IndexFunc(results, func(r play.Result) bool { return r.ID == c.game.ID() })
}

// Earned is what a win has brought.
type Earned struct {
	Clean, BestTime, FewestMoves bool
	Streak                       int
}

// Earned tells of the win on the table. A first win beats no record.
func (c *Controller) Earned() Earned {
	results := c.Results()
	i := c.indexIn(results)
	if i < 0 {
		return Earned{}
	}
	before, after := store.Summarize(results[:i]), store.Summarize(results[:i+1])
	return Earned{
		Clean: results[i].Clean(), Streak: after.Streak,
		BestTime: after.BestTime < before.BestTime, FewestMoves: after.FewestMoves < before.FewestMoves,
	}
}
