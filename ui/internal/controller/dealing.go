package controller

import (
	"context"
	"runtime/debug"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/store"
)

func isAtStake(g *play.Game) bool { return g.UnderWay() && g.Standing() == play.WillCount }

// AtStake reports whether leaving the game now would be a loss.
func (c *Controller) AtStake() bool { return isAtStake(c.game) }

// Deal leaves the game for a fresh one.
func (c *Controller) Deal(seed solitaire.Seed) { c.replaceGame(c.newGame(seed)) }

// DealGrade deals a game of a grade, and one that is new to the player if it can.
func (c *Controller) DealGrade(grade deals.Grade) { c.Deal(c.unplayed(grade, c.game.Seed())) }

func (c *Controller) unplayed(grade deals.Grade, besides ...solitaire.Seed) solitaire.Seed {
	return deals.Pick(grade, slices.Concat(c.store.SeenSeeds(), c.store.LiveSeeds(), besides))
}

func (c *Controller) newGame(seed solitaire.Seed) *play.Game {
	g := play.New(seed, c.loop.Now)
	c.noteInsight(g)
	return g
}

func (c *Controller) noteInsight(g *play.Game) {
	g.Note([...]play.Aids{store.Seen: play.Repeat, store.Solved: play.Repeat | play.Hint}[c.store.InsightInto(g.Seed())])
}

// replaceGame ends the game on the table, as a loss if it was at stake.
func (c *Controller) replaceGame(next *play.Game) {
	c.game.Pause()
	c.newcomer = false
	c.store.Conclude(c.game)
	c.begin(next)
	c.loop.Go(debug.FreeOSMemory, func() {}) // what the last game's searches left behind
}

func (c *Controller) begin(g *play.Game) {
	c.become(Idle)
	c.game, c.coach, c.paused = g, coach.Coach{}, g.UnderWay()
	c.moved(Dealt{})
}

// IsOnTable reports whether opening a record would only bring back the game in progress.
func (c *Controller) IsOnTable(record solitaire.Record) bool {
	own := c.game.Record()
	return record.Seed == own.Seed && slices.Equal(record.Moves, own.Moves) &&
		len(record.Redo) <= len(own.Redo) && slices.Equal(record.Redo, own.Redo[:len(record.Redo)])
}

// OpenRecord puts a file's game on the table. With only a seed it is the
// player's own game; with moves, which may be anybody's, it is practice.
func (c *Controller) OpenRecord(record solitaire.Record) {
	switch {
	case c.IsOnTable(record): // opening one's own game must not forfeit it
		c.tell(AlreadyOnTable)
	case len(record.Moves)+len(record.Redo) == 0:
		c.Deal(record.Seed)
	default:
		c.Practise(record)
		c.tell(OpenedAsPractice)
	}
}

// Practise leaves the game for a record, as a game that never counts.
func (c *Controller) Practise(record solitaire.Record) {
	c.replaceGame(play.Practise(record, c.loop.Now))
	c.See(record)
}

// See notes that the player has been shown a record's moves, undone ones too.
func (c *Controller) See(record solitaire.Record) {
	c.lookAhead(record.Seed)
	record.Moves = slices.Concat(record.Moves, record.Redo)
	if end, _ := record.Replay(); isAllButWon(end) {
		c.store.See(record.Seed, store.Solved)
	} else {
		c.store.See(record.Seed, store.Seen)
	}
}

// isAllButWon knows a solution that lacks only its last moves.
func isAllButWon(p solitaire.Position) bool {
	const lastDraws, glance = 15, 20_000
	if p.Len(solitaire.Stock) > lastDraws {
		return false
	}
	verdict, _ := solver.Solve(context.Background(), p, solver.Budget{Positions: glance})
	return verdict == solver.Winnable
}

// lookAhead notes that a deal is being looked into while another window has it
// on the table. That gives the game there more than a repeat would have.
func (c *Controller) lookAhead(seed solitaire.Seed) {
	if c.store.InsightInto(seed) != store.Unseen && slices.Contains(c.store.LiveSeeds(), seed) {
		c.store.See(seed, store.Solved)
	}
}

// Switch takes up the game that another window left. It waits for the disk: a
// move made meanwhile would be saved over that game.
func (c *Controller) Switch() {
	c.become(Idle)
	c.game.Pause()
	c.save()
	other, err := c.store.Switch()
	if err != nil || other == nil {
		c.notices.GameWaiting = err != nil
		c.changed()
		c.tell(CannotSwitch)
		return
	}
	if other.Seed() == c.game.Seed() && c.game.Started() {
		other.Note(play.Repeat | c.game.Aids()&play.Hint)
	}
	c.notices.GameWaiting = c.game.UnderWay()
	c.begin(other)
}
