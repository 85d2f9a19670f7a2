package controller

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
)

// Review goes through one game on a table of its own.
type Review struct {
	SideTable
	record  solitaire.Record
	stops   []solitaire.Position // the deal, and the table after each stretch of moves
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

// newReview keeps the analysis under the game's ID, unless that is 0.
func (c *Controller) newReview(record solitaire.Record, ifNotWon analysis.Outcome, id play.ID) *Review {
	record.Redo = nil
	r := &Review{record: record, stops: []solitaire.Position{solitaire.Deal(record.Seed)}, outcome: ifNotWon, mayPeek: true}
	if r.SideTable = c.newSideTable(r.stops[0]); r.after(r.Length()).Won() {
		r.outcome = analysis.Won
	}
	if r.kept, r.analysed = c.loadAnalysis(id, record); !r.analysed {
		r.analyse()
	}
	return r
}

// stretch spares a very long game a position for each move.
const stretch = 64

// after returns the table after so many of the game's moves.
func (r *Review) after(moves int) solitaire.Position {
	stop := min(moves/stretch, len(r.stops)-1)
	p := r.stops[stop]
	for _, m := range r.record.Moves[stop*stretch : moves] {
		if p, _ = p.Play(m); p.Moves() == len(r.stops)*stretch { // the record is sound
			r.stops = append(r.stops, p)
		}
	}
	return p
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
	r.lay(r.after(moves), how)
	r.arrive()
}

// CardAfter returns the unknown card that a turn brought to light, if it was finished.
func (r *Review) CardAfter(turn analysis.Turn) (solitaire.Card, bool) {
	before, after := r.after(turn.Move), r.after(turn.End)
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if hidden := after.FaceDown(pile); hidden < before.FaceDown(pile) {
			return before.Cards(pile)[hidden], true
		}
	}
	return 0, false
}

// Replay shows the game's moves from here, or from the start if this is the end.
func (r *Review) Replay() {
	r.GoTo(r.at % max(r.Length(), 1))
	r.showLine(r.record.Moves[r.at:], PlayedLine, func(solitaire.Move) { r.goTo(r.at + 1) })
}

// ShowPlayed shows a turn as it was played.
func (r *Review) ShowPlayed(turn analysis.Turn) {
	r.GoTo(turn.Move)
	r.showTurn(r.record.Moves[turn.Move:turn.End], PlayedLine, func(solitaire.Move) { r.goTo(r.at + 1) })
}

// ShowBetter shows a mistake's better line.
func (r *Review) ShowBetter(turn analysis.Turn) {
	attempt := r.attempt
	r.GoTo(turn.Move)
	if r.attempt = attempt; attempt != nil {
		r.conclude(Shown)
	}
	r.showTurn(turn.Better, BetterLine, r.push)
}

// showTurn only points out the last move. That would begin the next turn, and might turn a card that the player never saw.
func (r *Review) showTurn(line []solitaire.Move, source Source, play func(solitaire.Move)) {
	r.showLine(line, source, func(m solitaire.Move) {
		if !analysis.EndsTurn(r.Position(), m) {
			play(m)
			return
		}
		r.point(source, m)
		r.StopShow()
	})
}

// FromHere returns the game up to the position on the table, to be played on from.
func (r *Review) FromHere() solitaire.Record {
	return solitaire.Record{Seed: r.record.Seed, Moves: slices.Concat(r.record.Moves[:r.at], r.line)}
}
