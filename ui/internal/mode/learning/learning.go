// Package learning is the mode in which a lesson is taken.
package learning

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// State is how a lesson's step stands.
type State uint8

// The states.
const (
	Working State = iota
	Hopeless
	StepDone // and the next one lays out other cards
	LessonDone
)

// Mode is one lesson being taken.
type Mode struct {
	mode.Base
	Lesson lesson.Lesson

	step    int
	state   State
	line    *play.Line // of this step
	solving *work.Task
}

// New starts a lesson.
func New(shared mode.Shared, l lesson.Lesson) *Mode {
	line := play.NewLine(l.Steps[0].Start(solitaire.Position{}))
	m := &Mode{Base: mode.NewBase(shared, line), Lesson: l, line: line}
	m.solving = m.Work.NewTask()
	return m
}

// Step returns the step's number, from 0, and how it stands.
func (m *Mode) Step() (int, State) { return m.step, m.state }

// Game implements [mode.Mode]. A lesson's cards are set out by hand.
func (*Mode) Game() *play.Game { return nil }

// Action implements [mode.Mode].
func (m *Mode) Action(c mode.Command) mode.Action {
	open := m.state < StepDone
	switch c {
	case mode.Undo:
		return mode.When(open && m.line.CanUndo(), m.undo)
	case mode.Redo:
		return mode.When(open && m.line.CanRedo(), m.redo)
	case mode.Hint:
		return mode.When(open, m.ShowMe)
	}
	return m.Base.Action(c)
}

// Play implements [mode.Mode]. It takes no move once the step is over.
func (m *Mode) Play(move solitaire.Move) {
	if m.state < StepDone {
		m.Make(move)
		m.assess()
	}
}

func (m *Mode) undo() {
	m.StopShow()
	m.line.Undo()
	m.Follow(m.line, mode.Rewound{})
	m.assess()
}

func (m *Mode) redo() {
	m.StopShow()
	m.Play(m.line.NextRedos()[0])
}

// assess follows every move.
func (m *Mode) assess() {
	steps := m.Lesson.Steps
	m.solving.Stop()
	switch {
	case !steps[m.step].Reached(m.line.After(0), m.line.Moves()):
		m.solve(func(_ []solitaire.Move, hopeless bool) {
			m.state = Working
			if hopeless {
				m.state = Hopeless
			}
			m.Changed()
		})
	case m.step == len(steps)-1:
		m.state = LessonDone
		m.Library.Progress.Learn(m.Lesson.Name)
	case steps[m.step+1].Start(m.Position()) == m.Position():
		m.begin(m.step+1, m.Position(), mode.Changed{})
	default:
		m.state = StepDone
	}
	m.Changed()
}

// solve looks in the background for a way from here to the step's goal.
func (m *Mode) solve(then func(way []solitaire.Move, hopeless bool)) {
	step := m.Lesson.Steps[m.step]
	start := m.line.After(0)
	moves := m.line.Moves()
	var way []solitaire.Move
	var hopeless bool
	m.solving.Start(func(ctx context.Context) {
		way, hopeless = step.Solve(ctx, start, moves)
	}, func() { then(way, hopeless) })
}

func (m *Mode) begin(step int, start solitaire.Position, how mode.Event) {
	m.StopShow()
	m.solving.Stop()
	m.step = step
	m.state = Working
	m.line = play.NewLine(start)
	m.Follow(m.line, how)
	if m.Lesson.Steps[step].Reached(start, nil) { // The player ran ahead in the step before.
		m.assess()
	}
}

// NextStep follows a step that is done.
func (m *Mode) NextStep() {
	m.begin(m.step+1, m.Lesson.Steps[m.step+1].Start(m.Position()), mode.Dealt{})
}

// StartOver goes back to the step's start.
func (m *Mode) StartOver() { m.begin(m.step, m.line.After(0), mode.Rewound{}) }

// ShowMe plays a way to the goal: from here if there is one, and else from the step's start.
func (m *Mode) ShowMe() {
	m.solve(func(way []solitaire.Move, _ bool) {
		if len(way) == 0 && m.line.CanUndo() {
			m.StartOver()
			m.ShowMe()
			return
		}
		m.ShowLine(mode.LessonsLine, way, m.Play)
	})
}
