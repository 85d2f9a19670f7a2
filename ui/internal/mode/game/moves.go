package game

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
)

// Play implements [mode.Mode].
func (m *Mode) Play(move solitaire.Move) {
	m.Tutor.considerOffer(move)
	m.playWithSafeCards(move)
}

// playWithSafeCards makes the player's move, and then sends safe cards up if [Mode.SendsUp] is set.
func (m *Mode) playWithSafeCards(move solitaire.Move) {
	moves := []solitaire.Move{move}
	next, err := m.Position().Play(move)
	if err == nil && m.SendsUp {
		staying := takenBack(m.game.Positions(), append(m.game.Record().Moves, move))
		moves = append(moves, mode.SafeLine(next, staying)...)
	}
	m.Tutor.submit(moves)
}

// takenBack returns the faces of the cards that the player has taken from a foundation and not moved since.
// The positions are those before each move.
func takenBack(positions []solitaire.Position, moves []solitaire.Move) (faces []solitaire.Card) {
	isBack := map[solitaire.Card]bool{}
	for i, move := range moves {
		for depth := 1; depth <= move.Count; depth++ {
			isBack[positions[i].FromTop(move.From, depth)] = move.From.IsFoundation()
		}
	}
	for card, back := range isBack {
		if back {
			faces = append(faces, card.Face())
		}
	}
	return faces
}

// play makes moves for the player or for the coach.
func (m *Mode) play(moves ...solitaire.Move) {
	if !m.game.Started() {
		m.Library.Witness(library.FirstMove, m.game)
	}
	if m.Tutor.IsOn() {
		m.Library.Witness(library.Advised, m.game)
	}
	if moves[0] != solitaire.Draw() {
		m.Tutor.forgetDraws()
	}
	m.Library.Progress.KeepDay(m.Work.WallClock())
	m.wake()
	m.Make(moves...)
}

// wake follows a move, which proves that the player is here whatever the system has said.
func (m *Mode) wake() {
	m.Clock.wake()
	m.Dealer.newcomer = false
}

// undo takes back the last move, with the cards that went up by themselves after it.
func (m *Mode) undo() {
	m.Guidance.retire(UndoTip)
	m.Tutor.forgetDraws()
	m.Adviser.Stop()
	m.Library.Witness(library.Undone, m.game)
	m.game.Undo()
	for m.game.CanUndo() && m.goesByItself(m.game.NextRedo()) {
		m.game.UndoAlso()
	}
	m.wake()
	m.Follow(m.game, mode.Rewound{})
}

// goesByItself is derived from the game, so that undo does the same after a relaunch.
func (m *Mode) goesByItself(move solitaire.Move) bool {
	if !m.SendsUp {
		return false
	}
	line := mode.SafeLine(m.Position(), takenBack(m.game.Positions(), m.game.Record().Moves))
	return slices.Index(line, move) == 0
}

// redo gives back exactly what the last undo took, whatever the settings have become since.
func (m *Mode) redo() {
	m.Adviser.Stop()
	m.play(m.game.NextRedos()...)
}

// sendUp plays every card that no row could still need.
func (m *Mode) sendUp() {
	m.Cancel()
	moves := mode.SafeLine(m.Position(), nil)
	if moves == nil {
		m.Tell(mode.NothingToSend)
		return
	}
	m.Guidance.retire(SendUpTip)
	m.Tutor.submit(moves)
}
