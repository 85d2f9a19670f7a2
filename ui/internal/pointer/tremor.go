package pointer

import (
	"time"

	"fyne.io/fyne/v2"
)

const (
	// sameTapTime is how long after a touch has landed another one is taken for the same tap.
	sameTapTime = 400 * time.Millisecond
	// reboundTime does the same after the lift, since a slow press outlasts sameTapTime.
	reboundTime = 250 * time.Millisecond
	// fingertipWidth is how far from the first touch the second may land.
	fingertipWidth = 44
)

// Clock is the part of the UI's loop that a [Tremor] needs.
type Clock interface {
	Now() time.Time
	EachFrame(frame func() bool)
}

// Tremor recognises a bounce: a second touch that an unsteady finger makes right after the first.
type Tremor struct {
	touched   fyne.Position // where the last touch that counted began or ended
	until     time.Time
	trembling bool // The last frame came before until.
}

// Bounces reports whether to ignore a touch that lands; without a clock, never. A touch that is ignored does not
// prolong the wait, or a run of quick taps would count as one however long it went on.
func (t *Tremor) Bounces(clock Clock, at fyne.Position) bool {
	if clock == nil {
		return false
	}
	if t.trembling && Distance(at, t.touched) < fingertipWidth {
		return true
	}
	t.watch(clock, at, sameTapTime)
	return false
}

// Lifts notes the end of a touch that was not ignored.
func (t *Tremor) Lifts(clock Clock, at fyne.Position) {
	if clock != nil {
		t.watch(clock, at, reboundTime)
	}
}

// watch ends the wait only at a frame, since a touch during a slow one is heard of later than it happened.
func (t *Tremor) watch(clock Clock, at fyne.Position, wait time.Duration) {
	t.touched = at
	until := clock.Now().Add(wait)
	if until.After(t.until) {
		t.until = until
	}
	if t.trembling {
		return
	}
	t.trembling = true
	clock.EachFrame(func() bool {
		t.trembling = clock.Now().Before(t.until)
		return t.trembling
	})
}
