package controller

import (
	"context"
	"time"
)

// Loop is the part of loop.Loop that needs no screen.
type Loop interface {
	Now() time.Time
	Go(work, done func())
	Do(f func())
	After(delay time.Duration, f func()) (cancel func())
}

// timer holds at most one pending call.
type timer struct{ cancel func() }

func (t *timer) set(l Loop, delay time.Duration, f func()) {
	t.stop()
	t.cancel = l.After(delay, f)
}

func (t *timer) stop() {
	if t.cancel != nil {
		t.cancel()
	}
}

// task is at most one piece of background work.
type task struct{ timer }

// start replaces the work in hand. Stopped work never reaches its done.
func (t *task) start(l Loop, work func(context.Context), done func()) {
	t.stop()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	l.Go(func() { work(ctx) }, func() {
		if ctx.Err() == nil {
			cancel()
			done()
		}
	})
}
