// Package loop is the UI's only way to time and to other goroutines, so that
// tests can step both.
package loop

import (
	"time"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/device"
	"diplomat/ui/internal/device/zone"
)

// Loop schedules functions on the UI thread, from which it must be called.
type Loop interface {
	// Now is for measuring time. It may be called from any goroutine.
	Now() time.Time
	// WallClock is for dates: it is the time in the player's present zone. It too may be called from any goroutine.
	WallClock() time.Time
	// Go runs work in the background, and then done.
	Go(work, done func())
	// Do calls f soon. It may be called from any goroutine.
	Do(f func())
	// After calls f once, unless it is cancelled first.
	After(delay time.Duration, f func()) (cancel func())
	// EachFrame calls frame before each paint until it returns false.
	EachFrame(frame func() bool)
}

// Fyne is the loop of the running app.
type Fyne struct{}

// Now implements [Loop].
func (Fyne) Now() time.Time { return time.Now() }

// WallClock implements [Loop].
func (Fyne) WallClock() time.Time { return time.Now().In(zone.Local()) }

// Go implements [Loop].
func (Fyne) Go(work, done func()) {
	go func() {
		work()
		device.Do(done)
	}()
}

// Do implements [Loop].
func (Fyne) Do(f func()) { device.Do(f) }

// After implements [Loop].
func (Fyne) After(delay time.Duration, f func()) (cancel func()) {
	cancelled := false
	timer := time.AfterFunc(delay, func() {
		device.Do(func() {
			if !cancelled {
				f()
			}
		})
	})
	return func() {
		cancelled = true
		timer.Stop()
	}
}

// EachFrame implements [Loop].
func (Fyne) EachFrame(frame func() bool) {
	animation := &fyne.Animation{Duration: time.Hour, RepeatCount: fyne.AnimationRepeatForever}
	animation.Tick = func(float32) {
		if !frame() {
			animation.Stop()
		}
	}
	animation.Start()
}

// Timer holds at most one pending call. Its zero value holds none.
type Timer struct{ cancel func() }

// Set replaces the pending call.
func (t *Timer) Set(l Loop, delay time.Duration, f func()) {
	t.Stop()
	t.cancel = l.After(delay, f)
}

// Stop cancels the pending call, if there is one.
func (t *Timer) Stop() {
	if t.cancel != nil {
		t.cancel()
	}
}
