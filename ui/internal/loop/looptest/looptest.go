// Package looptest is a loop on which time passes only when a test says so.
package looptest

import (
	"cmp"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const frameTime = 20 * time.Millisecond

// Loop implements loop.Loop on the caller's goroutine. Background work waits
// for the next frame, so that a test can act before it is done.
type Loop struct {
	// Concurrent starts background work at once on goroutines of its own, as the app's loop does, so that the race
	// detector can see it. When the work ends is then beyond the test's control: wait for it with [Loop.Await].
	Concurrent bool
	// Zone is where the player is. Without one it is the machine's.
	Zone *time.Location

	elapsed atomic.Int64 // It holds a time.Duration.
	calls   []*call
	working int // This counts the background work that has not been reported done.
	holding bool
	held    []func()

	posting sync.Mutex
	posted  []func()
}

type call struct {
	due time.Duration
	f   func()
}

// Now returns the time that [Loop.Advance] has reached. Like the real clock, it may be read from any goroutine.
func (l *Loop) Now() time.Time { return time.Unix(1_800_000_000, 0).Add(l.sinceStart()) }

// WallClock returns that time in the loop's zone.
func (l *Loop) WallClock() time.Time { return l.Now().In(cmp.Or(l.Zone, time.Local)) }

func (l *Loop) sinceStart() time.Duration { return time.Duration(l.elapsed.Load()) }

// Go does the work at the next frame or, if the loop is concurrent, on another goroutine.
func (l *Loop) Go(work, done func()) {
	l.working++
	if l.Concurrent {
		go func() {
			work()
			l.Do(func() { l.finish(done) })
		}()
		return
	}
	l.After(0, func() {
		work()
		l.finish(done)
	})
}

func (l *Loop) finish(done func()) {
	if l.holding {
		l.held = append(l.held, done)
		return
	}
	l.working--
	done()
}

// Working reports whether any background work has yet to be reported done.
func (l *Loop) Working() bool { return l.working > 0 }

// Await lets frames pass until a condition holds, and reports whether it did so within a limit of real time.
func (l *Loop) Await(limit time.Duration, holds func() bool) bool {
	deadline := time.Now().Add(limit)
	polls := time.NewTicker(time.Millisecond)
	defer polls.Stop()
	for !holds() {
		if time.Now().After(deadline) {
			return false
		}
		<-polls.C
		l.Advance(frameTime)
	}
	return true
}

// Hold keeps background work from being reported done, as if it were slow, until release is called.
func (l *Loop) Hold() (release func()) {
	l.holding = true
	return func() {
		for _, done := range l.held {
			l.After(0, func() { l.finish(done) })
		}
		l.holding = false
		l.held = nil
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
	c := &call{due: l.sinceStart() + delay, f: f}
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
	end := l.sinceStart() + d
	for l.sinceStart() < end {
		l.elapsed.Add(int64(frameTime))
		l.posting.Lock()
		for _, f := range l.posted {
			l.After(0, f)
		}
		l.posted = nil
		l.posting.Unlock()
		for _, c := range slices.Clone(l.calls) {
			if c.due <= l.sinceStart() && l.remove(c) {
				c.f()
			}
		}
	}
}

// Idle reports whether nothing at all is scheduled.
func (l *Loop) Idle() bool { return len(l.calls) == 0 }
