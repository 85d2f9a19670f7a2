// Package exercise is the mode in which a goal is to be reached from a position: one that a review has found,
// or one of a series.
package exercise

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/mode"
)

// Exercise is one or more goals, to be reached one after another.
type Exercise struct {
	// Game has the position after At of its moves.
	Game *play.Game
	At   int
	// Steps hold the goals, and a way to each.
	Steps []steps.Step
	// GoesOn says that the player can still win the game, so no card may turn that they have not seen.
	GoesOn bool
	// Puzzle is its number, if it is one of the shipped ones.
	Puzzle puzzles.Number
}

// Help is how much of the answer has been given.
type Help uint8

// The stages of help.
const (
	NoHelp    Help = iota
	TheCard        // that matters
	NextMove       // of the way
	WholeStep      // is played
)

// State is how an attempt stands.
type State uint8

// The states.
const (
	Trying  State = iota
	Missed        // The player tried to draw, or to show a card, short of the goal. They may go on.
	Reached       // this step's goal
)

// Mode is an attempt at an exercise. It is judged by the goal alone.
type Mode struct {
	mode.Base
	exercise Exercise
	step     int
	line     *play.Line // of this step
	state    State
	help     Help
	moves    int // that the goal was reached in
}

// New lays out an exercise without its answer.
func New(shared mode.Shared, e Exercise) *Mode {
	line := play.NewLine(e.Game.Positions()[e.At])
	return &Mode{Base: mode.NewBase(shared, line), exercise: e, line: line}
}

// Attempt is how the player is doing.
type Attempt struct {
	State State
	Help  Help
	// Step is the one to be taken now, and Number its place among Steps, from 1.
	Step          steps.Step
	Number, Steps int
	// Moves is the number that the player has made, and Lack what the goal still needs after them.
	Moves int
	Lack  steps.Lack
}

// Attempt returns how the player is doing.
func (m *Mode) Attempt() Attempt {
	step := m.exercise.Steps[m.step]
	a := Attempt{
		State: m.state, Help: m.help, Step: step, Number: m.step + 1, Steps: len(m.exercise.Steps),
		Moves: countMoves(m.line.Moves()), Lack: step.Goal.LackAt(new(m.Position())),
	}
	if m.state == Reached {
		a.Moves = m.moves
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

// NamedCards returns the card that the goal names, if it names one.
func (m *Mode) NamedCards() []solitaire.Card {
	card, named := m.exercise.Steps[m.step].Goal.CardAt(m.line.After(0))
	if !named {
		return nil
	}
	return []solitaire.Card{card}
}

// Puzzle returns the number of the exercise, or 0 if it has none.
func (m *Mode) Puzzle() puzzles.Number { return m.exercise.Puzzle }

// Game implements [mode.Mode].
func (m *Mode) Game() *play.Game { return m.exercise.Game }

// Action implements [mode.Mode].
func (m *Mode) Action(c mode.Command) mode.Action {
	open := m.state != Reached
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

func (m *Mode) rewindTo(moves int) {
	m.StopShow()
	m.line.GoTo(moves)
	m.state = Trying
	m.Follow(m.line, mode.Rewound{})
}

// StartOver goes back to the start of the step.
func (m *Mode) StartOver() { m.rewindTo(0) }

// Play implements [mode.Mode].
func (m *Mode) Play(move solitaire.Move) {
	if m.state == Reached {
		return
	}
	next, _ := m.Position().Play(move)
	goal := m.exercise.Steps[m.step].Goal
	reached := goal.HoldAt(&next)
	withheld := move == solitaire.Draw() || m.exercise.GoesOn && next.Hidden() < m.Position().Hidden()
	switch {
	case reached:
		m.state = Reached
		m.moves = countMoves(slices.Concat(m.line.Moves(), []solitaire.Move{move}))
		m.StopShow()
	case withheld:
		m.state = Missed
	default:
		m.state = Trying
	}
	if !withheld {
		m.Make(move)
		return
	}
	// What is lacking is said of the goal's card and its row, so that card is marked.
	card, hasCard := goal.CardAt(m.line.After(0))
	if hasCard && !reached {
		m.mark(card)
		return
	}
	m.Changed()
}

func (m *Mode) mark(card solitaire.Card) {
	m.Point(&mode.Pointer{Advice: coach.Advice{Aim: steps.AimAt(m.Position(), card)}})
}

// keyCard is the first card that the known way moves, other than the one that the goal has named already.
func (m *Mode) keyCard() (card solitaire.Card) {
	step := m.exercise.Steps[m.step]
	p := m.line.After(0)
	named, _ := step.Goal.CardAt(p)
	for _, move := range step.Moves {
		card = p.FromTop(move.From, move.Count)
		if card != named {
			break
		}
		p, _ = p.Play(move)
	}
	return card
}

// giveHelp gives the next stage.
func (m *Mode) giveHelp() {
	step := m.exercise.Steps[m.step]
	m.help = min(m.help+1, WholeStep)
	if m.help == TheCard {
		m.mark(m.keyCard())
		return
	}
	// The way is known only from the start, so the moves that have left it are taken back.
	played := m.line.Moves()
	onTheWay := 0
	for onTheWay < min(len(played), len(step.Moves)) && played[onTheWay] == step.Moves[onTheWay] {
		onTheWay++
	}
	m.rewindTo(onTheWay)
	rest := steps.Explain(m.line.After(0), []steps.Step{step})[onTheWay:]
	if m.help == NextMove {
		m.Point(new(mode.StepPointer(mode.CoachsLine, rest[0])))
		return
	}
	m.ShowSteps(rest, m.Play)
}

// NextStep follows a goal that is reached. It starts from the table that the known way leads to,
// since the player's own way may have left the next goal out of reach.
func (m *Mode) NextStep() {
	start := m.exercise.Steps[m.step].After(m.line.After(0))
	m.step++
	m.begin(start, mode.Rewound{})
}

// lay puts another exercise on the table.
func (m *Mode) lay(e Exercise) {
	m.exercise = e
	m.step = 0
	m.begin(e.Game.Positions()[e.At], mode.Dealt{})
}

func (m *Mode) begin(start solitaire.Position, how mode.Event) {
	m.StopShow()
	m.line = play.NewLine(start)
	m.state = Trying
	m.help = NoHelp
	m.Follow(m.line, how)
}
