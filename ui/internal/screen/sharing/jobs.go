package sharing

import (
	"context"
	"errors"
	"sync"
	"time"

	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/screen"
)

// noticeableWait is how long a job may take before it shows its progress.
const noticeableWait = 300 * time.Millisecond

const (
	progressSheet kit.SheetKey = "file job"
	stopSheet     kit.SheetKey = "stop the file job"
)

// Jobs reads and writes files in the background, one at a time.
type Jobs struct {
	*screen.Frame
	running *job // nil when there is none
}

type job struct {
	stop    context.CancelFunc
	working sync.Mutex // held while the work runs
	bar     *kit.Progress
	slow    loop.Timer
	// quit is set while the player wants to quit. It follows the job, unless that fails.
	quit func()
}

// Run starts a job. If the player stops it in time, done is not called.
func (j *Jobs) Run(work func(device.Job) error, done func(error)) {
	if j.Remind() {
		return
	}
	ctx, stop := context.WithCancel(context.Background())
	next := &job{stop: stop, bar: kit.NewProgress(0)}
	j.running = next
	next.slow.Set(j.Loop, noticeableWait, j.showProgress)

	var err error
	j.Loop.Go(func() {
		next.working.Lock()
		defer next.working.Unlock()
		err = ctx.Err()
		if err == nil {
			err = work(device.Job{Context: ctx, Report: j.reporter(next.bar)})
		}
	}, func() {
		j.finish()
		stopped := errors.Is(err, context.Canceled)
		switch {
		case next.quit != nil && stopped:
			next.quit()
		case next.quit != nil && err == nil:
			done(nil)
			next.quit()
		case stopped:
			j.Say(j.Get("file.stopped"))
		default:
			done(err)
		}
	})
}

// reporter passes progress on to the UI thread, but only as often as the bar can show it.
func (j *Jobs) reporter(bar *kit.Progress) func(share float64) {
	const leastStep = 0.01
	shown := 0.0
	return func(share float64) {
		if share >= shown+leastStep {
			shown = share
			j.Loop.Do(func() { bar.Set(share) })
		}
	}
}

func (j *Jobs) finish() {
	j.running.stop()
	j.running.slow.Stop()
	j.running = nil
	if j.Stage.Shows(progressSheet) || j.Stage.Shows(stopSheet) {
		j.Stage.Close()
	}
}

// Remind shows the running job, and reports whether there is one. No other can start meanwhile.
func (j *Jobs) Remind() bool {
	if j.running != nil {
		j.showProgress()
	}
	return j.running != nil
}

func (j *Jobs) showProgress() {
	j.running.quit = nil
	j.running.slow.Stop()
	j.Stage.Open(kit.Sheet{
		Key:     progressSheet,
		Title:   j.Get("file.working"),
		Body:    kit.Column(kit.Air, kit.Paragraph(j.Get("file.working_text")), j.running.bar),
		Buttons: []*kit.Button{j.Button("dialog.cancel", j.running.stop).StayingOpen()},
		Back:    j.running.stop,
	})
}

// AskToStop reports whether a job is running. If so it asks the player, and calls quit when the job ends,
// unless they have chosen to stay.
func (j *Jobs) AskToStop(quit func()) bool {
	running := j.running
	if running == nil {
		return false
	}
	running.slow.Stop()
	running.quit = quit
	stopAndQuit := j.Button("quit.stop", running.stop)
	j.Stage.Open(kit.Sheet{
		Key:     stopSheet,
		Title:   j.Get("quit.working_title"),
		Body:    kit.Column(kit.Air, kit.Paragraph(j.Get("quit.working")), running.bar),
		Buttons: []*kit.Button{stopAndQuit.StayingOpen(), j.Button("quit.wait", j.showProgress).Primary()},
		Back:    j.showProgress,
	})
	return true
}

// Close stops the running job, and waits until it has cleared up after itself.
func (j *Jobs) Close() {
	if j.running != nil {
		j.running.stop()
		j.running.working.Lock()
		defer j.running.working.Unlock()
	}
}
