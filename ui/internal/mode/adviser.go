package mode

import (
	"context"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/work"
)

// noticeableWait is how long thinking may take before it shows its progress.
const noticeableWait = 300 * time.Millisecond

// Topic is what is being thought about.
type Topic uint8

// The topics.
const (
	NoTopic Topic = iota
	NextMove
	WhetherWinnable
)

// Adviser gives a mode its hints, and thinks about one question at a time.
type Adviser struct {
	base  *Base
	play  func(solitaire.Move)
	guide steps.Guide

	thinking *work.Task
	slow     *work.Timer
	topic    Topic // once the thinking is slow
	progress float64

	wantsHint  bool
	typedAhead []func() // what the player asked for while the guide thought about a hint
}

// NewAdviser makes an adviser that has a hinted move made by calling play.
func NewAdviser(base *Base, play func(solitaire.Move)) *Adviser {
	return &Adviser{base: base, play: play, thinking: base.Work.NewTask(), slow: base.Work.NewTimer()}
}

// SlowThought returns what the player has noticeably been waiting for, if anything, and its progress from 0 to 1.
func (a *Adviser) SlowThought() (Topic, float64) { return a.topic, a.progress }

// IsBusy reports whether there is thinking, a hint or a show for [Adviser.Stop] to end.
func (a *Adviser) IsBusy() bool { return a.thinking.Running() || a.base.show != nil || a.HasHint() }

// HasHint reports whether a hint is pointed out, or on its way.
func (a *Adviser) HasHint() bool {
	pointer := a.base.Pointer()
	return a.wantsHint || pointer != nil && pointer.Offered
}

// Unfinished returns the next move of a hinted step or long plan that the player is in the middle of.
func (a *Adviser) Unfinished() (steps.Advice, bool) {
	advice, planned := a.guide.Planned(a.base.Position().View())
	return advice, planned && (advice.MoveNumber > 1 || advice.Long && advice.StepNumber > 1)
}

// Stop ends any thinking, hint or show.
func (a *Adviser) Stop() {
	a.stopThinking()
	a.wantsHint = false
	a.typedAhead = nil
	a.base.StopShow()
	a.base.Point(nil)
}

// Forget drops the plan, for when another game is on the table.
func (a *Adviser) Forget() {
	a.Stop()
	a.guide = steps.Guide{}
}

func (a *Adviser) stopThinking() {
	a.thinking.Stop()
	a.slow.Stop()
	a.topic = NoTopic
	a.progress = 0
}

// Think runs a job in the background, until it is done or stopped. The job may report the share that it has done.
func (a *Adviser) Think(topic Topic, job func(ctx context.Context, report func(share float64)), done func()) {
	a.slow.Set(noticeableWait, func() {
		a.topic = topic
		a.base.Changed()
	})
	a.thinking.Start(func(ctx context.Context) {
		job(ctx, func(share float64) {
			a.thinking.Report(ctx, func() {
				a.progress = share
				a.base.Changed()
			})
		})
	}, func() {
		a.stopThinking()
		done()
		a.base.Changed()
	})
	a.base.Changed()
}

// Ask gives the guide only the player's view, and has the rules check its answer. It is a [Lead].
func (a *Adviser) Ask(then func(Pointer)) {
	p := a.base.Position()
	guide := a.guide // The work gets a copy, since it may still be running when the next question comes.
	var advice steps.Advice
	var found bool
	search := func(ctx context.Context, _ func(float64)) { advice, found = guide.Advise(ctx, p.View()) }
	a.Think(NextMove, search, func() {
		a.guide = guide
		if a.base.Position() != p { // A move that was held back has been made meanwhile.
			a.Ask(then)
			return
		}
		if !found || !p.Allows(advice.Move) {
			a.Stop()
			a.base.Tell(CoachIsStuck)
			return
		}
		then(StepPointer(advice))
	})
}

// Hint asks for the next move or, if one is pointed out, plays it.
func (a *Adviser) Hint() {
	switch {
	case a.wantsHint:
		a.typedAhead = append(a.typedAhead, a.Hint)
	case a.HasHint():
		a.PlayHint()
	case !a.base.Position().Won():
		a.Stop()
		a.wantsHint = true
		a.Ask(a.offer)
	}
}

// HintAt gives the hint for steps that are known already. Without any, that is a draw.
func (a *Adviser) HintAt(known []steps.Step) {
	a.Stop()
	a.guide.Adopt(a.base.Position(), known)
	a.Hint()
}

func (a *Adviser) offer(pointer Pointer) {
	typedAhead := a.typedAhead
	a.Stop()
	pointer.Offered = true
	a.base.Point(&pointer)
	for _, request := range typedAhead {
		request()
	}
}

// PlayHint plays the hint, at once or when it comes.
func (a *Adviser) PlayHint() {
	switch {
	case a.wantsHint:
		a.typedAhead = append(a.typedAhead, a.PlayHint)
	case a.HasHint():
		a.play(a.base.Pointer().Move)
	}
}
