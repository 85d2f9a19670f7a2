// Package lesson holds the lessons: set positions, what to say about them, and
// when the player has done as asked. docs/lessons.md gives the file format.
package lesson

import (
	"context"

	"diplomat/solitaire"
)

// Lesson is a few steps on one subject.
type Lesson struct {
	// Name is stable, so progress may be stored under it.
	Name string
	// Picture names a few cards, in the notation of cardart's figures.
	Picture string
	Steps   []Step

	title, praise wording
}

// Title names the lesson's subject.
func (l Lesson) Title(language string) string { return l.title.in(language) }

// Praise returns the words that close the lesson.
func (l Lesson) Praise(language string) string { return l.praise.in(language) }

// StartOf returns a first position for a step, by solving the steps before it.
func (l Lesson) StartOf(step int) solitaire.Position {
	if l.Steps[step].table != nil {
		return *l.Steps[step].table
	}
	before := l.Steps[step-1]
	start := l.StartOf(step - 1)
	line, _ := before.Solve(context.Background(), start, nil) // The tests solve every step.
	return before.follow(start, line).position
}

// Step is one thing to do.
type Step struct {
	text, lost wording
	table      *solitaire.Position // nil to go on from the step before
	goal       goal
	draws      int              // how often the player may turn the stock
	cardByCard bool             // No run may move as one.
	lazy       []solitaire.Move // a tempting line that loses, for the tests
}

// Text says what to do.
func (s Step) Text(language string) string { return s.text.in(language) }

// Lost says why the goal is out of reach, unless the cause is a draw too many.
// It is empty if nothing else can lose the step.
func (s Step) Lost(language string) string { return s.lost.in(language) }

// Refuses reports whether a move takes a run as one, where the player is to learn what that stands for.
func (s Step) Refuses(m solitaire.Move) bool { return s.cardByCard && m.Count > 1 }

// Draws returns how often the player may turn the stock.
func (s Step) Draws() int { return s.draws }

// IsOverdrawn reports whether the moves turn the stock too often.
func (s Step) IsOverdrawn(start solitaire.Position, moves []solitaire.Move) bool {
	return s.follow(start, moves).draws > s.draws
}

// Start returns the step's first position, given the one that reached the goal
// of the step before. A lesson's first step ignores it.
func (s Step) Start(previous solitaire.Position) solitaire.Position {
	if s.table == nil {
		return previous
	}
	return *s.table
}

// Reached reports whether the moves, or the first few of them, reach the goal.
// No move is needed if the player ran ahead in the step before.
func (s Step) Reached(start solitaire.Position, moves []solitaire.Move) bool {
	return s.follow(start, moves).reached
}

// attempt is how far the player has come in a step.
type attempt struct {
	position solitaire.Position
	draws    int
	reached  bool
}

// follow plays moves until the goal is reached. An illegal move ends them.
func (s Step) follow(start solitaire.Position, moves []solitaire.Move) attempt {
	a := attempt{position: start, reached: s.goal.Move == moveKind{} && s.goal.shortfall(&start) == 0}
	for _, m := range moves {
		if a.reached || !a.position.Allows(m) {
			break
		}
		a = s.play(a, m)
	}
	return a
}

// play makes a legal move.
func (s Step) play(a attempt, m solitaire.Move) attempt {
	a.position, _ = a.position.Play(m)
	if m == solitaire.Draw() {
		a.draws++
	}
	a.reached = a.draws <= s.draws && s.goal.Move.matches(m) && s.goal.shortfall(&a.position) == 0
	return a
}

// wording is one text in each language, by the language's tag.
type wording map[string]string

func (w wording) in(language string) string {
	if text, found := w[language]; found {
		return text
	}
	return w["en"]
}
