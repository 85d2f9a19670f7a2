package game

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// Tutor holds back the move that would end a turn with a slip. Its verdict takes a few milliseconds,
// during which the move and all later input wait.
type Tutor struct {
	mode    *Mode
	on      bool
	judging *work.Task
	warning *Warning

	// passedOver counts the draws past a playable card since the player last did anything else.
	passedOver int
	offering   bool
}

// Warning is the moves that are held back, and the slip in their turn.
type Warning struct {
	Held []solitaire.Move
	Slip teacher.Slip
	// Card is the very one that the fault names.
	Card solitaire.Card
}

// IsOn reports whether the tutor is at work. A game counts as helped from its first move with it.
func (t *Tutor) IsOn() bool { return t.on || t.mode.Guidance.IsOn() }

// Set follows the setting. A guided game has the tutor all the same.
func (t *Tutor) Set(on bool) {
	t.on = on
	if !t.IsOn() {
		t.withdraw()
	}
	t.mode.Changed()
}

// Warning returns what the tutor is holding back, if anything.
func (t *Tutor) Warning() *Warning { return t.warning }

// submit has the player's moves made, unless they end a turn with a slip. Those wait until the player has answered,
// so the second of two quick taps cannot get past.
func (t *Tutor) submit(moves []solitaire.Move) {
	m := t.mode
	p := m.Position()
	if t.judging.Running() || t.warning != nil && slices.Equal(t.warning.Held, moves) {
		return
	}
	m.Adviser.Stop()
	if !t.IsOn() || !p.EndsTurn(p.After(moves...)) {
		m.play(moves...)
		return
	}
	positions := m.game.Positions()
	soFar := m.game.Record().Moves
	var verdict teacher.Verdict
	t.judging.Start(func(ctx context.Context) { verdict = teacher.JudgeMoves(ctx, positions, soFar, moves) }, func() {
		if verdict.Slip == nil {
			m.play(moves...)
			return
		}
		m.Witness(library.Advised)
		slip := *verdict.Slip
		t.warning = &Warning{Held: moves, Slip: slip, Card: slip.Fault.From.CardAt(positions[slip.Move])}
		m.Changed()
	})
	m.Changed()
}

func (t *Tutor) withdraw() {
	t.judging.Stop()
	t.warning = nil
}

// Overrule makes the moves all the same.
func (t *Tutor) Overrule() { t.mode.play(t.warning.Held...) }

// TakeBack returns to the table at which the slip was made.
func (t *Tutor) TakeBack() {
	m := t.mode
	fork := t.warning.Slip.Move
	m.Cancel()
	if m.Position().Moves() == fork {
		return
	}
	m.Library.Witness(library.Undone, m.game)
	m.game.Undo()
	for m.game.Position().Moves() > fork {
		m.game.UndoAlso()
	}
	m.Follow(m.game, mode.Rewound{})
}

// ShowBetter takes the slip back, and gives the hint for the better line.
func (t *Tutor) ShowBetter() {
	slip := t.warning.Slip
	t.TakeBack()
	t.mode.Adviser.HintAt(slip.Better)
}
