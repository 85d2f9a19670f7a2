// Package exercise is the mode in which a goal is to be reached from a position: that of a slip or of a puzzle,
// alone or in a series.
package exercise

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/store"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// Exercise is a goal to reach from a position.
type Exercise struct {
	// Game has the position after At of its moves.
	Game *play.Game
	At   int
	// Goal has no kind where it was best to draw. Way is one that reaches it.
	Goal steps.Goal
	Way  []solitaire.Move
	// GoesOn says that the player can still win the game, so no card may turn that they have not seen.
	GoesOn bool
	// Slip is the one to be put right, if the exercise is the player's own. Any turn that passes then solves it too.
	Slip *teacher.Slip
	// Puzzle is its number, if it is one of the shipped ones.
	Puzzle puzzles.Number
	// Item is what its progress is stored under, if it is one of a series.
	Item store.Exercise
}

// OfSlip makes an exercise of a slip in a game.
func OfSlip(game *play.Game, slip teacher.Slip) Exercise {
	way := steps.MovesOf(slip.Better)
	if len(way) == 0 {
		way = append(way, solitaire.Draw())
	}
	return Exercise{Game: game, At: slip.Move, Goal: slip.Goal, Way: way, Slip: &slip}
}

// HasPar reports whether a star asks for the fewest moves.
func (e Exercise) HasPar() bool { return e.Slip == nil && e.Goal.Kind != steps.Win }

// State is how an attempt stands.
type State uint8

// The states.
const (
	Trying   State = iota
	Missed         // The player tried to end the turn short of the goal. They may go on.
	Hopeless       // It is proved that the game can no longer be won.
	Reached        // the goal
	Passed         // The player found another turn that is no slip.
)

// Mode is an attempt at an exercise. It is judged by its end, and never by the moves on the way.
type Mode struct {
	mode.Base
	exercise Exercise
	line     *play.Line
	state    State
	solution []solitaire.Move // that it was solved with
	slip     *teacher.Slip    // in the turn that was missed
	judging  *work.Task
	proving  *work.Task // that an endgame is lost

	help    Help
	astray  bool // Help has found no way from the table as it is.
	helping *work.Task
	// known is the way that help last gave, which it keeps to.
	known way
}

// New lays out an exercise without its answer.
func New(shared mode.Shared, e Exercise) *Mode {
	line := play.NewLine(e.Game.Positions()[e.At])
	m := &Mode{Base: mode.NewBase(shared, line), exercise: e, line: line}
	m.judging = m.Work.NewTask()
	m.helping = m.Work.NewTask()
	m.proving = m.Work.NewTask()
	return m
}

// Attempt is how the player is doing.
type Attempt struct {
	Exercise
	State State
	Help  Help
	// Astray says that the player has asked for help, and must first take a move back.
	Astray bool
	// Moves is the number that the player has made, and Lack what the goal still needs after them.
	Moves int
	Lack  steps.Lack
	// NewSlip is the one that a missed turn would have had, in an exercise of the player's own.
	NewSlip *teacher.Slip
}

// IsSolved reports whether the attempt is over.
func (a Attempt) IsSolved() bool { return a.State >= Reached }

func (a Attempt) earnsStar() bool {
	asAsked := a.State == Reached || a.State == Passed && a.Goal.Kind == steps.Unnamed
	return asAsked && a.Help == NoHelp && (!a.HasPar() || a.Moves <= len(a.Way))
}

// Attempt returns how the player is doing.
func (m *Mode) Attempt() Attempt {
	a := Attempt{
		Exercise: m.exercise, State: m.state, Help: m.help, Astray: m.astray, NewSlip: m.slip,
		Moves: countMoves(m.line.Moves()), Lack: m.exercise.Goal.LackAt(new(m.Position())),
	}
	if a.IsSolved() {
		a.Moves = countMoves(m.solution)
	}
	return a
}

// countMoves counts a run that is sent up card by card as the one move that it could have been.
func countMoves(moves []solitaire.Move) int {
	sameRun := func(a, b solitaire.Move) bool {
		return a.From.IsRow() && a.From == b.From && a.To.IsFoundation() && a.To == b.To
	}
	return len(slices.CompactFunc(slices.Clone(moves), sameRun))
}

// Start returns the table that the exercise begins with.
func (m *Mode) Start() solitaire.Position { return m.line.After(0) }

// Game implements [mode.Mode].
func (m *Mode) Game() *play.Game { return m.exercise.Game }

// IsJudging implements [mode.Mode].
func (m *Mode) IsJudging() bool { return m.judging.Running() }

// Action implements [mode.Mode].
func (m *Mode) Action(c mode.Command) mode.Action {
	open := m.state < Reached
	switch c {
	case mode.Undo:
		return mode.When(open && m.line.CanUndo(), func() { m.rewindTo(m.line.Played() - 1) })
	case mode.Redo:
		return mode.When(open && m.line.CanRedo(), func() { m.Play(m.line.NextRedos()[0]) })
	case mode.Hint:
		return mode.When(open, m.giveHelp)
	}
	return m.Base.Action(c)
}

// forget ends all that was about the last table.
func (m *Mode) forget() {
	m.judging.Stop()
	m.helping.Stop()
	m.proving.Stop()
	m.state = Trying
	m.slip = nil
	m.astray = false
}

func (m *Mode) rewindTo(moves int) {
	m.StopShow()
	m.forget()
	m.line.GoTo(moves)
	m.Follow(m.line, mode.Rewound{})
	m.lookForDeadEnd()
}

// StartOver goes back to the start.
func (m *Mode) StartOver() { m.rewindTo(0) }

// Play implements [mode.Mode].
func (m *Mode) Play(move solitaire.Move) {
	if m.state >= Reached {
		return
	}
	m.forget()
	next := m.Position().After(move)
	goal := m.exercise.Goal
	switch {
	case goal.Kind != steps.Unnamed && goal.HoldAt(&next):
		m.solve(Reached, move)
	case !m.Position().EndsTurn(next):
		m.Make(move)
		m.lookForDeadEnd()
	case m.exercise.Slip != nil:
		m.judge(move)
	default:
		m.state = Missed
		m.Follow(m.line, mode.Rewound{})
	}
}

func (m *Mode) lookForDeadEnd() {
	if m.exercise.Goal.Kind != steps.Win {
		return
	}
	view := m.Position().View()
	var dead bool
	m.proving.Start(func(ctx context.Context) { dead = solver.DeadEnd(ctx, view) }, func() {
		if dead {
			m.state = Hopeless
			m.Changed()
		}
	})
}

// Idea returns what made the solution work, once the goal is reached.
func (m *Mode) Idea() puzzles.Idea { return puzzles.IdeaOf(m.Start(), m.solution) }

// solve ends the attempt. It makes the last move, unless that would show a card which must stay hidden.
func (m *Mode) solve(state State, last solitaire.Move) {
	m.state = state
	m.solution = slices.Concat(m.line.Moves(), []solitaire.Move{last})
	m.StopShow()
	if m.exercise.GoesOn && m.Position().EndsTurn(m.Position().After(last)) {
		m.Follow(m.line, mode.Rewound{})
		return
	}
	m.Make(last)
}

// judge has the teacher say whether the turn passes, with the moves that the game had in it before the slip.
func (m *Mode) judge(last solitaire.Move) {
	e := m.exercise
	positions := e.Game.Positions()[:e.At+1]
	soFar := e.Game.Record().Moves[:e.At]
	attempt := slices.Concat(m.line.Moves(), []solitaire.Move{last})
	var verdict teacher.Verdict
	m.judging.Start(func(ctx context.Context) { verdict = teacher.JudgeMoves(ctx, positions, soFar, attempt) }, func() {
		if verdict.Slip == nil {
			m.solve(Passed, last)
			return
		}
		m.state = Missed
		m.slip = verdict.Slip
		m.Follow(m.line, mode.Rewound{})
	})
	m.Changed()
}

// lay puts another exercise on the table, of which some help may have been seen.
func (m *Mode) lay(e Exercise, seen Help) {
	m.StopShow()
	m.forget()
	m.exercise = e
	m.help = seen
	m.known = way{}
	m.line = play.NewLine(e.Game.Positions()[e.At])
	m.Follow(m.line, mode.Dealt{})
}
