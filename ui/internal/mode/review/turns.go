package review

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/ui/internal/mode"
)

// Turns returns the turns that are analysed so far, and whether those are all.
func (m *Mode) Turns() (turns []analysis.Turn, all bool) { return m.turns, m.analysed }

// Turn returns the turn that the next move belongs to, if it is analysed.
func (m *Mode) Turn() (analysis.Turn, bool) {
	for _, turn := range slices.Backward(m.turns) {
		if turn.Move <= m.At() {
			return turn, m.At() < turn.End || m.analysed
		}
	}
	return analysis.Turn{}, false
}

// CardAfter returns the unknown card that a turn brought to light, if it was finished.
func (m *Mode) CardAfter(turn analysis.Turn) (solitaire.Card, bool) {
	before := m.After(turn.Move)
	after := m.After(turn.End)
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if hidden := after.FaceDown(pile); hidden < before.FaceDown(pile) {
			return before.Cards(pile)[hidden], true
		}
	}
	return 0, false
}

// Fork returns the move at which a mistake or a slip leaves its better line, and the rest of that line.
// Of any other turn it returns the move that ends it. A run that was moved card by card does not leave the line.
func (m *Mode) Fork(turn analysis.Turn) (move int, better []solitaire.Move) {
	last := max(turn.End-1, turn.Move)
	if turn.Passes() {
		return last, nil
	}
	move = turn.Move
	for better = turn.Better; len(better) > 1; better = better[1:] {
		from := m.After(move)
		reached, _ := from.Play(better[0])
		next := move + 1
		if next <= last && !sameCards(m.After(next), reached) {
			next = move + reached.SingleMoves() - from.SingleMoves()
		}
		if next > last || !sameCards(m.After(next), reached) {
			break
		}
		move = next
	}
	return move, better
}

func sameCards(a, b solitaire.Position) bool {
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if !slices.Equal(a.Cards(pile), b.Cards(pile)) {
			return false
		}
	}
	return true
}

// pointAtBetterMove does so if the table stands where a mistake is made.
func (m *Mode) pointAtBetterMove() {
	if m.side != nil || m.Show() != nil {
		return
	}
	turn, _ := m.Turn()
	if move, better := m.Fork(turn); move == m.At() && len(better) > 0 {
		m.PointAtFirst(mode.BetterLine, better...)
	}
}

// mistakes lists the moves at which the mistakes are made, in order.
func (m *Mode) mistakes() (moves []int) {
	for _, turn := range m.turns {
		if turn.IsMistake() {
			move, _ := m.Fork(turn)
			moves = append(moves, move)
		}
	}
	return moves
}

func (m *Mode) mistakeAfter(at int) (move int, found bool) {
	for _, move := range m.mistakes() {
		if move > at {
			return move, true
		}
	}
	return 0, false
}

func (m *Mode) mistakeBefore(at int) (move int, found bool) {
	for _, move := range slices.Backward(m.mistakes()) {
		if move < at {
			return move, true
		}
	}
	return 0, false
}
