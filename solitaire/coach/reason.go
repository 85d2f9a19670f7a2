package coach

import (
	"slices"

	"diplomat/solitaire"
)

// Gain is what a move achieves.
type Gain uint8

// The gains. A move that has several is credited with the first, Rearranges aside.
// Each concerns the deepest card that is moved, unless it says otherwise.
const (
	TurnsCard      Gain = iota // uncovers a face-down card
	EmptiesRow                 // leaves one more row empty
	GoesUp                     // puts a card on a foundation
	SavesFromWaste             // takes a card off the waste while draws could still bury it
	ClearsWaste                // takes a card off the waste after the last draw
	JoinsSuit                  // lays a card on its own suit, which it was not on
	Draws                      // nothing else was worth more
	Rearranges                 // no gain, now or later in the plan
	Uncovers                   // bares the card concerned, which a foundation needs next or next but one
	MakesPlace                 // ends a row in the card concerned, whose rank ended none; or takes it back
	Digs                       // takes cards off face-down ones, to a row that has none
	Unmixes                    // leaves a mixed row with one suit, ending in the card concerned
	Isolates                   // leaves the card concerned as the only one face up in a row that was mixed
)

// weight says how good a purpose a gain is for the moves that prepare it.
func (g Gain) weight() int {
	switch {
	case g < JoinsSuit:
		return 3
	case g == JoinsSuit:
		return 2
	case g > Rearranges:
		return 1
	}
	return 0
}

// Reason is the gain of a move or, if Later is set, of one that needs it.
type Reason struct {
	Gain  Gain
	Rank  solitaire.Rank // of the card that the gain concerns
	Later bool
	Suit  solitaire.Suit // of that card
}

// gain returns what a move other than a draw achieves by itself, and the card that this concerns.
func (l line) gain(i int) (Gain, solitaire.Card) {
	p, m, card := l.tables[i], l.moves[i], l.carried(i)
	switch cleared := m.From.IsRow() && m.Count == p.Available(m.From); {
	case cleared && p.FaceDown(m.From) > 0:
		return TurnsCard, card
	case cleared && (m.To.IsFoundation() || p.Len(m.To) > 0):
		return EmptiesRow, card
	case m.To.IsFoundation():
		return GoesUp, card
	case m.From == solitaire.Waste && p.Len(solitaire.Stock) > 0:
		return SavesFromWaste, card
	case m.From == solitaire.Waste:
		return ClearsWaste, card
	case m.From.IsFoundation() && card.Rank() > solitaire.Ace:
		return MakesPlace, card
	case cleared || m.From.IsFoundation():
		return Rearranges, card
	case joinsSuit(p, m):
		return JoinsSuit, card
	}
	return smallGain(p, m)
}

func joinsSuit(p solitaire.Position, m solitaire.Move) bool {
	suit := p.FromTop(m.From, m.Count).Suit()
	return m.To.IsRow() && hasSuit(p, m.To, 1, suit) && !hasSuit(p, m.From, m.Count+1, suit)
}

// hasSuit reports whether a card of a suit lies face up at a depth in a row.
func hasSuit(p solitaire.Position, row solitaire.Pile, depth int, suit solitaire.Suit) bool {
	return p.Available(row) >= depth && p.FromTop(row, depth).Suit() == suit
}

// smallGain is for a move of part of a run to another row.
func smallGain(p solitaire.Position, m solitaire.Move) (Gain, solitaire.Card) {
	bared, run := p.FromTop(m.From, m.Count+1), p.Cards(m.From)[p.FaceDown(m.From):]
	var soonUp, rankShows bool
	for i := range solitaire.NumRows {
		f, row := solitaire.Foundation(i), solitaire.Row(i)
		wait := int(bared.Rank()) - p.Len(f)
		soonUp = soonUp || f.Suit() == bared.Suit() && (wait == 1 || wait == 2)
		rankShows = rankShows || p.Len(row) > 0 && p.FromTop(row, 1).Rank() == bared.Rank()
	}
	otherSuit := func(card solitaire.Card) bool { return card.Suit() != bared.Suit() }
	switch {
	case soonUp:
		return Uncovers, bared
	case !rankShows:
		return MakesPlace, bared
	case p.FaceDown(m.From) > 0 && p.FaceDown(m.To) == 0:
		return Digs, p.FromTop(m.From, m.Count)
	case slices.ContainsFunc(run, otherSuit) && len(run) == m.Count+1:
		return Isolates, bared
	case slices.ContainsFunc(run, otherSuit) && !slices.ContainsFunc(run[:len(run)-m.Count], otherSuit):
		return Unmixes, bared
	}
	return Rearranges, p.FromTop(m.From, m.Count)
}
