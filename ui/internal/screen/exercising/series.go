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
	return &SeriesView{
		View: View{f, series.Mode}, series: series, whenExhausted: whenExhausted, dots: kit.NewMarks(dotSize),
	}
}

// Mode implements [screen.View].
func (v *SeriesView) Mode() mode.Mode { return v.series }

// Readouts implements [screen.View].
func (v *SeriesView) Readouts() []screen.Readout {
	if v.series.Phase() != exercise.Solving {
		return nil
	}
	set, _ := v.series.Set()
	place := v.OutOf("exercise.place", v.series.Place(), len(set))
	readouts := []screen.Readout{{Caption: v.Get("exercise.set"), Value: place, Widest: place}}
	number := v.series.Attempt().Puzzle
	if number == 0 {
		return append(readouts, v.View.Readouts()...)
	}
	level := v.Fill("puzzle.your_level", words.With{"Level": v.Number(int(number.Kind().Level))})
	name := v.Fill("status.number", words.With{"Seed": v.Number(int(number))})
	return append(readouts, screen.Readout{Caption: level, Value: name, Widest: name}, v.moves())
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
		message.Buttons = []screen.Choice{v.help(a), v.Choice("exercise.skip", s.Skip)}
		return message
	}
	message.Add(v.outcome(a)...)
	if a.Puzzle != 0 {
		message.Add(screen.Lead(v.Idea(s.Idea())))
	}
	message.Buttons = []screen.Choice{
		v.Choice("review.try_again", s.StartOver), v.Choice("exercise.next", s.Next).Primary(),
	}
	return message
}

func (v *SeriesView) outcome(a exercise.Attempt) []screen.Item {
	_, outcomes := v.series.Set()
	switch outcome := outcomes[len(outcomes)-1]; {
	case outcome == exercise.Starred:
		return []screen.Item{screen.Paragraph(v.Get("exercise.star")).In(kit.Brass)}
	case outcome == exercise.Unsolved && v.series.ComesBack():
		return []screen.Item{screen.Caption(v.Get("exercise.comes_back"))}
	case a.Help > exercise.NoHelp:
		return []screen.Item{screen.Caption(v.Get("exercise.helped"))}
	case a.HasPar():
		return []screen.Item{screen.Caption(v.Count("exercise.no_star", len(a.Way)))}
	}
	return nil
}

// tally sums the set up.
func (v *SeriesView) tally() []screen.Item {
	_, outcomes := v.series.Set()
	var solved, stars int
	for _, outcome := range outcomes {
		if outcome >= exercise.Solved {
			solved++
		}
		if outcome == exercise.Starred {
			stars++
		}
	}
	items := []screen.Item{screen.Heading(v.OutOf("exercise.tally", solved, len(outcomes))), v.set()}
	if stars == 0 {
		return items
	}
	return append(items, screen.Paragraph(v.Fill("exercise.stars", words.With{"Stars": v.Count("count.stars", stars)})))
}

var outcomeMarks = [...]kit.Mark{
	exercise.Unsolved: kit.Failed, exercise.Solved: kit.Passed, exercise.Starred: kit.Starred,
}

// set shows a dot for each exercise of the set.
func (v *SeriesView) set() screen.Item {
	set, outcomes := v.series.Set()
	marks := make([]kit.Mark, len(set))
	if v.series.Phase() == exercise.Solving {
		marks[v.series.Place()-1] = kit.Present
	}
	for i, outcome := range outcomes {
		marks[i] = outcomeMarks[outcome]
	}
	return screen.Kept(v.dots.Set(marks))
}
