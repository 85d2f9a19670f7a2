package review

import (
	"context"

	"diplomat/solitaire/solver"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// hindsightEffort is spent on each of the nine or so positions that hindsight tries.
const hindsightEffort = 2_000_000

// Hindsight is what the solver finds with the hidden cards in view.
type Hindsight struct {
	// Answer is nil until the solver is done.
	Answer   *solver.Review
	Progress float64

	mode      *Mode
	searching *work.Task
}

// Offered reports whether the solver may be asked: only of a game that is over, and not won.
func (h *Hindsight) Offered() bool {
	return !h.mode.subject.GoesOn && h.mode.subject.Outcome != teacher.Won
}

// Searching reports whether the solver is at work.
func (h *Hindsight) Searching() bool { return h.searching.Running() }

// Ask has the solver find where the game could last be won.
func (h *Hindsight) Ask() {
	positions := h.mode.Game().Positions()
	var answer solver.Review
	h.searching.Start(func(ctx context.Context) {
		report := func(share float64) {
			h.searching.Report(ctx, func() {
				h.Progress = share
				h.mode.Changed()
			})
		}
		answer = solver.ReviewGame(ctx, positions, solver.Budget{Positions: hindsightEffort, Progress: report})
	}, func() {
		h.Answer = &answer
		h.mode.Changed()
	})
	h.mode.Changed()
}

// ShowWin shows the win that the solver found.
func (h *Hindsight) ShowWin() {
	m := h.mode
	m.Library.WitnessOther(library.SolutionShown, m.subject.own, m.Game())
	m.GoTo(h.Answer.Moves)
	m.startSide(mode.WinningLine, h.Answer.Win...)
	m.replay()
}
