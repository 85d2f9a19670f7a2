package table

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/ui/internal/words"
)

// search is the foundations whose next cards are lit up. The zero value is no search.
type search [solitaire.NumRows]bool

func (s search) isOn() bool { return s != search{} }

// wants reports whether one of the foundations needs a card next.
func (s search) wants(p *solitaire.Position, card solitaire.Card) bool {
	for i, asked := range s {
		foundation := solitaire.Foundation(i)
		if asked && card.Suit() == foundation.Suit() && int(card.Rank()) == p.Len(foundation)+1 {
			return true
		}
	}
	return false
}

// found looks only at the face-up cards of the rows and the waste, so it tells nothing that the player has not seen.
func (s search) found(p *solitaire.Position) (found []location) {
	for pile := range solitaire.Stock {
		if pile.IsFoundation() {
			continue
		}
		for index, card := range p.Cards(pile) {
			if index >= p.FaceDown(pile) && s.wants(p, card) {
				found = append(found, location{pile, index})
			}
		}
	}
	return found
}

// FindCards lights up the face-up cards that any foundation needs next, or puts the lights out again.
func (t *Table) FindCards() {
	wasOn := t.hand.search.isOn()
	t.catchUp()
	t.letGo()
	if !wasOn {
		var all search
		for i := range all {
			all[i] = true
		}
		t.find(all)
	}
	t.update()
}

// holdFoundation lights up the cards that a foundation needs. It leaves a slow tap alone wherever that has a
// meaning: as the end of a move or of a hint, or, the second time, as the start of taking a card back.
func (t *Table) holdFoundation(foundation solitaire.Pile) {
	marked := t.hand.held.count > 0 && !t.hand.dragging
	hinted := t.offer.hint.Move
	inHint := t.offer.hint.Offered && (hinted.To == foundation || hinted.From == foundation)
	if marked || inHint || t.position.Len(foundation) == int(solitaire.King) {
		return
	}
	var one search
	one[foundation.Index()] = true
	again := t.hand.search == one
	t.abandon()
	if !again {
		t.find(one)
		t.hand.searchIsHeld = true
	}
	t.update()
}

// find begins a search, and spreads the waste if a card that is found lies too deep for the lane.
func (t *Table) find(s search) {
	older := t.position.Len(solitaire.Waste) - 1
	unlisted := older - t.layout.listed(older)
	t.hand.search = s
	t.hand.spread = slices.ContainsFunc(s.found(&t.position), func(at location) bool {
		return at.pile == solitaire.Waste && at.index < unlisted
	})
	t.tell(t.searchInWords())
}

func (t *Table) searchInWords() string {
	w := t.options.Words
	s := t.hand.search
	found := len(s.found(&t.position))
	first := slices.Index(s[:], true)
	several := slices.Contains(s[first+1:], true)
	switch {
	case several && found == 0:
		return w.Get("find.none")
	case several:
		return w.Get("find.all")
	}
	var wanted solitaire.Card
	for !s.wants(&t.position, wanted) { // It ends, since a full foundation is never searched for alone.
		wanted++
	}
	card := words.With{"Card": w.Card(wanted)}
	if found == 0 {
		return w.Fill("find.unseen", card)
	}
	return w.Fill("find.lit", card)
}
