package solitaire

import "slices"

// Position is the whole table and its two counters.
type Position struct {
	// cards holds the piles end to end, each bottom card first. Moves only
	// permute it, so no card can be lost or doubled.
	cards       [NumCards]Card
	start       [NumPiles + 1]uint8
	down        [NumRows]uint8
	moves       int
	singleMoves int
}

func arrange(piles [NumPiles][]Card) Position {
	var p Position
	for i, pile := range piles {
		p.start[i+1] = p.start[i] + uint8(copy(p.cards[p.start[i]:], pile))
	}
	return p
}

// Cards returns a copy of a pile, bottom card first, face-down cards included.
func (p Position) Cards(pile Pile) []Card { return p.cards[p.start[pile]:p.start[pile+1]] }

// Len returns the number of cards in a pile.
func (p Position) Len(pile Pile) int { return int(p.start[pile+1] - p.start[pile]) }

// FaceDown returns the number of face-down cards at the bottom of a pile.
func (p Position) FaceDown(pile Pile) int {
	switch {
	case pile.IsRow():
		return int(p.down[pile])
	case pile == Stock:
		return p.Len(Stock)
	}
	return 0
}

// Available returns how many cards a player can take hold of: all face-up
// cards of a row, which always form a run, or the top card of another pile.
func (p Position) Available(pile Pile) int {
	if pile.IsRow() {
		return p.Len(pile) - p.FaceDown(pile)
	}
	return min(p.Len(pile), 1)
}

// FromTop returns the nth card from the top of a pile; the top card is 1.
// The pile must hold that many.
func (p Position) FromTop(pile Pile, n int) Card { return p.cards[int(p.start[pile+1])-n] }

// Find returns a card's pile, and its index there from the bottom.
func (p Position) Find(card Card) (pile Pile, index int) {
	at := slices.Index(p.cards[:], card)
	for int(p.start[pile+1]) <= at {
		pile++
	}
	return pile, at - int(p.start[pile])
}

// EmptyRows returns the number of rows without cards.
func (p Position) EmptyRows() int {
	empty := 0
	for row := range Pile(NumRows) {
		if p.Len(row) == 0 {
			empty++
		}
	}
	return empty
}

// Moves counts what the player did.
func (p Position) Moves() int { return p.moves }

// SingleMoves counts the cards' real journeys, automatic ones too.
func (p Position) SingleMoves() int { return p.singleMoves }

// Hidden returns the number of cards that lie face down, in the rows and in the stock.
func (p Position) Hidden() (cards int) {
	for pile := range Pile(NumPiles) {
		cards += p.FaceDown(pile)
	}
	return cards
}

// SameCards reports whether two positions differ in nothing but their counters.
func (p Position) SameCards(other Position) bool {
	return p.cards == other.cards && p.start == other.start && p.down == other.down
}

// CardsUp returns the number of cards on the foundations.
func (p Position) CardsUp() int { return int(p.start[Waste] - p.start[NumRows]) }

// Won reports whether every card is on the foundations.
func (p Position) Won() bool { return p.start[Waste]-p.start[NumRows] == NumCards }

// carry takes the top card of one pile to another, with no questions asked.
func (p *Position) carry(from, to Pile) {
	source, target := p.start[from+1]-1, p.start[to+1]
	card := p.cards[source]
	if from < to {
		copy(p.cards[source:], p.cards[source+1:target])
		p.cards[target-1] = card
		for pile := from; pile < to; pile++ {
			p.start[pile+1]--
		}
		return
	}
	copy(p.cards[target+1:], p.cards[target:source])
	p.cards[target] = card
	for pile := to; pile < from; pile++ {
		p.start[pile+1]++
	}
}

func (p Position) allSeen() bool { return p.Len(Stock) == 0 && slices.Max(p.down[:]) == 0 }
