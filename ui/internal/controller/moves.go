package controller

import (
	"errors"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

// Play makes the player's move, and then sends safe cards up if [Controller.SendsUp] is set.
func (c *Controller) Play(m solitaire.Move) {
	if !c.objects(m) {
		c.playWithSafeCards(m)
	}
}

func (c *Controller) playWithSafeCards(m solitaire.Move) {
	c.StopWatching()
	moves := []solitaire.Move{m}
	if next, err := c.game.Position().Play(m); err == nil && c.SendsUp {
		moves = append(moves, safeLine(next, takenBack(append(c.game.Positions(), next), append(c.game.Record().Moves, m)))...)
	}
	c.play(moves...)
}

// takenBack returns the faces of the cards that the player has taken from a foundation and not moved since.
func takenBack(positions []solitaire.Position, moves []solitaire.Move) (faces []solitaire.Card) {
	cards := map[solitaire.Card]bool{}
	for i, m := range moves {
		for n := 1; n <= m.Count; n++ {
			cards[positions[i].FromTop(m.From, n)] = m.From.IsFoundation()
		}
	}
	for card, back := range cards {
		if back {
			faces = append(faces, card.Face())
		}
	}
	return faces
}

// safeLine sends up every card that no row could still need, but for those with a kept face.
func safeLine(p solitaire.Position, kept []solitaire.Card) []solitaire.Move {
	for m := range p.SafeMoves() {
		if !slices.Contains(kept, p.FromTop(m.From, 1).Face()) {
			next, _ := p.Play(m)
			return append([]solitaire.Move{m}, safeLine(next, kept)...)
		}
	}
	return nil
}

// play makes moves up to the first that is refused.
func (c *Controller) play(moves ...solitaire.Move) {
	if !c.game.Started() {
		if c.game.Aids() == 0 { // another window may have played the deal since it was laid out
			c.noteInsight(c.game)
		}
		c.lookAhead(c.game.Seed())
	}
	if c.tutor.on && len(moves) > 0 {
		c.game.Note(play.Hint)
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

// CanUndo reports whether there is a move to take back.
func (c *Controller) CanUndo() bool { return c.game.CanUndo() }

// Undo takes back the last move, with the cards that went up by themselves after it.
func (c *Controller) Undo() {
	if !c.game.CanUndo() {
		return
	}
	if c.StopWatching(); c.wasReviewed() {
		c.game.Note(play.Hint)
	}
	c.game.Undo()
	for c.game.CanUndo() && c.goesByItself(c.game.NextRedo()) {
		c.game.UndoAlso()
	}
	c.wake()
	c.moved(Rewound{})
}

// goesByItself is derived from the game, so that undo does the same after a relaunch.
func (c *Controller) goesByItself(m solitaire.Move) bool {
	if !c.SendsUp {
		return false
	}
	line := safeLine(c.game.Position(), takenBack(c.game.Positions(), c.game.Record().Moves))
	return len(line) > 0 && line[0] == m
}

// Redo gives back exactly what the last undo took, whatever the settings have become since.
func (c *Controller) Redo() {
	if c.game.CanRedo() {
		c.StopWatching()
		c.play(c.game.NextRedos()...)
	}
}

// SendUp plays every card that no row could still need.
func (c *Controller) SendUp() {
	moves := safeLine(c.game.Position(), nil)
	if c.StopWatching(); moves == nil {
		c.tell(NothingToSend)
	}
	c.play(moves...)
}
