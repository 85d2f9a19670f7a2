package controller

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/store"
)

// Verdict is how an attempt stands.
type Verdict uint8

// The verdicts.
const (
	Unjudged Verdict = iota
	Judging
	Passed
	Failed
	Shown // the player asked for the answer
)

// Attempt is a mistake's turn, played again.
type Attempt struct {
	Mistake analysis.Turn
	Verdict Verdict
	// Cost is that of a line that failed.
	Cost float64
	// Drill says that it was served as practice, and that the first verdict is kept.
	Drill, decided bool
}

// Attempt returns the turn that is being tried again, if any.
func (r *Review) Attempt() *Attempt { return r.attempt }

// TryAgain lays out a mistake's turn without its answer.
func (r *Review) TryAgain(mistake analysis.Turn) {
	next := Attempt{Mistake: mistake}
	if last := r.attempt; last != nil {
		next.Drill, next.decided = last.Drill, last.decided
	}
	r.StopShow()
	r.at, r.attempt = mistake.Move, &next
	r.lay(r.after(r.at), Rewound{})
	r.changed()
}

// Play makes a move of an attempt, and reports whether one is open. The move
// that ends the turn is judged first, and in a game under way never made, so that it shows no unseen card.
func (r *Review) Play(m solitaire.Move) bool {
	if r.attempt == nil || r.attempt.Verdict != Unjudged {
		return false
	}
	if !analysis.EndsTurn(r.Position(), m) {
		r.push(m)
		r.changed()
		return true
	}
	start, line := r.positions[0], append(slices.Clone(r.line), m)
	var turn analysis.Turn
	r.attempt.Verdict = Judging
	r.work.start(r.loop, func(ctx context.Context) { turn = analysis.Judge(ctx, start, line) }, func() {
		r.attempt.Cost = turn.Cost
		switch {
		case !turn.Passes():
			r.conclude(Failed)
			return
		case r.mayPeek:
			r.push(m)
		default:
			r.point(Unnamed, m)
		}
		r.conclude(Passed)
	})
	r.changed()
	return true
}

// Postpone puts a drill off until another day.
func (r *Review) Postpone() { r.conclude(Shown) }

func (r *Review) conclude(verdict Verdict) {
	a := r.attempt
	if a.Verdict = verdict; a.Drill && !a.decided {
		a.decided = true
		level := store.MissedOn(r.loop.Now())
		if verdict == Passed {
			level = store.Done
		}
		r.owner.store.Advance(store.Drill(r.kept.id, a.Mistake.Move), level)
	}
	r.changed()
}

// CanUndo reports whether an attempt has a move to take back.
func (r *Review) CanUndo() bool {
	return r.attempt != nil && r.attempt.Verdict == Unjudged && len(r.line) > 0
}

// Undo takes back a move of an attempt.
func (r *Review) Undo() {
	if r.CanUndo() {
		r.pop()
		r.changed()
	}
}
