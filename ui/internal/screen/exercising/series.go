package exercising

import (
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

const dotSize = 22

// SeriesView shows a series of exercises.
type SeriesView struct {
	View
	// whenExhausted is said when the series has no more to serve.
	whenExhausted words.Message
	series        *exercise.Series
	dots          *kit.Marks
}

// NewSeries makes the view.
func NewSeries(f *screen.Frame, series *exercise.Series, whenExhausted words.Message) *SeriesView {
	return &SeriesView{View: View{f, series.Mode}, series: series, whenExhausted: whenExhausted, dots: kit.NewMarks(dotSize)}
}

// Mode implements [screen.View].
func (v *SeriesView) Mode() mode.Mode { return v.series }

// Readouts implements [screen.View].
func (v *SeriesView) Readouts() []screen.Readout {
	if v.series.Phase() == exercise.Exhausted {
		return nil
	}
	place := v.OutOf("exercise.place", min(v.series.Place(), exercise.SetSize), exercise.SetSize)
	readouts := []screen.Readout{{Caption: v.Get("exercise.set"), Value: place, Widest: place}}
	if v.series.Phase() != exercise.Solving {
		return readouts
	}
	number := v.series.Attempt().Puzzle
	if number == 0 {
		return append(readouts, v.View.Readouts()...)
	}
	level, _ := number.Kind()
	return append(readouts,
		screen.Readout{Caption: v.Get("puzzle.number"), Value: v.Number(int(number)), Widest: "9999"},
		screen.Readout{Caption: v.Get("puzzle.level"), Value: v.Number(int(level)), Widest: "9"},
		v.moves(),
	)
}

// Message implements [screen.View].
func (v *SeriesView) Message() (message screen.Message) {
	s := v.series
	leave := v.CommandChoice("exercise.to_game", mode.Leave)
	switch s.Phase() {
	case exercise.Searching:
		message.Add(screen.Paragraph(v.Get("exercise.searching")))
	case exercise.Solving:
		return v.solving()
	case exercise.SetDone:
		message.Add(v.tally()...)
		message.Buttons = []screen.Choice{leave, v.Choice("exercise.another_set", s.Next).Primary()}
	case exercise.Exhausted:
		message.Add(v.tally()...)
		message.Add(screen.Paragraph(v.Get(v.whenExhausted)))
		message.Buttons = []screen.Choice{leave.Primary()}
	}
	return message
}

func (v *SeriesView) solving() (message screen.Message) {
	s := v.series
	a := s.Attempt()
	message.Add(v.set())
	v.addAttempt(&message, a)
	if !a.IsSolved() {
		message.Buttons = []screen.Choice{v.help(a), v.Choice("exercise.skip", s.Next)}
		return message
	}
	switch s.Outcomes()[s.Place()-1] {
	case exercise.Starred:
		message.Add(screen.Paragraph(v.Get("exercise.star")).In(kit.Brass))
	case exercise.Solved:
		message.Add(screen.Paragraph(v.Count("exercise.no_star", len(a.Way))))
	case exercise.Unsolved:
		message.Add(screen.Paragraph(v.Get("exercise.comes_back")))
	}
	message.Buttons = []screen.Choice{
		v.Choice("review.try_again", s.StartOver), v.Choice("exercise.next", s.Next).Primary(),
	}
	return message
}

// tally sums the set up, unless it is empty.
func (v *SeriesView) tally() []screen.Item {
	outcomes := v.series.Outcomes()
	var solved, stars int
	for _, outcome := range outcomes {
		if outcome >= exercise.Solved {
			solved++
		}
		if outcome == exercise.Starred {
			stars++
		}
	}
	if len(outcomes) == 0 {
		return nil
	}
	return []screen.Item{
		screen.Heading(v.OutOf("exercise.tally", solved, len(outcomes))),
		v.set(),
		screen.Paragraph(v.Fill("exercise.stars", words.With{"Stars": v.Count("count.stars", stars)})),
	}
}

var outcomeMarks = [...]kit.Mark{
	exercise.Unsolved: kit.Failed, exercise.Solved: kit.Passed, exercise.Starred: kit.Starred,
}

// set shows a dot for each exercise of the set.
func (v *SeriesView) set() screen.Item {
	marks := make([]kit.Mark, exercise.SetSize)
	if v.series.Phase() == exercise.Solving {
		marks[v.series.Place()-1] = kit.Present
	}
	for i, outcome := range v.series.Outcomes() {
		marks[i] = outcomeMarks[outcome]
	}
	return screen.Kept(v.dots.Set(marks))
}
