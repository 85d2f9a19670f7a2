package coach

import (
	"slices"

	"diplomat/solitaire"
)

// Gain is what a move achieves.
type Gain uint8

// The gains. A move that has several is credited with the first.
const (
	TurnsCard      Gain = iota // uncovers a face-down card
	EmptiesRow                 // leaves one more row empty
	GoesUp                     // puts a card on a foundation
	SavesFromWaste             // takes a card off the waste while draws could still bury it
	ClearsWaste                // takes a card off the waste after the last draw
	JoinsSuit                  // lays a card on its own suit, which it was not on
	Draws                      // nothing else was worth more
	Rearranges                 // none of these, now or later in the plan
)

// Reason is the gain of a move or, if Later is set, of one that it leads up to.
type Reason struct {
	Gain  Gain
	Rank  solitaire.Rank // of the card that the gain concerns
	Later bool
}

// explain gives each move of a plan its table and its reason.
func explain(v solitaire.View, moves []solitaire.Move) []step {
	plan := make([]step, len(moves))
	for i, m := range moves {
		plan[i] = step{view: v, advice: Advice{Move: m, Reason: Reason{Gain: Draws}}}
		if m != solitaire.Draw() {
			plan[i].advice.Reason, v = gain(v, m), after(v, m)
		}
	}
	for i := len(plan) - 2; i >= 0; i-- {
		if next := plan[i+1].advice.Reason; plan[i].advice.Reason.Gain == Rearranges && next.Gain < Draws {
			next.Later = true
			plan[i].advice.Reason = next
		}
	}
	return plan
}

// pile returns the face-up cards of a pile.
func pile(v solitaire.View, p solitaire.Pile) (cards []solitaire.Card) {
	switch {
	case p.IsRow():
		return v.Rows[p].Up
	case p.IsFoundation():
		for height := range v.Foundations[p.Index()] {
			cards = append(cards, solitaire.Card(int(p.Suit())*int(solitaire.King)+height))
		}
		return cards
	}
	return v.Waste
}

func gain(v solitaire.View, m solitaire.Move) Reason {
	from, to := pile(v, m.From), pile(v, m.To)
	left, card := from[:len(from)-m.Count], from[len(from)-m.Count]
	onOwnSuit := func(under []solitaire.Card) bool { return len(under) > 0 && under[len(under)-1].Suit() == card.Suit() }
	reason := Reason{Gain: Rearranges, Rank: card.Rank()}
	switch cleared := m.From.IsRow() && len(left) == 0; {
	case cleared && v.Rows[m.From].Down > 0:
		reason.Gain = TurnsCard
	case cleared && (m.To.IsFoundation() || len(to) > 0):
		reason.Gain = EmptiesRow
	case m.To.IsFoundation():
		reason.Gain = GoesUp
	case m.From == solitaire.Waste && v.Stock > 0:
		reason.Gain = SavesFromWaste
	case m.From == solitaire.Waste:
		reason.Gain = ClearsWaste
	case m.From.IsRow() && onOwnSuit(to) && !onOwnSuit(left):
		reason.Gain = JoinsSuit
	}
	return reason
}

// after returns the view after a move, short of any card that it brings to light.
func after(v solitaire.View, m solitaire.Move) solitaire.View {
	set := func(p solitaire.Pile, cards []solitaire.Card) {
		switch cards = append([]solitaire.Card(nil), cards...); { // nil if empty, as in a real view
		case p.IsRow():
			v.Rows[p].Up = cards
		case p.IsFoundation():
			v.Foundations[p.Index()] = len(cards)
		default:
			v.Waste = cards
		}
	}
	from := pile(v, m.From)
	set(m.To, slices.Concat(pile(v, m.To), from[len(from)-m.Count:]))
	set(m.From, from[:len(from)-m.Count])
	return v
}
