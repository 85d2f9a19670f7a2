package ui

import (
	"context"
	"time"

	"diplomat/ui/internal/kit"

	"diplomat/ui/loop"
	"diplomat/ui/words"
)

// noticeableWait is how long thinking may take before it shows its progress.
const noticeableWait = 300 * time.Millisecond

// task is at most one piece of background work. Its zero value has none.
type task struct{ cancel context.CancelFunc }

// start replaces the work in hand. Cancelled work never reaches its done.
func (t *task) start(l loop.Loop, work func(context.Context), done func()) {
	t.stop()
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel = cancel
	l.Go(func() { work(ctx) }, func() {
		if ctx.Err() == nil {
			t.stop()
			done()
		}
	})
}

func (t *task) running() bool { return t.cancel != nil }

func (t *task) stop() {
	if t.running() {
		t.cancel()
		t.cancel = nil
	}
}

// thinking is work that the player asked for and is waiting on.
type thinking struct {
	task
	slow  loop.Timer
	shown bool
}

// think runs work off the UI thread until it is done, a move is made, or the
// player cancels. The work may tell its progress, from 0 to 1.
func (a *App) think(what words.Message, work func(ctx context.Context, progress func(float64)), done func()) {
	a.stopThinking()
	bar := kit.NewProgress(0)
	progress := func(share float64) { a.loop.Do(func() { bar.Set(share) }) }
	a.thinking.start(a.loop, func(ctx context.Context) { work(ctx, progress) }, func() {
		a.stopThinking()
		done()
	})
	a.thinking.slow.Set(a.loop, noticeableWait, func() {
		a.thinking.shown = true
		a.screen.showPanel(low, kit.Column(kit.Gap, kit.Paragraph(a.words.Get(what)).Centred(), bar), a.button("dialog.cancel", a.stopThinking))
	})
}

func (a *App) stopThinking() {
	a.thinking.stop()
	a.thinking.slow.Stop()
	if a.thinking.shown {
		a.thinking.shown = false
		a.screen.closePanel()
	}
}
