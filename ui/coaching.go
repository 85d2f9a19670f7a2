package ui

import (
	"context"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
	"diplomat/ui/loop"
	"diplomat/ui/words"
)

const (
	watchPause = 250 * time.Millisecond
	// verdictEffort is a few seconds on a desktop.
	verdictEffort = 8_000_000
)

// watching is the state of the table playing by itself.
type watching struct {
	on     bool
	script []solitaire.Move // a line to show; without one the coach plays
	next   loop.Timer
}

func (a *App) noteAssistance() {
	if !a.game.Aids().Has(play.Hint) {
		a.game.Note(play.Hint)
		a.changed()
	}
}

// advise asks the coach, which gets only the player's view of the table.
func (a *App) advise(then func(coach.Advice)) {
	a.noteAssistance()
	view, adviser := a.game.Position().View(), a.coach
	var advice coach.Advice
	var found bool
	a.think("coach.thinking", func(ctx context.Context, _ func(float64)) { advice, found = adviser.Advise(ctx, view) }, func() {
		if a.coach = adviser; found && a.game.Position().Allows(advice.Move) {
			then(advice)
			return
		}
		a.stopWatching()
		a.screen.say(a.words.Get("coach.stuck"))
	})
}

func (a *App) hint() {
	a.advise(func(advice coach.Advice) {
		a.table.Hint(advice.Move)
		a.screen.say(a.words.Reason(advice.Reason))
	})
}

func (a *App) watch(script []solitaire.Move) {
	a.watching.on, a.watching.script = true, script
	a.watchNext()
}

func (a *App) watchNext() {
	show := func(m solitaire.Move) {
		a.play(m)
		if !a.game.Position().Won() {
			a.screen.say(a.words.Get("coach.watching"))
		}
	}
	if script := a.watching.script; len(script) > 0 {
		a.watching.script = script[1:]
		show(script[0])
	} else {
		a.advise(func(advice coach.Advice) { show(advice.Move) })
	}
}

// stopWatching reports whether the table was playing by itself.
func (a *App) stopWatching() bool {
	was := a.watching.on
	if was {
		a.watching.next.Stop()
		a.watching = watching{}
		a.stopThinking()
		a.screen.hush()
	}
	return was
}

// lookForDeadEnd is the only thinking that runs unasked, and takes a moment at most.
func (a *App) lookForDeadEnd() {
	a.deadEndCheck.stop()
	p := a.game.Position()
	if p.Len(solitaire.Stock) > 0 || p.Won() {
		return
	}
	var dead bool
	a.deadEndCheck.start(a.loop, func(ctx context.Context) { dead = solver.DeadEnd(ctx, p.View()) }, func() {
		if dead {
			a.stopWatching()
			a.screen.showPanel(low, announcement(a.words.Get("dead.title"), a.words.Get("dead.text")),
				a.button("command.undo", a.undo), a.button("restart.confirm", a.askRestart),
				a.button("review.title", a.askReview), a.button("new.title", a.askNewGame))
		}
	})
}

func (a *App) askIfWinnable() {
	a.showDialog("command.winnable", paragraph(a.words.Get("winnable.warning")),
		a.closer("dialog.cancel"), primary(a.closerThen("winnable.look", a.tellIfWinnable)))
}

func (a *App) tellIfWinnable() {
	a.noteAssistance()
	p := a.game.Position()
	var verdict solver.Verdict
	a.think("winnable.thinking", func(ctx context.Context, progress func(float64)) {
		verdict, _ = solver.Solve(ctx, p, solver.Budget{Positions: verdictEffort, Progress: progress})
	}, func() {
		answers := [...]words.Message{solver.Winnable: "winnable.yes", solver.Impossible: "winnable.no", solver.Unknown: "winnable.unknown"}
		a.screen.say(a.words.Get(answers[verdict]))
	})
}
