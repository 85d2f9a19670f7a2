// Package looptest is a loop on which time passes only when a test says so.
package looptest

import (
	"slices"
	"sync"
	"time"
)

const frameTime = 20 * time.Millisecond

// Loop implements loop.Loop on the caller's goroutine. Background work waits
// for the next frame, so that a test can act before it is done.
type Loop struct {
	elapsed time.Duration
	calls   []*call
	posting sync.Mutex
	posted  []func()
	holding bool
	held    []func()
}

type call struct {
	due time.Duration
	f   func()
}

// Now returns the time that [Loop.Advance] has reached.
func (l *Loop) Now() time.Time { return time.Unix(1_800_000_000, 0).Add(l.elapsed) }

// Go does the work at the next frame.
func (l *Loop) Go(work, done func()) {
	l.After(0, func() {
		if work(); l.holding {
			l.held = append(l.held, done)
		} else {
			done()
		}
	})
}

// Hold keeps background work from being reported done, as if it were slow, until release is called.
func (l *Loop) Hold() (release func()) {
	l.holding = true
	return func() {
		for _, done := range l.held {
			l.After(0, done)
		}
		l.holding, l.held = false, nil
	}
}

// Do calls f at the next frame.
func (l *Loop) Do(f func()) {
	l.posting.Lock()
	defer l.posting.Unlock()
	l.posted = append(l.posted, f)
}

// After calls f at the first frame after the delay.
func (l *Loop) After(delay time.Duration, f func()) (cancel func()) {
	c := &call{due: l.elapsed + delay, f: f}
	l.calls = append(l.calls, c)
	return func() { l.remove(c) }
}

func (l *Loop) remove(c *call) (found bool) {
	i := slices.Index(l.calls, c)
	if i >= 0 {
		l.calls = slices.Delete(l.calls, i, i+1)
	}
	return i >= 0
}

// EachFrame calls frame until it returns false.
func (l *Loop) EachFrame(frame func() bool) {
	l.After(0, func() {
		if frame() {
			l.EachFrame(frame)
		}
	})
}

// Advance lets time pass, frame by frame.
func (l *Loop) Advance(d time.Duration) {
	for end := l.elapsed + d; l.elapsed < end; {
		l.elapsed += frameTime
		l.posting.Lock()
		for _, f := range l.posted {
			l.After(0, f)
		}
		l.posted = nil
		l.posting.Unlock()
		for _, c := range slices.Clone(l.calls) {
			if c.due <= l.elapsed && l.remove(c) {
				c.f()
			}
		}
	}
}

// Idle reports whether nothing at all is scheduled.
func (l *Loop) Idle() bool { return len(l.calls) == 0 }
