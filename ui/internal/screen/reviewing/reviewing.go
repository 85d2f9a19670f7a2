// Package reviewing is the view of a review.
package reviewing

import (
	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/mode/review"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/table"
	"diplomat/ui/internal/words"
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
	thinking  *kit.Progress
	searching *kit.Progress
}

// New makes the view.
func New(f *screen.Frame, m *review.Mode, links Links) *View {
	return &View{Frame: f, review: m, links: links, thinking: kit.NewProgress(0), searching: kit.NewProgress(0)}
}

// Mode implements [screen.View].
func (v *View) Mode() mode.Mode { return v.review }

// Room implements [screen.View].
func (*View) Room() table.Room { return table.Tall }

// Tools implements [screen.View].
func (*View) Tools() []mode.Command {
	return []mode.Command{mode.StepBack, mode.Replay, mode.StepForward, mode.NextSlip, mode.Hint}
}

// Readouts implements [screen.View].
func (v *View) Readouts() []screen.Readout {
	r := v.review
	at := v.Number(r.At())
	length := v.Number(r.Length())
	move := screen.Readout{Caption: v.Get("review.move"), Value: at + " / " + length, Widest: length + " / " + length}
	chance := screen.Readout{Caption: v.Get("review.chance"), Value: "–", Widest: v.Percent(1)}
	var value float64
	known := r.Review != nil
	if known {
		value = r.Review.ChanceAt(r.At())
	}
	if side, aside := r.Side(); aside {
		move.Caption = v.Get("review.side")
		move.Value = v.OutOf("exercise.place", side.Played, side.Moves)
		move.Urgent = true
		value = side.Chance
		known = side.Weighed
	}
	if known {
		chance.Value = v.Percent(value)
	}
	seed := words.Seed(r.Game().Seed())
	return []screen.Readout{{Caption: v.Get("status.seed"), Value: seed, Widest: seed}, move, chance}
}
