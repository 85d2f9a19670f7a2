// Package learning is the mode in which a lesson is taken.
package learning

import (
	"context"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// wrongMoveTime lets the player see what a wrong move did, before the cards go back.
const wrongMoveTime = 2 * time.Second

// State is how a lesson's step stands.
type State uint8

// The states.
const (
	Working  State = iota
	Hopeless       // and the cards are about to go back
	StepDone       // and the next one lays out other cards
	LessonDone
)

// Slip is why the step's goal went out of reach.
type Slip uint8

// The slips.
const (
	NoSlip Slip = iota
	DrewTooOften
	WrongMove
)

// Mode is one lesson being taken.
type Mode struct {
	mode.Base
	Lesson lesson.Lesson

	step    int
	state   State
	line    *play.Line // of this step
	solving *work.Task

	slip        Slip
	soundMoves  int // how many of the line's moves are proved to leave the goal in reach
	puttingBack *work.Timer
}

// New starts a lesson at a step, counted from 0.
func New(shared mode.Shared, l lesson.Lesson, step int) *Mode {
	line := play.NewLine(l.StartOf(step))
	m := &Mode{Base: mode.NewBase(shared, line), Lesson: l, step: step, line: line}
	m.solving = m.Work.NewTask()
	m.puttingBack = m.Work.NewTimer()
	return m
}

// KeepPlace notes how far the lesson has come, so that the next launch can offer to go on with it.
func (m *Mode) KeepPlace() {
	stepsDone := m.step
	if m.state >= StepDone {
		stepsDone++
	}
	m.Library.Progress.KeepLessonPlace(m.Lesson.Name, stepsDone)
}

// Close implements [mode.Mode]. Quitting does not call it, so only a lesson that the player left loses its place.
func (m *Mode) Close() {
	m.Base.Close()
	m.Library.Progress.LeaveLesson(m.Lesson.Name)
}

// Slip returns what went wrong, from the wrong move until the next one.
func (m *Mode) Slip() Slip { return m.slip }

// Step returns the step's number, from 0, and how it stands.
func (m *Mode) Step() (int, State) { return m.step, m.state }

// Game implements [mode.Mode]. A lesson's cards are set out by hand.
func (*Mode) Game() *play.Game { return nil }

// IsLesson implements [mode.Mode].
func (*Mode) IsLesson() bool { return true }

// Action implements [mode.Mode].
func (m *Mode) Action(c mode.Command) mode.Action {
	open := m.state < StepDone
	switch c {
	case mode.Undo:
		return mode.When(open && m.line.CanUndo(), m.undo)
	case mode.Redo:
		return mode.When(m.state == Working && m.line.CanRedo(), m.redo)
	case mode.Hint:
		return mode.When(open, m.ShowMe)
	}
	return m.Base.Action(c)
}

// Play implements [mode.Mode]. It takes no move once the step is over, or while the cards wait to go back.
func (m *Mode) Play(move solitaire.Move) {
	switch {
	case m.state != Working:
	case m.Lesson.Steps[m.step].Refuses(move):
		m.Follow(m.line, mode.Rewound{})
		m.Tell(mode.CardByCard)
	default:
		m.slip = NoSlip
		m.Make(move)
		m.assess()
	}
}

func (m *Mode) undo() {
	if m.state == Hopeless {
		m.putBack()
		return
	}
	m.StopShow()
	m.line.Undo()
	m.soundMoves = min(m.soundMoves, len(m.line.Moves()))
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
		m.solve(m.judge)
	case m.step == len(steps)-1:
		m.state = LessonDone
		m.Library.Progress.Learn(m.Lesson.Name)
		m.KeepPlace()
	case steps[m.step+1].Start(m.Position()) == m.Position():
		m.begin(m.step+1, m.Position(), mode.Changed{})
	default:
		m.state = StepDone
		m.KeepPlace()
	}
	m.Changed()
}

// judge takes the search's answer to a move. A search that ran out proves nothing either way.
func (m *Mode) judge(way []solitaire.Move, hopeless bool) {
	if len(way) > 0 {
		m.soundMoves = len(m.line.Moves())
	}
	if !hopeless {
		return
	}
	m.state = Hopeless
	m.slip = WrongMove
	if m.Lesson.Steps[m.step].IsOverdrawn(m.line.After(0), m.line.Moves()) {
		m.slip = DrewTooOften
	}
	m.puttingBack.Set(wrongMoveTime, m.putBack)
	m.Changed()
}

// putBack returns to the last position from which the goal was in reach. The wrong moves cannot be redone.
func (m *Mode) putBack() {
	m.puttingBack.Stop()
	line := play.NewLine(m.line.After(0))
	for _, move := range m.line.Moves()[:m.soundMoves] {
		_ = line.Play(move) // It was played from this position before.
	}
	m.line = line
	m.state = Working
	m.Follow(line, mode.Rewound{})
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
	m.puttingBack.Stop()
	m.step = step
	m.state = Working
	m.slip = NoSlip
	m.soundMoves = 0
	m.KeepPlace()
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
	if m.state == Hopeless {
		m.putBack()
	}
	m.slip = NoSlip
	m.solve(func(way []solitaire.Move, _ bool) {
		if len(way) == 0 && m.line.CanUndo() {
			m.StartOver()
			m.ShowMe()
			return
		}
		m.ShowLine(mode.CoachsLine, way, m.Play)
	})
}
