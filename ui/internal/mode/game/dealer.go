package game

import (
	"context"
	"runtime/debug"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// Dealer decides which game is on the table. An unfinished game that makes way for another waits in My games.
// Only [Dealer.GiveUp], [Dealer.Restart] and a new deal at a dead end make it a loss.
type Dealer struct {
	// Grade is that of a new deal.
	Grade deals.Grade

	mode     *Mode
	newcomer bool
	tidying  *work.Task
}

// Newcomer reports whether this is the first launch, and the player has yet to move or to answer the welcome.
func (d *Dealer) Newcomer() bool { return d.newcomer }

// EndWelcome follows the player's answer.
func (d *Dealer) EndWelcome() {
	d.newcomer = false
	d.mode.Changed()
}

// DealNew deals a game of [Dealer.Grade]. At a dead end that gives up the game on the table.
func (d *Dealer) DealNew() {
	if d.mode.deadEnd {
		d.GiveUp(d.mode.game)
		return
	}
	d.setAside()
	d.begin(d.unplayedDeal(d.mode.game.Seed()))
}

// Play deals a seed, or goes on with its game if that is unfinished.
func (d *Dealer) Play(seed solitaire.Seed, origin play.Origin) {
	known := d.GameOf(seed)
	if known == nil {
		d.setAside()
		d.begin(d.newGame(seed, origin, library.Dealt))
		return
	}
	d.Continue(known)
	if own := d.mode.game; own.Seed() == seed && origin.Rival != (play.Rival{}) {
		own.SetOrigin(play.Origin{Source: play.FromFriend, Day: own.Origin().Day, Rival: origin.Rival})
		d.mode.save()
		d.mode.Changed()
	}
}

// Restart gives up the game on the table, and deals it again. The new game keeps its origin and its guidance.
func (d *Dealer) Restart() {
	m := d.mode
	guided := m.Guidance.IsOn() && !m.Position().Won()
	d.end()
	next := d.newGame(m.game.Seed(), m.game.Origin(), library.Dealt)
	m.Library.Progress.SetGuided(next.ID(), guided)
	d.begin(next)
}

// OpenRecord puts a file's game on the table. With only a seed it is the player's own game.
// With moves, which may be anybody's, it is practice, unless it is one of the player's unfinished games.
func (d *Dealer) OpenRecord(record solitaire.Record) {
	origin := play.Origin{Source: play.FromFile}
	switch known := d.GameIn(record); {
	case known != nil:
		d.Continue(known)
	case len(record.Moves)+len(record.Redo) == 0:
		d.Play(record.Seed, origin)
	default:
		d.Practise(record, origin.Source)
		d.mode.Tell(mode.OpenedAsPractice)
	}
}

// Practise puts a record on the table, as a game that never counts.
func (d *Dealer) Practise(record solitaire.Record, source play.Source) {
	next := play.Practise(record, d.mode.Work.Now)
	next.SetOrigin(play.Origin{Source: source, Day: next.Origin().Day})
	d.setAside()
	d.mode.Library.WitnessOther(library.OtherOpened, next, next)
	d.begin(next)
}

// unplayedDeal is of [Dealer.Grade], and new to the player if it can be.
func (d *Dealer) unplayedDeal(besides ...solitaire.Seed) *play.Game {
	return d.newGame(d.mode.Library.Unplayed(d.Grade, besides...), play.Origin{}, library.Dealt)
}

func (d *Dealer) newGame(seed solitaire.Seed, origin play.Origin, how library.Occasion) *play.Game {
	g := play.New(seed, d.mode.Work.Now)
	if origin.Day == 0 {
		origin.Day = deals.DayUpTo(seed, deals.DayOf(d.mode.Work.WallClock()))
	}
	g.SetOrigin(origin)
	d.mode.Library.Witness(how, g)
	return g
}

// putDown stops the game on the table, which is about to be left.
func (d *Dealer) putDown() {
	m := d.mode
	d.newcomer = false
	m.game.Pause()
	if m.game.Started() {
		m.Library.WitnessOther(library.OtherLeft, m.game, m.game)
	}
	// The game's searches have left much behind.
	d.tidying.Start(func(context.Context) { debug.FreeOSMemory() }, func() {})
}

// setAside lets the game on the table wait, if it is unfinished.
func (d *Dealer) setAside() {
	d.putDown()
	if d.mode.game.Unfinished() {
		d.mode.Library.SetAside(d.mode.game)
	}
}

// end gives up the game on the table.
func (d *Dealer) end() {
	d.putDown()
	if d.IsLoss(d.mode.game) {
		d.mode.Library.Conclude(d.mode.game)
	}
}

func (d *Dealer) begin(g *play.Game) {
	m := d.mode
	m.Adviser.Forget()
	m.Tutor.forgetDraws()
	m.game = g
	m.Clock.paused = g.UnderWay()
	m.Follow(g, mode.Dealt{})
}

// GameIn returns the player's game that a record is a copy of, or nil. Opening it must not make a second one.
func (d *Dealer) GameIn(record solitaire.Record) *play.Game {
	if len(record.Moves)+len(record.Redo) == 0 {
		return d.GameOf(record.Seed)
	}
	for _, g := range d.gamesHere() {
		own := g.Record()
		sameRedo := len(record.Redo) <= len(own.Redo) && slices.Equal(record.Redo, own.Redo[:len(record.Redo)])
		if record.Seed == own.Seed && slices.Equal(record.Moves, own.Moves) && sameRedo {
			return g
		}
	}
	return nil
}
