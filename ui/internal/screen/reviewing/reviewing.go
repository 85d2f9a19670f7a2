// Package reviewing is the view of a review.
package reviewing

import (
	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/mode/review"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Links lead away from the review.
type Links struct {
	TryAgain func(exercise.Exercise)
	PlayOn   func(solitaire.Record)
}

// View shows one review.
type View struct {
	*screen.Frame
	review    *review.Mode
	links     Links
	graph     *graph
	searching *kit.Progress
}

// New makes the view.
func New(f *screen.Frame, m *review.Mode, links Links) *View {
	return &View{Frame: f, review: m, links: links, searching: kit.NewProgress(0)}
}

// Mode implements [screen.View].
func (v *View) Mode() mode.Mode { return v.review }

// Tools implements [screen.View].
func (*View) Tools() []mode.Command {
	return []mode.Command{mode.StepBack, mode.Replay, mode.StepForward, mode.NextMistake}
}

// Readouts implements [screen.View].
func (v *View) Readouts() []screen.Readout {
	r := v.review
	at := v.Number(r.At())
	length := v.Number(r.Length())
	move := screen.Readout{Caption: v.Get("review.move"), Value: at + " / " + length, Widest: length + " / " + length}
	chance := screen.Readout{Caption: v.Get("review.chance"), Value: "–", Widest: v.Percent(1)}
	if r.SideMoves() > 0 {
		move.Value = at + " + " + v.Number(r.SideMoves())
		move.Urgent = true
	} else if turn, known := r.Turn(); known {
		chance.Value = v.Percent(chanceAt(turn, r.At()))
	}
	seed := words.Seed(r.Game().Seed())
	return []screen.Readout{{Caption: v.Get("status.seed"), Value: seed, Widest: seed}, move, chance}
}
