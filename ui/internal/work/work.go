// Package work runs timers and background tasks that end together with whatever started them.
package work

import (
	"context"
	"time"
)

// Loop is the part of loop.Loop that needs no screen.
type Loop interface {
	Now() time.Time
	WallClock() time.Time
	Go(work, done func())
	Do(f func())
	After(delay time.Duration, f func()) (cancel func())
}

// Scope owns timers and tasks. Once it has ended, none of them is heard from again.
type Scope struct {
	loop Loop
	ctx  context.Context
	end  context.CancelFunc
}

// NewScope starts a scope on the UI thread's loop.
func NewScope(l Loop) *Scope {
	ctx, end := context.WithCancel(context.Background())
	return &Scope{loop: l, ctx: ctx, end: end}
}

// Now returns the loop's time.
func (s *Scope) Now() time.Time { return s.loop.Now() }

// WallClock returns the time in the player's present zone, for dates.
func (s *Scope) WallClock() time.Time { return s.loop.WallClock() }

// End stops all that the scope has started.
func (s *Scope) End() { s.end() }

// Timer holds at most one pending call.
type Timer struct {
	scope  *Scope
	cancel func()
}

// NewTimer returns a timer with no call pending.
func (s *Scope) NewTimer() *Timer { return &Timer{scope: s, cancel: func() {}} }

// Set replaces the pending call.
func (t *Timer) Set(delay time.Duration, f func()) {
	t.Stop()
	t.cancel = t.scope.loop.After(delay, func() {
		if t.scope.ctx.Err() == nil {
			f()
		}
	})
}

// Stop cancels the pending call, if there is one.
func (t *Timer) Stop() { t.cancel() }

// Task is at most one piece of background work.
type Task struct {
	scope  *Scope
	cancel context.CancelFunc // nil while nothing runs
}

// NewTask returns a task with no work in hand.
func (s *Scope) NewTask() *Task { return &Task{scope: s} }

// Start replaces the work in hand. When the work returns, done runs on the UI thread, unless it was stopped.
func (t *Task) Start(work func(context.Context), done func()) {
	t.Stop()
	ctx, cancel := context.WithCancel(t.scope.ctx)
	t.cancel = cancel
	t.scope.loop.Go(func() { work(ctx) }, func() {
		if ctx.Err() == nil {
			t.Stop()
			done()
		}
	})
}

// Report lets the work run f on the UI thread, unless the work has been stopped or is done by then.
func (t *Task) Report(ctx context.Context, f func()) {
	t.scope.loop.Do(func() {
		if ctx.Err() == nil {
			f()
		}
	})
}

// Running reports whether there is work in hand.
func (t *Task) Running() bool { return t.cancel != nil }

// Stop cancels the work in hand, if there is any.
func (t *Task) Stop() {
	if t.cancel != nil {
		t.cancel()
		t.cancel = nil
	}
}
