package controller

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/store"
)

// hindsightEffort is spent on each of the nine or so positions that hindsight tries.
const hindsightEffort = 2_000_000

// Review goes through one game on a table of its own.
type Review struct {
	SideTable
	owner   *Controller
	record  solitaire.Record
	game    []solitaire.Position
	outcome analysis.Outcome
	at      int

	kept      keptAnalysis
	analysed  bool
	analysing task
	attempt   *Attempt // nil unless a turn is being tried again

	mayPeek   bool
	hindsight Hindsight
	peeking   task
}

// Hindsight is what the solver finds with the hidden cards in view.
type Hindsight struct {
	solver.Review
	Asked, Ready bool
}

// CanReview reports whether there is a game for [Controller.Review].
func (c *Controller) CanReview() bool { return c.game.Started() || len(c.Results()) > 0 }

// Review reviews the game on the table, which then counts as helped if it is
// still at stake. Before its first move, it reviews the latest result.
func (c *Controller) Review() (*Review, error) {
	g := c.game
	if results := c.Results(); !g.Started() && len(results) > 0 {
		return c.ReviewResult(results[len(results)-1])
	}
	outcome := analysis.Unfinished
	if c.deadEnd {
		outcome = analysis.Lost
	}
	if c.AtStake() {
		c.noteHelp()
	}
	id := g.ID()
	if g.Standing() == play.Practice { // its moves may be anybody's
		id = 0
	}
	r := c.newReview(g.Record(), outcome, id)
	r.mayPeek = !c.AtStake() || c.deadEnd
	return r, nil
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

// newReview keeps the analysis under the game's ID, unless that is 0.
func (c *Controller) newReview(record solitaire.Record, ifNotWon analysis.Outcome, id play.ID) *Review {
	record.Redo = nil
	r := &Review{owner: c, record: record, game: play.Practise(record, c.loop.Now).Positions(), outcome: ifNotWon, mayPeek: true}
	if r.SideTable = newSideTable(c.loop, r.game[0]); r.game[r.Length()].Won() {
		r.outcome = analysis.Won
	}
	if r.kept, r.analysed = c.loadAnalysis(id, record); !r.analysed {
		r.analyse()
	}
	return r
}

func (r *Review) analyse() {
	var all []analysis.Turn
	r.analysing.start(r.loop, func(ctx context.Context) {
		all, _ = analysis.Analyse(ctx, r.record, func(turn analysis.Turn) { // the record's moves are legal
			r.loop.Do(func() {
				if ctx.Err() == nil && !r.analysed {
					r.kept.Turns = append(r.kept.Turns, turn)
					r.changed()
				}
			})
		})
	}, func() {
		r.kept.Turns, r.analysed = all, true
		r.owner.keepAnalysis(r.kept)
		r.arrive()
	})
}

// Close ends all work.
func (r *Review) Close() {
	r.close()
	r.analysing.stop()
	r.peeking.stop()
}

// Seed returns the game's seed.
func (r *Review) Seed() solitaire.Seed { return r.record.Seed }

// Length is the number of moves in the game.
func (r *Review) Length() int { return len(r.record.Moves) }

// At is the number of the game's moves that lie behind.
func (r *Review) At() int { return r.at }

// Turns returns the turns that are analysed so far, and whether those are all.
func (r *Review) Turns() (turns []analysis.Turn, all bool) { return r.kept.Turns, r.analysed }

// Summary sums the game up.
func (r *Review) Summary() analysis.Summary { return analysis.Summarize(r.kept.Turns, r.outcome) }

// Turn returns the turn that the next move belongs to, if it is analysed.
func (r *Review) Turn() (analysis.Turn, bool) {
	for _, turn := range slices.Backward(r.kept.Turns) {
		if turn.Move <= r.at {
			return turn, r.at < turn.End || r.analysed
		}
	}
	return analysis.Turn{}, false
}

// GoTo puts the game on the table as it stood after so many moves.
func (r *Review) GoTo(moves int) {
	r.StopShow()
	r.goTo(moves)
}

func (r *Review) goTo(moves int) {
	moves = min(max(moves, 0), r.Length())
	var how Event = Rewound{}
	if moves == r.at+1 && len(r.line) == 0 {
		how = Moved{r.record.Moves[r.at:moves]}
	}
	r.at, r.attempt = moves, nil
	r.lay(r.game[moves], how)
	r.arrive()
}

// arrive points out the better move where a mistake begins.
func (r *Review) arrive() {
	if turn, _ := r.Turn(); turn.Move == r.at && turn.IsMistake() && len(r.line) == 0 && r.attempt == nil {
		if advice := coach.Explain(r.Position().View(), turn.Better); len(advice) > 0 {
			r.pointed = &advice[0]
		}
	}
	r.changed()
}

// MistakeBeside finds the next mistake, or with a direction of -1 the one before.
func (r *Review) MistakeBeside(direction int) (move int, found bool) {
	for _, turn := range r.kept.Turns {
		if turn.IsMistake() && (turn.Move-r.at)*direction > 0 && (!found || direction < 0) {
			move, found = turn.Move, true
		}
	}
	return move, found
}

// Replay shows the game's moves from here, or from the start if this is the end.
func (r *Review) Replay() { r.replay(r.at%max(r.Length(), 1), r.Length(), Fast) }

// ShowPlayed shows a turn as it was played.
func (r *Review) ShowPlayed(turn analysis.Turn) { r.replay(turn.Move, turn.End, Normal) }

func (r *Review) replay(from, to int, pace Pace) {
	r.GoTo(from)
	r.showLine(r.record.Moves[from:to], pace, func(solitaire.Move) { r.goTo(r.at + 1) })
}

// ShowBetter shows a mistake's better line. Its last move is only pointed out,
// since the card that it would turn may be one that the player never saw.
func (r *Review) ShowBetter(turn analysis.Turn) {
	attempt := r.attempt
	r.GoTo(turn.Move)
	if r.attempt = attempt; attempt != nil {
		r.conclude(Shown)
	}
	r.showLine(turn.Better, Normal, func(m solitaire.Move) {
		if !analysis.EndsTurn(r.Position(), m) {
			r.push(m)
			return
		}
		r.pointed = &coach.Explain(r.Position().View(), []solitaire.Move{m})[0]
		r.StopShow()
	})
}

// FromHere returns the game up to the position on the table, to be played on from.
func (r *Review) FromHere() solitaire.Record {
	return solitaire.Record{Seed: r.record.Seed, Moves: slices.Concat(r.record.Moves[:r.at], r.line)}
}

// Hindsight returns what the solver has found, and whether it may be asked: only of a finished game that was not won.
func (r *Review) Hindsight() (h Hindsight, offered bool) {
	return r.hindsight, r.mayPeek && r.outcome != analysis.Won
}

// Peek asks the solver where the game could last be won.
func (r *Review) Peek() {
	var found solver.Review
	r.hindsight.Asked = true
	r.peeking.start(r.loop, func(ctx context.Context) {
		found = solver.ReviewGame(ctx, r.game, solver.Budget{Positions: hindsightEffort})
	}, func() {
		r.hindsight.Review, r.hindsight.Ready = found, true
		r.changed()
	})
	r.changed()
}

// ShowWin shows the win that the solver found.
func (r *Review) ShowWin() {
	r.owner.store.See(r.record.Seed, store.Solved)
	r.GoTo(r.hindsight.Moves)
	r.showLine(r.hindsight.Win, Normal, r.push)
}
