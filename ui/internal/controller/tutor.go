package controller

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
)

// tutor weighs a draw as soon as the table changes, so that no tap has to wait for it.
type tutor struct {
	on       bool
	weighing task
	weighed  solitaire.Position
	draw     analysis.Turn // zero until it is weighed
	warning  bool
}

// SetTutor turns the tutor on or off. A game counts as helped from its first move with it.
func (c *Controller) SetTutor(on bool) {
	if on != c.tutor.on {
		c.tutor.on = on
		c.weighDraw()
		c.changed()
	}
}

func (c *Controller) weighDraw() {
	t, p := &c.tutor, c.game.Position()
	if !t.on || c.activity == Watching || !p.Allows(solitaire.Draw()) {
		p = solitaire.Position{}
	}
	if p == t.weighed {
		return
	}
	t.weighing.stop()
	if t.weighed, t.draw, t.warning = p, (analysis.Turn{}), false; p == (solitaire.Position{}) {
		return
	}
	var verdict analysis.Turn
	t.weighing.start(c.loop, func(ctx context.Context) { verdict = analysis.Judge(ctx, p, []solitaire.Move{solitaire.Draw()}) }, func() { t.draw = verdict })
}

// objects reports whether the tutor holds a move back.
func (c *Controller) objects(m solitaire.Move) bool {
	if m != solitaire.Draw() || !c.tutor.draw.IsMistake() {
		return false
	}
	c.become(Idle)
	c.noteHelp()
	c.tutor.warning = true
	c.changed()
	return true
}

// Warning reports whether the tutor is holding back a draw.
func (c *Controller) Warning() bool { return c.tutor.warning }

// CostOfDraw is the share of the chance that the tutor thinks a draw would give away.
func (c *Controller) CostOfDraw() float64 { return c.tutor.draw.Cost }

// ThinkAgain drops the draw.
func (c *Controller) ThinkAgain() {
	c.tutor.warning = false
	c.changed()
}

// DrawAnyway overrules the tutor.
func (c *Controller) DrawAnyway() { c.playWithSafeCards(solitaire.Draw()) }

// ShowInstead points out the tutor's better line, up to a draw. It waits for the player at the first move.
func (c *Controller) ShowInstead() {
	line := c.tutor.draw.Better
	if last := len(line) - 1; line[last] == solitaire.Draw() {
		line = line[:last]
	}
	c.tutor.warning = false
	c.watch(explained(c.game.Position(), line, c.Cancel))
	if c.show != nil {
		c.show.TogglePause()
	}
}
