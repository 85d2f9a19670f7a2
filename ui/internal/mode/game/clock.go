package game

import (
	"time"

	"diplomat/ui/internal/work"
)

// tickTime bounds the thinking time that a kill can take off the clock.
const tickTime = time.Second / 5

// Hold is a reason why the player cannot be playing.
type Hold uint8

// The holds.
const (
	InBackground Hold = 1 << iota
	BehindSheet
	BehindFiles
	InAnotherMode
)

// Clock runs the game's clock whenever the player can be playing.
type Clock struct {
	mode   *Mode
	paused bool
	holds  Hold
	tick   *work.Timer
}

// Hold stops the clock and any show until the reason is released. Thinking goes on.
func (c *Clock) Hold(reason Hold) {
	c.holds |= reason
	c.mode.StopWatching()
	c.mode.Changed()
	c.mode.save()
}

// Release follows a [Clock.Hold].
func (c *Clock) Release(reason Hold) {
	c.holds &^= reason
	c.mode.Changed()
}

// TogglePause stops the clock until the next move, or starts it again.
func (c *Clock) TogglePause() {
	c.mode.StopWatching()
	c.paused = !c.paused && c.mode.game.UnderWay()
	c.mode.Changed()
	c.mode.save()
}

// wake drops the holds whose end the system may never report.
func (c *Clock) wake() {
	c.paused = false
	c.holds &^= InBackground | BehindFiles
}

// run follows every change of state.
func (c *Clock) run() {
	g := c.mode.game
	show := c.mode.Show()
	if c.paused || c.holds != 0 || c.mode.deadEnd || show != nil && show.Paused() {
		g.Pause()
	} else {
		g.Resume()
	}
	c.tick.Stop()
	if g.Clock().Running() {
		c.tick.Set(tickTime-g.Clock().Elapsed()%tickTime, func() {
			c.mode.Library.SaveClock(g)
			c.mode.Changed()
		})
	}
}
