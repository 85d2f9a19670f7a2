package game

import (
	"cmp"
	"context"
	"runtime/debug"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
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

// Dealer decides which game is on the table.
type Dealer struct {
	mode     *Mode
	newcomer bool
	tidying  *work.Task
	waiting  []*play.Game // the games under way that are not on a table
}

func (d *Dealer) open(launch Launch) {
	d.newcomer = launch.Found.Game == nil && len(d.mode.Library.Results()) == 0 && launch.Last == 0
	d.mode.Library.OnRestore = d.afterRestore
	d.begin(d.firstGame(launch))
}

// firstGame is the saved game, unless it is over or a seed can replace it at no cost.
func (d *Dealer) firstGame(launch Launch) *play.Game {
	shelf := d.mode.Library
	saved := launch.Found.Game
	switch {
	case saved != nil && (launch.Asked == 0 || launch.Asked == saved.Seed() || saved.AtStake()):
		shelf.Witness(library.Resumed, saved)
		return saved
	case launch.Asked != 0:
		return d.newGame(launch.Asked, library.Dealt)
	case d.newcomer:
		return d.newGame(shelf.Unplayed(deals.Easy), library.Dealt)
	case !launch.Found.Finished && launch.Last != 0 && !slices.Contains(shelf.LiveSeeds(), launch.Last):
		return d.newGame(launch.Last, library.DealtFromMemory)
	}
	return d.newGame(shelf.Unplayed(launch.Grade), library.Dealt)
}

func (d *Dealer) newGame(seed solitaire.Seed, how library.Occasion) *play.Game {
	g := play.New(seed, d.mode.Work.Now)
	d.mode.Library.Witness(how, g)
	return g
}

// Newcomer reports whether this is the first launch, and the player has yet to move or to answer the welcome.
func (d *Dealer) Newcomer() bool { return d.newcomer }

// EndWelcome follows the player's answer.
func (d *Dealer) EndWelcome() {
	d.newcomer = false
	d.mode.Changed()
}

// Deal starts a fresh game, and ends the one that was in its place.
func (d *Dealer) Deal(seed solitaire.Seed) { d.Challenge(seed, play.Rival{}) }

// Challenge is a [Dealer.Deal] against a friend's result. A restart keeps the game's rival and its guidance.
func (d *Dealer) Challenge(seed solitaire.Seed, rival play.Rival) {
	next := d.newGame(seed, library.Dealt)
	if seed == d.mode.game.Seed() {
		rival = cmp.Or(rival, d.mode.game.Rival())
		d.mode.Library.Progress.SetGuided(next.ID(), d.mode.Guidance.IsOn() && !d.mode.Position().Won())
	}
	next.SetRival(rival)
	d.dealInPlace(next)
}

// DealGrade deals a game of a grade, and one that is new to the player if it can.
func (d *Dealer) DealGrade(grade deals.Grade) {
	d.Deal(d.mode.Library.Unplayed(grade, d.mode.game.Seed()))
}

// replace ends the game on the table, as a loss if it was at stake.
func (d *Dealer) replace(next *play.Game) {
	d.newcomer = false
	d.mode.game.Pause()
	d.mode.Library.ForgetDamagedGame()
	d.mode.Library.Conclude(d.mode.game)
	d.begin(next)
	// The last game's searches have left much behind.
	d.tidying.Start(func(context.Context) { debug.FreeOSMemory() }, func() {})
}

func (d *Dealer) begin(g *play.Game) {
	m := d.mode
	m.Adviser.Forget()
	m.Tutor.warnedAt = 0
	m.Tutor.forgetDraws()
	m.game = g
	d.waiting = m.Library.WaitingGames()
	m.Clock.paused = g.UnderWay()
	m.Follow(g, mode.Dealt{})
}

// IsOnTable reports whether opening a record would only bring back the game in progress.
func (d *Dealer) IsOnTable(record solitaire.Record) bool {
	own := d.mode.game.Record()
	sameRedo := len(record.Redo) <= len(own.Redo) && slices.Equal(record.Redo, own.Redo[:len(record.Redo)])
	return record.Seed == own.Seed && slices.Equal(record.Moves, own.Moves) && sameRedo
}

// OpenRecord puts a file's game on the table. With only a seed it is the player's own game.
// With moves, which may be anybody's, it is practice.
func (d *Dealer) OpenRecord(record solitaire.Record) {
	switch {
	case d.IsOnTable(record): // Opening one's own game must not forfeit it.
		d.mode.Tell(mode.AlreadyOnTable)
	case len(record.Moves)+len(record.Redo) == 0:
		d.replace(d.newGame(record.Seed, library.Dealt))
	default:
		d.Practise(record)
		d.mode.Tell(mode.OpenedAsPractice)
	}
}

// Practise leaves the game for a record, as a game that never counts.
func (d *Dealer) Practise(record solitaire.Record) {
	left := d.mode.game
	d.replace(play.Practise(record, d.mode.Work.Now))
	d.mode.Library.WitnessOther(library.OtherOpened, left, d.mode.game)
}

// afterRestore follows what a backup knows of the game on the table.
func (d *Dealer) afterRestore(restored store.Restored) {
	m := d.mode
	d.newcomer = false
	d.waiting = m.Library.WaitingGames()
	further := restored.Further
	switch {
	case m.game.AtStake() && m.Library.HasResult(m.game.ID()): // It was finished on another device.
		d.begin(play.Practise(m.game.Record(), m.Work.Now))
	case further != nil && further.Continues(m.game):
		m.Library.Witness(library.Resumed, further)
		m.Library.WitnessOther(library.ContinuedFrom, further, m.game)
		d.begin(further)
	}
}
