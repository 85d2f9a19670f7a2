package coach

import (
	"reflect"
	"slices"

	"diplomat/solitaire"
)

// shortened makes one move, or none, of any two for which the table at the end stays the same.
func (l line) shortened() line {
	for i := 0; i < len(l.moves); i++ {
		for j := i + 1; j < len(l.moves); j++ {
			if shorter, ok := l.merged(i, j); ok {
				l, j = shorter, i
			}
		}
	}
	return l
}

// merged tries two moves as one, made at the time of either.
func (l line) merged(i, j int) (line, bool) {
	var both []solitaire.Move
	switch first, second := l.moves[i], l.moves[j]; {
	case first.From.IsRow() && first.From == second.From && first.To.IsFoundation() && second.To.IsFoundation():
		both = []solitaire.Move{{From: first.From, To: first.To, Count: first.Count + second.Count}}
	case first.To != second.From || l.carried(i) != l.carried(j):
		return l, false
	case first.From != second.To:
		both = []solitaire.Move{{From: first.From, To: second.To, Count: second.Count}}
	}
	between, rest := l.moves[i+1:j], l.moves[j+1:]
	for _, moves := range [][]solitaire.Move{slices.Concat(both, between, rest), slices.Concat(between, both, rest)} {
		if other, ok := l.continued(i, moves); ok && alike(other.end(), l.end()) {
			return other, true
		}
	}
	return l, false
}

// continued plays other moves after the first n. A card goes up on whichever foundation takes it.
func (l line) continued(n int, moves []solitaire.Move) (line, bool) {
	other := l.upTo(n)
	for _, m := range moves {
		if m.To.IsFoundation() && !other.end().Allows(m) {
			m = other.end().MoveUp(m.From, m.Count)
		}
		if !other.add(m) {
			return l, false
		}
	}
	return other, true
}

// alike ignores which twin is which, and the order of a suit's two foundations.
func alike(a, b solitaire.Position) bool {
	views := [...]solitaire.View{a.View(), b.View()}
	views[0].Foundations = views[1].Foundations // they hold the cards that are nowhere else
	return reflect.DeepEqual(views[0], views[1])
}

// purposeful leaves out the moves for which no reason can be given, where the others can do without them.
func (l line) purposeful() line {
	for i := len(l.moves) - 1; i >= 0; i-- {
		if l.advice(i).Reason.Gain == Rearranges {
			if other, ok := l.continued(i, l.moves[i+1:]); ok && hidden(other.end()) == hidden(l.end()) && other.end().Won() == l.end().Won() {
				l = other
			}
		}
	}
	return l
}
