package game

import (
	"context"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/solver"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

const (
	// noticeableWait is how long thinking may take before it shows its progress.
	noticeableWait = 300 * time.Millisecond
	// verdictEffort is a number of positions that takes a few seconds on a desktop.
	verdictEffort = 8_000_000
)

// Topic is what is being thought about.
type Topic uint8

// The topics.
const (
	NoTopic Topic = iota
	NextMove
	WhetherWinnable
)

// Adviser puts the player's questions to the coach and the solver, one at a time.
type Adviser struct {
	mode  *Mode
	coach coach.Coach

	thinking *work.Task
	slow     *work.Timer
	topic    Topic // once the thinking is slow
	progress float64

	wantsHint  bool
	typedAhead []func() // what the player asked for while the coach thought about a hint
}

// SlowThought returns what the player has noticeably been waiting for, if anything, and its progress from 0 to 1.
func (a *Adviser) SlowThought() (Topic, float64) { return a.topic, a.progress }

func (a *Adviser) isBusy() bool { return a.thinking.Running() || a.mode.Show() != nil }

// hasHint reports whether a hint is pointed out, or on its way.
func (a *Adviser) hasHint() bool {
	pointer := a.mode.Pointer()
	return a.wantsHint || pointer != nil && pointer.Offered
}

// stop ends any thinking, hint or show.
func (a *Adviser) stop() {
	a.stopThinking()
	a.wantsHint = false
	a.typedAhead = nil
	a.mode.StopShow()
	a.mode.Point(nil)
}

func (a *Adviser) stopThinking() {
	a.thinking.Stop()
	a.slow.Stop()
	a.topic = NoTopic
	a.progress = 0
}

func (a *Adviser) think(topic Topic, job func(context.Context), done func()) {
	a.slow.Set(noticeableWait, func() {
		a.topic = topic
		a.mode.Changed()
	})
	a.thinking.Start(job, func() {
		a.stopThinking()
		done()
		a.mode.Changed()
	})
	a.mode.Changed()
}

// askCoach gives the coach only the player's view, and has the rules check its answer.
func (a *Adviser) askCoach(then func(coach.Advice)) {
	p := a.mode.Position()
	thinker := a.coach // The work gets a copy, since it may still be running when the next question comes.
	var advice coach.Advice
	var found bool
	a.think(NextMove, func(ctx context.Context) { advice, found = thinker.Advise(ctx, p.View()) }, func() {
		a.coach = thinker
		if !found || !p.Allows(advice.Move) {
			a.stop()
			a.mode.Tell(mode.CoachIsStuck)
			return
		}
		then(advice)
	})
}

// Hint asks for the next move or, if one is pointed out, plays it.
func (a *Adviser) Hint() {
	switch {
	case a.wantsHint:
		a.typedAhead = append(a.typedAhead, a.Hint)
	case a.hasHint():
		a.PlayHint()
	case !a.mode.Position().Won():
		a.mode.Cancel()
		a.mode.Witness(library.Advised)
		a.wantsHint = true
		a.askCoach(a.offer)
	}
}

func (a *Adviser) offer(advice coach.Advice) {
	typedAhead := a.typedAhead
	a.stop()
	a.mode.Point(&mode.Pointer{Advice: advice, Offered: true})
	for _, request := range typedAhead {
		request()
	}
}

// PlayHint plays the hint, at once or when it comes.
func (a *Adviser) PlayHint() {
	switch {
	case a.wantsHint:
		a.typedAhead = append(a.typedAhead, a.PlayHint)
	case a.hasHint():
		a.mode.playWithSafeCards(a.mode.Pointer().Move)
	}
}

// Watch lets the coach play.
func (a *Adviser) Watch() {
	a.mode.Cancel()
	a.mode.Witness(library.Watched)
	a.mode.StartShow(mode.CoachsLine, a.askCoach, a.playShown)
}

func (a *Adviser) playShown(m solitaire.Move) {
	a.mode.play(m)
	if a.mode.Position().Won() {
		a.stop()
	}
}

var verdictNews = [...]mode.News{
	solver.Winnable:   mode.CanBeWon,
	solver.Impossible: mode.CannotBeWon,
	solver.Unknown:    mode.WinUnknown,
}

// AskIfWinnable looks at the hidden cards, and answers with news.
func (a *Adviser) AskIfWinnable() {
	a.mode.Cancel()
	a.mode.Witness(library.Advised)
	p := a.mode.Position()
	var verdict solver.Verdict
	a.think(WhetherWinnable, func(ctx context.Context) {
		report := func(share float64) {
			a.thinking.Report(ctx, func() {
				a.progress = share
				a.mode.Changed()
			})
		}
		verdict, _ = solver.Solve(ctx, p, solver.Budget{Positions: verdictEffort, Progress: report})
	}, func() { a.mode.Tell(verdictNews[verdict]) })
}
