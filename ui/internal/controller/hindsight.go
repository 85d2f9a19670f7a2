package controller

import (
	"context"
	"time"

	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/store"
)

// hindsightEffort is spent on each of the nine or so positions that hindsight tries.
const hindsightEffort = 2_000_000

// Hindsight is what the solver finds with the hidden cards in view.
type Hindsight struct {
	solver.Review
	Asked, Ready bool
	Progress     float64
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
		found = solver.ReviewGame(ctx, play.Practise(r.record, time.Now).Positions(), solver.Budget{Positions: hindsightEffort, Progress: func(share float64) {
			r.loop.Do(func() {
				if r.hindsight.Progress = share; ctx.Err() == nil {
					r.changed()
				}
			})
		}})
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
	r.showLine(r.hindsight.Win, WinningLine, r.push)
}
