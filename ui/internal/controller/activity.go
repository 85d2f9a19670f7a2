package controller

import (
	"context"
	"time"
)

// Activity is what is going on besides the player's own moves.
type Activity uint8

// The activities.
const (
	Idle Activity = iota
	Thinking
	Watching
)

// Topic is what is being thought about.
type Topic uint8

// The topics.
const (
	NoTopic Topic = iota
	NextMove
	WhetherWinnable
	LatestGames
)

// noticeableWait is how long thinking may take before it shows its progress.
const noticeableWait = 300 * time.Millisecond

// thought is work that the player is waiting on.
type thought struct {
	work     task
	slow     timer
	topic    Topic // once it is slow
	progress float64
}

// Activity returns what is going on.
func (c *Controller) Activity() Activity { return c.activity }

// SlowThought returns what the player has noticeably been waiting for, if anything, and its progress from 0 to 1.
func (c *Controller) SlowThought() (Topic, float64) { return c.thought.topic, c.thought.progress }

// become is the one place where the activity changes. It ends all work of the last one.
func (c *Controller) become(next Activity) {
	c.dropThought()
	c.show.stop()
	c.activity, c.show, c.hint = next, nil, hinting{}
}

func (c *Controller) dropThought() {
	c.thought.work.stop()
	c.thought.slow.stop()
	c.thought = thought{}
}

// Cancel ends whatever is going on.
func (c *Controller) Cancel() {
	c.become(Idle)
	c.weighDraw()
	c.changed()
}

// StopWatching reports whether the table was playing by itself.
func (c *Controller) StopWatching() bool {
	was := c.activity == Watching
	if was {
		c.Cancel()
	}
	return was
}

// think runs the activity's work in the background until it is done, the game changes or the player cancels.
func (c *Controller) think(topic Topic, work func(ctx context.Context, progress func(float64)), done func()) {
	c.thought.slow.set(c.loop, noticeableWait, func() {
		c.thought.topic = topic
		c.changed()
	})
	c.thought.work.start(c.loop, func(ctx context.Context) {
		work(ctx, func(share float64) {
			c.loop.Do(func() {
				if ctx.Err() == nil {
					c.thought.progress = share
					c.tell(Changed{})
				}
			})
		})
	}, func() {
		c.dropThought()
		done()
		c.changed()
	})
	c.changed()
}
