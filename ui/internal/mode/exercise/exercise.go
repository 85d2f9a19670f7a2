// Package exercise is the mode in which a mistake's turn is played again: from a review, or as one of a series.
package exercise

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// Exercise is a turn to be played better.
type Exercise struct {
	Game    *play.Game
	Mistake analysis.Turn
	// GoesOn says that the player can still win the game, so no card may turn that they have not seen.
	GoesOn bool
}

func (e Exercise) start() solitaire.Position { return e.Game.Positions()[e.Mistake.Move] }

// Verdict is how an attempt stands.
type Verdict uint8

// The verdicts.
const (
	Open Verdict = iota
	Judging
	Passed
	Failed
	Shown // The player asked for the answer.
)

// Mode is an attempt at an exercise.
type Mode struct {
	mode.Base
	exercise Exercise
	line     *play.Line
	verdict  Verdict
	cost     float64
	judging  *work.Task
}

// New lays out an exercise without its answer.
func New(shared mode.Shared, e Exercise) *Mode {
	line := play.NewLine(e.start())
	m := &Mode{Base: mode.NewBase(shared, line), exercise: e, line: line}
	m.judging = m.Work.NewTask()
	return m
}

// Exercise returns what is being tried.
func (m *Mode) Exercise() Exercise { return m.exercise }

// Verdict returns how the attempt stands, and what a line that failed has cost.
func (m *Mode) Verdict() (verdict Verdict, cost float64) { return m.verdict, m.cost }

// Game implements [mode.Mode].
func (m *Mode) Game() *play.Game { return m.exercise.Game }

// Action implements [mode.Mode].
func (m *Mode) Action(c mode.Command) mode.Action {
	open := m.verdict == Open
	switch c {
	case mode.Undo:
		return mode.When(open && m.line.CanUndo(), m.undo)
	case mode.Redo:
		return mode.When(open && m.line.CanRedo(), func() { m.Make(m.line.NextRedos()...) })
	}
	return m.Base.Action(c)
}

func (m *Mode) undo() {
	m.line.Undo()
	m.Follow(m.line, mode.Rewound{})
}

// Play implements [mode.Mode]. The move that ends the turn is judged before it is made.
func (m *Mode) Play(move solitaire.Move) {
	switch {
	case m.verdict != Open:
	case analysis.EndsTurn(m.Position(), move):
		m.judge(move)
	default:
		m.Make(move)
	}
}

func (m *Mode) judge(last solitaire.Move) {
	start := m.line.After(0)
	moves := append(m.line.Moves(), last)
	var turn analysis.Turn
	m.judging.Start(func(ctx context.Context) { turn = analysis.Judge(ctx, start, moves) }, func() {
		m.cost = turn.Cost
		switch {
		case !turn.Passes():
			m.decide(Failed)
		case m.exercise.GoesOn:
			m.PointAtFirst(mode.PlayedLine, last)
			m.decide(Passed)
		default:
			m.Make(last)
			m.decide(Passed)
		}
	})
	m.decide(Judging)
}

func (m *Mode) decide(verdict Verdict) {
	m.verdict = verdict
	m.Changed()
}

// TryAgain goes back to the start.
func (m *Mode) TryAgain() { m.lay(m.exercise, mode.Rewound{}) }

func (m *Mode) lay(e Exercise, how mode.Event) {
	m.StopShow()
	m.judging.Stop()
	m.exercise = e
	m.line = play.NewLine(e.start())
	m.verdict = Open
	m.Follow(m.line, how)
}

// ShowAnswer shows the better line.
func (m *Mode) ShowAnswer() {
	m.TryAgain()
	m.decide(Shown)
	m.ShowTurn(mode.BetterLine, m.exercise.Mistake.Better, func(move solitaire.Move) { m.Make(move) })
}

// FromHere returns the game up to the position on the table, to be played on from.
func (m *Mode) FromHere() solitaire.Record {
	record := m.exercise.Game.Record()
	moves := slices.Concat(record.Moves[:m.exercise.Mistake.Move], m.line.Moves())
	return solitaire.Record{Seed: record.Seed, Moves: moves}
}
