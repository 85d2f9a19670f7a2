package game

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// Tutor warns before a bad draw. It weighs the draw as soon as the table changes, so that no tap has to wait for it.
type Tutor struct {
	mode     *Mode
	on       bool
	weighing *work.Task
	weighed  solitaire.Position
	draw     analysis.Turn // zero until it is weighed
	warning  bool
}

// IsOn reports whether the tutor is at work. A game counts as helped from its first move with it.
func (t *Tutor) IsOn() bool { return t.on }

// Set turns the tutor on or off.
func (t *Tutor) Set(on bool) {
	t.on = on
	t.mode.Changed()
}

// weigh follows every change of state.
func (t *Tutor) weigh() {
	var none solitaire.Position
	p := t.mode.Position()
	if !t.on || t.mode.Show() != nil || !p.Allows(solitaire.Draw()) {
		p = none
	}
	if p == t.weighed {
		return
	}
	t.weighing.Stop()
	t.weighed = p
	t.draw = analysis.Turn{}
	t.warning = false
	if p == none {
		return
	}
	var verdict analysis.Turn
	t.weighing.Start(func(ctx context.Context) {
		verdict = analysis.Judge(ctx, p, []solitaire.Move{solitaire.Draw()})
	}, func() { t.draw = verdict })
}

// holdsBack reports whether the tutor warns of a move instead of letting it be made.
func (t *Tutor) holdsBack(m solitaire.Move) bool {
	if m != solitaire.Draw() || !t.draw.IsMistake() {
		return false
	}
	t.mode.Adviser.stop()
	t.mode.Witness(library.Advised)
	t.warning = true
	t.mode.Changed()
	return true
}

func (t *Tutor) withdraw() { t.warning = false }

// Warning reports whether the tutor is holding back a draw.
func (t *Tutor) Warning() bool { return t.warning }

// CostOfDraw is the share of the chance that the tutor thinks a draw would give away.
func (t *Tutor) CostOfDraw() float64 { return t.draw.Cost }

// DrawAnyway overrules the tutor.
func (t *Tutor) DrawAnyway() { t.mode.playWithSafeCards(solitaire.Draw()) }

// ShowInstead points out the tutor's better line, up to a draw. It waits for the player at the first move.
func (t *Tutor) ShowInstead() {
	line := t.draw.Better
	if last := len(line) - 1; line[last] == solitaire.Draw() {
		line = line[:last]
	}
	t.mode.Cancel()
	t.mode.ShowLine(mode.CoachsLine, line, t.mode.Adviser.playShown)
	if show := t.mode.Show(); show != nil {
		show.TogglePause()
	}
}
