package game

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/work"
)

// Tutor warns before a chance is missed, at most once a turn. Its verdict takes a few milliseconds,
// during which the move and all later input wait.
type Tutor struct {
	mode    *Mode
	on      bool
	judging *work.Task

	warning *Warning
	// warnedAt is the number of hidden cards in the turn that it has warned in, or 0. Each new card starts a turn.
	warnedAt int

	// passedOver counts the draws past a playable card since the player last did anything else.
	passedOver int
	offering   bool
}

// Warning is a move that is held back, and the chance that it would miss.
type Warning struct {
	Move   solitaire.Move
	Chance steps.Chance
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

// holdsBack reports whether a move must wait for a verdict. One that is warned of waits until the player has
// answered, so the second of two quick taps cannot slip past.
func (t *Tutor) holdsBack(m solitaire.Move) bool {
	p := t.mode.Position()
	if t.judging.Running() || t.warning != nil && t.warning.Move == m {
		return true
	}
	if !t.IsOn() || t.warnedAt == p.Hidden()+1 {
		return false
	}
	var chance steps.Chance
	var missed bool
	t.judging.Start(func(ctx context.Context) { chance, missed = steps.MissedBy(ctx, p.View(), m) }, func() {
		if !missed {
			t.mode.playWithSafeCards(m)
			return
		}
		t.mode.Adviser.Stop()
		t.mode.Witness(library.Advised)
		t.warning = &Warning{Move: m, Chance: chance}
		t.warnedAt = p.Hidden() + 1
		t.mode.Changed()
	})
	t.mode.Changed()
	return true
}

func (t *Tutor) withdraw() {
	t.judging.Stop()
	t.warning = nil
}

// afterMove forgets a warning, and that it was given if the turn is over.
func (t *Tutor) afterMove() {
	t.withdraw()
	if t.warnedAt != t.mode.Position().Hidden()+1 {
		t.warnedAt = 0
	}
}

// Overrule makes the move all the same.
func (t *Tutor) Overrule() { t.mode.playWithSafeCards(t.warning.Move) }

// ShowStep gives the hint for the step that was warned of.
func (t *Tutor) ShowStep() {
	step := t.warning.Chance.Step
	t.withdraw()
	t.mode.Adviser.HintAt(step)
}
