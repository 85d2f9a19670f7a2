package pointer

import (
	"time"

	"fyne.io/fyne/v2"
)

// bounceTime is how soon a second contact on the same spot is taken for a tremor.
const bounceTime = 120 * time.Millisecond

// Clock is the part of the UI's loop that a [Tremor] needs.
type Clock interface {
	Now() time.Time
	EachFrame(frame func() bool)
}

// Tremor recognises a bounce: a second contact that an unsteady finger makes right after the first.
type Tremor struct {
	touched   fyne.Position // where the last contact began or ended, and when
	touchedAt time.Time
	trembling bool // it was less than bounceTime ago at the last frame
}

// Bounces notes a contact, and reports whether to ignore it; without a clock, never.
// It goes by the last frame, since a contact during a slow one is heard of only later.
func (t *Tremor) Bounces(clock Clock, at fyne.Position) bool {
	if clock == nil {
		return false
	}
	bounce := t.trembling && Distance(at, t.touched) < Slop
	t.touched = at
	t.touchedAt = clock.Now()
	if !t.trembling {
		t.trembling = true
		clock.EachFrame(func() bool {
			t.trembling = clock.Now().Sub(t.touchedAt) < bounceTime
			return t.trembling
		})
	}
	return bounce
}
