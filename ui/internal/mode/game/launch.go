package game

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/library"
)

// Launch is what the first game is chosen from.
type Launch struct {
	// Found is what the data folder held.
	Found store.Found
	// Asked is the seed on the command line, and Last the one on the table last time; 0 if none.
	Asked, Last solitaire.Seed
	// Grade is that of a new deal.
	Grade deals.Grade
}

// open puts the game that was played last on the table, and then any seed that is asked for, if there is room.
func (d *Dealer) open(launch Launch) {
	m := d.mode
	m.Library.OnRestore = d.afterRestore
	saved := launch.Found.Game
	newcomer := saved == nil && len(m.Library.Results())+len(m.Library.Waiting()) == 0 && launch.Last == 0
	d.Grade = launch.Grade
	if newcomer && launch.Asked == 0 {
		d.Grade = deals.Easy
	}

	m.game = saved
	if saved == nil {
		m.game = d.firstDeal(launch)
	}
	d.catchUp()
	wanted := d.lastPlayed()
	if launch.Asked != 0 {
		wanted = d.GameOf(launch.Asked)
	}
	switch {
	case wanted != nil && wanted != m.game:
		d.switchTo(wanted)
	case wanted == nil && launch.Asked != 0 && launch.Asked != m.game.Seed() && !d.IsFull():
		d.Play(launch.Asked, play.Origin{})
	default:
		d.begin(m.game)
	}
	d.newcomer = newcomer
}

// firstDeal is for a launch without a saved game. If that was lost, the settings still know its seed.
func (d *Dealer) firstDeal(launch Launch) *play.Game {
	lost := !launch.Found.Finished && launch.Last != 0 && !slices.Contains(d.mode.Library.LiveSeeds(), launch.Last)
	switch {
	case launch.Asked != 0:
		return d.newGame(launch.Asked, play.Origin{}, library.Dealt)
	case lost:
		return d.newGame(launch.Last, play.Origin{}, library.DealtFromMemory)
	}
	return d.unplayedDeal()
}

// lastPlayed returns the waiting game that was played last, or nil if the one on the table was played later.
// A date that has not come counts for nothing.
func (d *Dealer) lastPlayed() *play.Game {
	m := d.mode
	for _, w := range m.Library.Waiting() {
		isLater := w.LastPlayed().After(m.game.LastPlayed()) && !w.LastPlayed().After(m.Work.Now())
		if !w.Elsewhere && (isLater || !m.game.Unfinished()) {
			return w.Game
		}
	}
	return nil
}

// catchUp leaves one state of the game on the table, if a kill or a backup has left a second among the waiting games.
// It reports whether that one was later, and has taken the table's place.
func (d *Dealer) catchUp() (replaced bool) {
	m := d.mode
	for _, w := range m.Library.Waiting() {
		earlier := m.game
		switch {
		case w.Elsewhere:
		case w.Continues(earlier):
			m.game = m.Library.TakeUp(w.Game)
			m.game.Note(earlier.Aids())
			m.game.Clock().CatchUp(earlier.Clock().Elapsed())
			replaced = true
		case earlier.Continues(w.Game):
			earlier.Note(w.Aids())
			m.Library.Discard(w.Game)
		}
	}
	return replaced
}

// afterRestore follows what a backup knows of the game on the table.
func (d *Dealer) afterRestore() {
	m := d.mode
	d.newcomer = false
	switch {
	case m.game.AtStake() && m.Library.HasResult(m.game.ID()): // It was finished on another device.
		d.begin(play.Practise(m.game.Record(), m.Work.Now))
	case d.catchUp():
		d.begin(m.game)
	case !m.game.Unfinished() && !m.game.Started() && d.GameOf(m.game.Seed()) != nil:
		d.switchTo(d.GameOf(m.game.Seed())) // The deal on the table was begun on another device.
	}
}
