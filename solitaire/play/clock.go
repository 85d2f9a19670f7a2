package play

import "time"

// longestTick is the longest silence that a running clock believes. Some
// systems count sleep in their monotonic time; a longer gap means that nobody
// was playing.
const longestTick = 5 * time.Second

// Clock measures playing time. While it runs, it must be read every second or
// so: that is how it tells thinking from a sleeping machine.
type Clock struct {
	now     func() time.Time
	elapsed time.Duration
	read    time.Time
	running bool
}

// Elapsed returns the time played so far. It changes nothing in a clock that is paused, so any goroutine may read one.
func (c *Clock) Elapsed() time.Duration {
	if !c.running {
		return c.elapsed
	}
	now := c.now()
	if gap := now.Sub(c.read); gap > 0 && gap <= longestTick {
		c.elapsed += gap
	}
	c.read = now
	return c.elapsed
}

// CatchUp moves the clock on to a later time. It never moves it back.
func (c *Clock) CatchUp(elapsed time.Duration) { c.elapsed = max(c.Elapsed(), elapsed) }

// Running reports whether time is being counted.
func (c *Clock) Running() bool { return c.running }

func (c *Clock) run(running bool) {
	c.Elapsed()
	if !c.running {
		c.read = c.now()
	}
	c.running = running
}
