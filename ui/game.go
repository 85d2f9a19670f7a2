package ui

import (
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/words"
)

// tableOwner is the face that the app shows to its table.
type tableOwner struct{ *App }

func (o tableOwner) Play(m solitaire.Move) { o.play(m) }

func (o tableOwner) Refused(r solitaire.Refusal) { o.screen.say(o.words.Refusal(o.game.Position(), r)) }

func (o tableOwner) Touched() { o.screen.hush() }

func (o tableOwner) Settled() {
	if o.game.Position().Won() && !o.screen.panel.Visible() {
		o.showWin()
	}
}

// play makes legal moves, in the game and on the table.
func (a *App) play(moves ...solitaire.Move) {
	for i, m := range moves {
		if a.game.Play(m) != nil {
			moves = moves[:i]
			break
		}
	}
	a.table.Play(moves...)
	a.moved()
}

func (a *App) undo() {
	a.game.Undo()
	a.table.GlideTo(a.game.Position())
	a.moved()
}

func (a *App) redo() { a.play(a.game.NextRedo()) }

// sendUp plays every card that no row could still need.
func (a *App) sendUp() {
	var moves []solitaire.Move
	p := a.game.Position()
	for m, found := p.SafeMove(); found; m, found = p.SafeMove() {
		moves = append(moves, m)
		p, _ = p.Play(m)
	}
	if moves == nil {
		a.screen.say(a.words.Get("game.nothing_to_send"))
		return
	}
	a.play(moves...)
}

func (a *App) togglePause() {
	if a.game.Clock().Running() {
		a.game.Pause()
	} else {
		a.game.Resume()
	}
	a.changed()
}

// deal leaves the game for a fresh one.
func (a *App) deal(seed solitaire.Seed) {
	a.game = play.New(seed, a.loop.Now)
	a.table.Deal(a.game.Position())
	a.moved()
}

// moved follows every change of position.
func (a *App) moved() {
	a.screen.hush()
	a.screen.closePanel()
	a.changed()
}

// changed follows every change to the game.
func (a *App) changed() { a.refresh() }

// refresh updates the bars, and again at each second of a running clock.
func (a *App) refresh() {
	a.status.refresh()
	a.menu.refresh()
	a.clockTick.Stop()
	if clock := a.game.Clock(); clock.Running() {
		a.clockTick.Set(a.loop, time.Second-clock.Elapsed()%time.Second, a.refresh)
	}
}

func (a *App) showWin() {
	p := a.game.Position()
	summary := a.words.Fill("win.summary", words.With{
		"Time":    words.Clock(a.game.Clock().Elapsed()),
		"Moves":   a.words.Count("count.moves", p.Moves()),
		"Singles": a.words.Count("count.single_moves", p.SingleMoves()),
	})
	a.screen.showPanel(middle, a.words.Get("win.title"), summary, primary(a.button("win.again", a.askNewGame)))
}
