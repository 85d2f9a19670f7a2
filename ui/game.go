package ui

import (
	"errors"
	"slices"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
	"diplomat/ui/words"
)

// clockStep bounds the thinking time that a kill can take off the clock.
const clockStep = time.Second / 5

// tableOwner is the face that the app shows to its table.
type tableOwner struct{ *App }

func (o tableOwner) Play(m solitaire.Move) { o.play(m) }

func (o tableOwner) Refused(r solitaire.Refusal) { o.screen.say(o.words.Refusal(o.game.Position(), r)) }

func (o tableOwner) Touched() {
	o.stopWatching()
	o.screen.hush()
	if !o.game.Position().Won() && !o.thinking.shown {
		o.screen.closePanel()
	}
}

func (o tableOwner) Settled() {
	switch won := o.game.Position().Won(); {
	case won && o.screen.panel == nil:
		o.stopWatching()
		o.showWin()
	case !won && o.watching.on && !o.thinking.running():
		o.watching.next.Set(o.loop, watchPause, o.watchNext)
	}
}

// play makes legal moves, in the game and on the table.
func (a *App) play(moves ...solitaire.Move) {
	for i, m := range moves {
		if err := a.game.Play(m); err != nil {
			if errors.Is(err, play.ErrTooLong) {
				defer a.screen.say(a.words.Get("game.too_long"))
			}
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
	a.stopWatching()
	news := words.Message("game.resumed")
	if a.game.Clock().Running() {
		a.game.Pause()
		news = "game.paused"
	} else {
		a.game.Resume()
	}
	if a.settings.hideCounters {
		a.screen.say(a.words.Get(news))
	}
	a.changed()
}

// deal leaves the game for a fresh one.
func (a *App) deal(seed solitaire.Seed) { a.replaceGame(a.newGame(seed)) }

func (a *App) newGame(seed solitaire.Seed) *play.Game {
	g := play.New(seed, a.loop.Now)
	if slices.Contains(a.playedSeeds(), seed) {
		g.Note(play.Repeat)
	}
	return g
}

// playedSeeds lists the deals that the player has seen into, oldest first.
func (a *App) playedSeeds() (seeds []solitaire.Seed) {
	for _, r := range a.store.Results() {
		seeds = append(seeds, r.Seed)
	}
	if a.game != nil && (a.game.Started() || a.game.Aids() != 0) {
		seeds = append(seeds, a.game.Seed())
	}
	return seeds
}

// replaceGame ends the game on the table, as a loss if it was under way.
func (a *App) replaceGame(next *play.Game) {
	if a.game.UnderWay() {
		a.game.Pause()
		a.lastLost = a.game
	}
	a.store.Conclude(a.game)
	a.table.Deal(next.Position())
	a.begin(next)
	a.releaseMemory()
}

func (a *App) begin(g *play.Game) {
	a.game, a.coach, a.heldWhileRunning = g, coach.Coach{}, false
	if p := a.fyne.Preferences(); p.Int(lastSeedKey) != int(g.Seed()) { // Fyne takes a number that it loaded for a change
		p.SetInt(lastSeedKey, int(g.Seed()))
	}
	a.moved()
}

// moved follows every change of position.
func (a *App) moved() {
	a.holds &^= atDeadEnd | behindFiles
	a.screen.hush()
	a.stopThinking()
	a.screen.closePanel()
	a.lookForDeadEnd()
	a.changed()
}

// changed follows every change to the game.
func (a *App) changed() {
	if a.game.Position().Won() {
		a.store.Conclude(a.game)
	}
	a.store.Save(a.game)
	a.refresh()
}

func (a *App) tick() {
	a.store.SaveClock(a.game)
	a.refresh()
}

// refresh updates the bars, and again at each step of a running clock.
func (a *App) refresh() {
	a.status.refresh()
	a.menu.refresh()
	a.clockTick.Stop()
	if clock := a.game.Clock(); clock.Running() {
		a.clockTick.Set(a.loop, clockStep-clock.Elapsed()%clockStep, a.tick)
	}
}

func (a *App) showWin() {
	summary := a.words.Fill("win.summary", a.score())
	if !a.earnedWin() {
		summary += "\n" + a.words.Get("win.practice")
	} else if a.game.Aids().Has(play.Hint) {
		summary += "\n" + a.words.Get("win.assisted")
	}
	a.screen.showPanel(middle, announcement(a.words.Get("win.title"), summary),
		a.button("command.challenge", a.copyChallenge), a.button("win.again", a.askNewGame).Primary())
}
