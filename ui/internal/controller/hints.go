package controller

import "diplomat/solitaire/coach"

// hinting is the state of the hint that was asked for.
type hinting struct {
	advice     *coach.Advice
	asking     bool
	typedAhead []func() // what was asked for while the coach thought
}

// Hint asks for the next move or, if one is pointed out, plays it.
func (c *Controller) Hint() {
	if c.hint.asking {
		c.hint.typedAhead = append(c.hint.typedAhead, c.Hint)
		return
	}
	if c.PlayHint() || c.game.Position().Won() {
		return
	}
	c.become(Thinking)
	c.hint.asking, c.tutor.warning = true, false
	c.advise(func(advice coach.Advice) {
		typedAhead := c.hint.typedAhead
		c.become(Idle)
		c.hint.advice = &advice
		for _, request := range typedAhead {
			request()
		}
	})
}

// PlayHint plays the hint, at once or when it comes, and reports whether there is one.
func (c *Controller) PlayHint() bool {
	switch {
	case c.hint.asking:
		c.hint.typedAhead = append(c.hint.typedAhead, func() { c.PlayHint() })
	case c.hint.advice != nil:
		c.playWithSafeCards(c.hint.advice.Move)
	default:
		return false
	}
	return true
}

// Advice returns the move that is being pointed out, if any.
func (c *Controller) Advice() *coach.Advice {
	if c.show != nil {
		return c.show.Advice()
	}
	return c.hint.advice
}

// Touch says that the player has turned to the table, which ends a hint, a warning or a show.
func (c *Controller) Touch() {
	if c.tutor.warning {
		c.ThinkAgain()
	} else if c.activity == Watching || c.hint.advice != nil || c.hint.asking {
		c.Cancel()
	}
}
