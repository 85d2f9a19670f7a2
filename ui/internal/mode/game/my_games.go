package game

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/mode"
)

// MostGames is how many games the player may leave unfinished. A backup or another window can bring more.
const MostGames = 20

// Games lists every unfinished game: the one on the table, and then the others, the one played last first.
func (d *Dealer) Games() (all []*play.Game) {
	if d.mode.game.Unfinished() {
		all = append(all, d.mode.game)
	}
	for _, w := range d.mode.Library.Waiting() {
		all = append(all, w.Game)
	}
	return all
}

// IsElsewhere reports whether one of the [Dealer.Games] is on the table of another window, where it must stay.
func (d *Dealer) IsElsewhere(g *play.Game) bool {
	isThere := func(w store.Waiting) bool { return w.Game == g && w.Elsewhere }
	return slices.ContainsFunc(d.mode.Library.Waiting(), isThere)
}

// gamesHere leaves out of [Dealer.Games] those that are on the table of another window.
func (d *Dealer) gamesHere() (here []*play.Game) {
	if d.mode.game.Unfinished() {
		here = append(here, d.mode.game)
	}
	for _, w := range d.mode.Library.Waiting() {
		if !w.Elsewhere {
			here = append(here, w.Game)
		}
	}
	return here
}

// IsFull reports whether a game must be given up before another can begin.
func (d *Dealer) IsFull() bool { return d.mode.game.Unfinished() && len(d.Games()) >= MostGames }

// GameOf returns the unfinished game of a seed, or nil. One that will count comes before practice.
func (d *Dealer) GameOf(seed solitaire.Seed) (found *play.Game) {
	for _, g := range d.gamesHere() {
		if g.Seed() == seed && (found == nil || found.Practice() && !g.Practice()) {
			found = g
		}
	}
	return found
}

// Continue goes on with one of the [Dealer.Games].
func (d *Dealer) Continue(g *play.Game) {
	m := d.mode
	if g == m.game {
		m.Tell(mode.AlreadyOnTable)
		return
	}
	if !slices.Contains(d.gamesHere(), g) {
		m.Tell(mode.CannotContinue)
		return
	}
	d.switchTo(g)
	m.Tell(mode.Continued)
}

func (d *Dealer) switchTo(waiting *play.Game) {
	d.setAside()
	next := d.mode.Library.TakeUp(waiting)
	next.Touch()
	d.begin(next)
}

// IsLoss reports whether giving a game up would count as a loss. Practice does not, nor a game without a move.
// Nor does one way of a game that went two ways on two devices, since the game goes on in the other.
func (d *Dealer) IsLoss(g *play.Game) bool {
	isOtherWay := func(other *play.Game) bool { return other != g && other.ID() == g.ID() }
	return g.AtStake() && !slices.ContainsFunc(d.Games(), isOtherWay)
}

// GiveUp ends one of the [Dealer.Games]. If that is on the table, a new deal takes its place.
func (d *Dealer) GiveUp(g *play.Game) {
	m := d.mode
	switch {
	case g == m.game:
		d.end()
		d.begin(d.unplayedDeal(g.Seed()))
	case !slices.Contains(d.gamesHere(), g):
		m.Tell(mode.CannotContinue)
	case d.IsLoss(g):
		m.Library.Conclude(g.Copy())
	default:
		m.Library.Discard(g)
	}
	m.Changed()
}
