package game

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
)

// Place is where a game belongs. Each holds one game under way, so starting a daily deal forfeits no other game.
type Place uint8

// The places.
const (
	Ordinary Place = iota
	Daily
)

// PlaceOf returns the place of a deal.
func (d *Dealer) PlaceOf(seed solitaire.Seed) Place {
	if _, daily := deals.DayUpTo(seed, deals.DayOf(d.mode.Work.Now())); daily {
		return Daily
	}
	return Ordinary
}

// Other returns the game that waits in the place which does not have the table, if any.
func (d *Dealer) Other() *play.Game {
	here := d.PlaceOf(d.mode.game.Seed())
	i := slices.IndexFunc(d.waiting, func(g *play.Game) bool { return d.PlaceOf(g.Seed()) != here && g.AtStake() })
	if i < 0 {
		return nil
	}
	return d.waiting[i]
}

// stray returns a waiting game that has no place, as another window or a backup may leave.
func (d *Dealer) stray() *play.Game {
	i := slices.IndexFunc(d.waiting, func(g *play.Game) bool { return g != d.Other() })
	if i < 0 {
		return nil
	}
	return d.waiting[i]
}

// HasStray reports whether there is a game for [Dealer.Switch].
func (d *Dealer) HasStray() bool { return d.stray() != nil }

// AtStake returns the game that a new deal in a place would end as a loss, if any.
func (d *Dealer) AtStake(place Place) *play.Game {
	own := d.mode.game
	switch {
	case d.PlaceOf(own.Seed()) != place:
		return d.Other()
	case own.AtStake():
		return own
	}
	return nil
}

// Resume puts the game that is at stake in a place on the table.
func (d *Dealer) Resume(place Place) {
	if d.PlaceOf(d.mode.game.Seed()) != place {
		d.switchTo(d.Other())
	}
}

// Switch takes up the game that another window or a backup left.
func (d *Dealer) Switch() { d.switchTo(d.stray()) }

// switchTo reports whether the game could be taken up. The one on the table then waits in its turn.
func (d *Dealer) switchTo(wanted *play.Game) bool {
	m := d.mode
	d.putDown()
	var found *play.Game
	if wanted != nil {
		found = m.Library.SwitchTo(wanted.ID())
	}
	if found == nil {
		d.refuse()
		return false
	}
	m.Library.Witness(library.Resumed, found)
	m.Library.WitnessOther(library.SwitchedFrom, found, m.game)
	d.begin(found)
	return true
}

func (d *Dealer) putDown() {
	d.mode.Cancel()
	d.mode.game.Pause()
	d.mode.save()
}

func (d *Dealer) refuse() {
	d.waiting = d.mode.Library.WaitingGames()
	d.mode.Changed()
	d.mode.Tell(mode.CannotSwitch)
}

// dealInPlace starts a game in its deal's place. It ends the game that was there, and keeps that of the other place.
func (d *Dealer) dealInPlace(next *play.Game) {
	own := d.mode.game
	switch {
	case d.PlaceOf(next.Seed()) == d.PlaceOf(own.Seed()):
		d.replace(next)
	case d.Other() != nil:
		if d.switchTo(d.Other()) {
			d.replace(next)
		}
	case !own.AtStake():
		d.replace(next)
	default:
		d.putDown()
		if d.mode.Library.SetAside() != nil {
			d.refuse()
			return
		}
		d.begin(next)
	}
}
