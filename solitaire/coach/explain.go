package coach

import (
	"slices"

	"diplomat/solitaire"
)

// Advice is a move and why to make it.
type Advice struct {
	Move   solitaire.Move
	Reason Reason
	// Card is the deepest that the move takes, as a View shows it. It is zero for a draw.
	Card solitaire.Card
	// Aim is zero unless the reason is a later one.
	Aim Aim
}

// Aim says where the card of a later [Reason] lies before the advised move.
type Aim struct {
	Pile  solitaire.Pile
	Depth int // 1 is the top card
	Away  int // moves after the advised one; 1 is the next
}

// Explain gives the reason for each move of a line. It stops before an illegal
// move, and after one that shows an unknown card.
func Explain(v solitaire.View, line []solitaire.Move) []Advice {
	p, err := v.StandIn()
	if err != nil {
		return nil
	}
	return follow(p, line).explain()
}

func (l line) explain() []Advice {
	all := make([]Advice, len(l.moves))
	for i := range all {
		all[i] = l.advice(i)
	}
	return all
}

// advice gives a plain gain as it is, and else the first of the weightiest gains that the move has or prepares.
func (l line) advice(i int) Advice {
	a := Advice{Move: l.moves[i], Reason: Reason{Gain: Draws}}
	if a.Move == solitaire.Draw() {
		return a
	}
	own, card := l.gain(i)
	a.Card, a.Reason = l.carried(i).Face(), Reason{Gain: own, Rank: card.Rank(), Suit: card.Suit()}
	if own <= JoinsSuit {
		return a
	}
	for _, j := range l.prepared(i) {
		gain, card := l.gain(j)
		if gain.weight() <= a.Reason.Gain.weight() {
			continue
		}
		if l.withinReach(l.tables[i], j) { // all that the detour adds is the suit, if that
			if gain >= JoinsSuit || a.Reason.Gain == JoinsSuit || !joinsSuit(l.tables[j], l.moves[j]) {
				continue
			}
			gain = JoinsSuit
		}
		putsBack := card == l.carried(i) && (gain != GoesUp || a.Move.From.IsFoundation())
		if !putsBack && l.improvesOn(l.tables[i], j, gain, card) {
			a.Reason = Reason{Gain: gain, Rank: card.Rank(), Suit: card.Suit(), Later: true}
			a.Aim = locate(l.tables[i], card)
			a.Aim.Away = j - i
		}
	}
	return a
}

// improvesOn reports whether a gain of move j is one on an earlier table, and does not only
// make good what came between.
func (l line) improvesOn(earlier solitaire.Position, j int, gain Gain, card solitaire.Card) bool {
	p, m, was := l.tables[j], l.moves[j], locate(earlier, card)
	switch gain {
	case GoesUp:
		return p.Len(m.To)+m.Count > earlier.Len(m.To)
	case JoinsSuit:
		return !was.Pile.IsRow() || !hasSuit(earlier, was.Pile, was.Depth+1, card.Suit())
	}
	return was.Pile == m.From && p.Len(m.From)-m.Count < earlier.Len(m.From)
}

// withinReach reports whether one move on an earlier table has the gain of move j, at no greater cost in empty rows.
func (l line) withinReach(earlier solitaire.Position, j int) bool {
	gain, card := l.gain(j)
	from, spent := locate(earlier, card).Pile, l.tables[j].EmptyRows()-l.tables[j+1].EmptyRows()
	return slices.ContainsFunc(earlier.LegalMoves(), func(m solitaire.Move) bool {
		if m.From != from {
			return false
		}
		now := follow(earlier, []solitaire.Move{m})
		g, c := now.gain(0)
		return g == gain && c == card && earlier.EmptyRows()-now.end().EmptyRows() <= spent
	})
}

// purposeful leaves out the moves for which no reason can be given, where the others can do without them.
func (l line) purposeful() line {
	for i := len(l.moves) - 1; i >= 0; i-- {
		if l.advice(i).Reason.Gain == Rearranges {
			other := follow(l.tables[0], slices.Concat(l.moves[:i], l.moves[i+1:]))
			sameEnd := hidden(other.end()) == hidden(l.end()) && other.end().Won() == l.end().Won()
			if len(other.moves) == len(l.moves)-1 && sameEnd {
				l = other
			}
		}
	}
	return l
}

// prepared returns the later moves that could not be made without move i.
func (l line) prepared(i int) (later []int) {
	without := follow(l.tables[i], nil)
	for j := i + 1; j < len(l.moves) && l.moves[j] != solitaire.Draw(); j++ {
		m, p := l.moves[j], without.end()
		if !p.Allows(m) || p.FromTop(m.From, m.Count) != l.carried(j) || !without.add(m) {
			later = append(later, j)
		}
	}
	return later
}

func locate(p solitaire.Position, card solitaire.Card) Aim {
	for pile := solitaire.Row(0); ; pile++ {
		if i := slices.Index(p.Cards(pile), card); i >= 0 {
			return Aim{Pile: pile, Depth: p.Len(pile) - i}
		}
	}
}
