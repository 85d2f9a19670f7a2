package controller

import "time"

// clockStep bounds the thinking time that a kill can take off the clock.
const clockStep = time.Second / 5

// Hold is a reason why the player cannot be playing.
type Hold uint8

// The holds.
const (
	InBackground Hold = 1 << iota
	BehindSheet
	BehindFiles
	OnAnotherScreen
)

// SetHold stops the clock and any show for as long as a reason holds. Thinking goes on.
func (c *Controller) SetHold(reason Hold, held bool) {
	if c.holds &^= reason; held {
		c.holds |= reason
		c.StopWatching()
		c.game.Pause()
		c.save()
	} else if reason == InBackground {
		c.store.Reread()
	}
	c.changed()
}

// TogglePause stops the clock until the next move, or starts it again.
func (c *Controller) TogglePause() {
	c.StopWatching()
	c.paused = !c.paused && c.game.UnderWay()
	c.changed()
	c.save()
}

// wake follows the player's own move, which proves that they are here whatever the system has said.
func (c *Controller) wake() {
	c.paused, c.newcomer, c.holds = false, false, c.holds&^(InBackground|BehindFiles)
}

func (c *Controller) runClock() {
	if c.paused || c.holds != 0 || c.deadEnd || c.show != nil && c.show.paused {
		c.game.Pause()
	} else {
		c.game.Resume()
	}
	c.tick.stop()
	if clock := c.game.Clock(); clock.Running() {
		c.tick.set(c.loop, clockStep-clock.Elapsed()%clockStep, func() {
			c.store.SaveClock(c.game)
			c.changed()
		})
	}
}
