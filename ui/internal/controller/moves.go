package controller

import (
	"errors"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

// Play makes the player's move.
func (c *Controller) Play(m solitaire.Move) {
	c.StopWatching()
	c.play(m)
}

// play makes moves up to the first that is refused.
func (c *Controller) play(moves ...solitaire.Move) {
	if !c.game.Started() && c.game.Aids() == 0 { // another window may have played the deal since it was laid out
		c.noteInsight(c.game)
	}
	var played []solitaire.Move
	var err error
	for _, m := range moves {
		if err = c.game.Play(m); err != nil {
			break
		}
		played = append(played, m)
	}
	if played != nil {
		c.wake()
		c.moved(Moved{played})
	}
	if errors.Is(err, play.ErrTooLong) {
		c.tell(GameTooLong)
	}
}

// Undo takes back the last move.
func (c *Controller) Undo() {
	if c.game.CanUndo() {
		c.StopWatching()
		c.game.Undo()
		c.wake()
		c.moved(Rewound{})
	}
}

// Redo plays the move that was undone last.
func (c *Controller) Redo() {
	if c.game.CanRedo() {
		c.Play(c.game.NextRedo())
	}
}

// SendUp plays every card that no row could still need.
func (c *Controller) SendUp() {
	var moves []solitaire.Move
	p := c.game.Position()
	for m, found := p.SafeMove(); found; m, found = p.SafeMove() {
		moves = append(moves, m)
		p, _ = p.Play(m)
	}
	if c.StopWatching(); moves == nil {
		c.tell(NothingToSend)
	}
	c.play(moves...)
}
