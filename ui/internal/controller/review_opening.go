package controller

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
)

// CanReview reports whether there is a game for [Controller.Review].
func (c *Controller) CanReview() bool { return c.game.Started() || len(c.Results()) > 0 }

// Review reviews the game on the table, which then counts as helped if it goes
// on. Before its first move, it reviews the latest result.
func (c *Controller) Review() (*Review, error) {
	g := c.game
	if results := c.Results(); !g.Started() && len(results) > 0 {
		return c.ReviewResult(results[len(results)-1])
	}
	outcome := analysis.Unfinished
	if c.deadEnd {
		outcome = analysis.Lost
	}
	if c.AtStake() && !c.deadEnd {
		c.noteHelp()
	} else if c.AtStake() && !c.wasReviewed() { // it is a loss without help, unless the player undoes
		c.keepAnalysis(keptAnalysis{id: g.ID()})
	}
	id := g.ID()
	if g.Standing() == play.Practice { // its moves may be anybody's
		id = 0
	}
	r := c.newReview(g.Record(), outcome, id)
	if r.mayPeek = !c.AtStake() || c.deadEnd; !r.mayPeek {
		r.GoTo(r.Length())
	}
	return r, nil
}

func (c *Controller) wasReviewed() bool {
	return c.store.Note(analysisPrefix+c.game.ID().String()) != nil
}

// ReviewResult reviews an archived game. Results from before the archive have no moves.
func (c *Controller) ReviewResult(result play.Result) (*Review, error) {
	record, err := c.store.Archived(result.ID)
	if err != nil {
		return nil, err
	}
	c.seeAgain(record)
	return c.newReview(record, analysis.Lost, result.ID), nil
}

// ReviewRecord reviews an opened file.
func (c *Controller) ReviewRecord(record solitaire.Record) *Review {
	record.Moves, record.Redo = slices.Concat(record.Moves, record.Redo), nil
	c.See(record)
	c.seeAgain(record)
	return c.newReview(record, analysis.Unfinished, 0)
}

// seeAgain follows a look into another game of the deal that is on the table.
func (c *Controller) seeAgain(record solitaire.Record) {
	if record.Seed == c.game.Seed() && c.AtStake() {
		c.noteHelp()
	}
}
