package coach

import "diplomat/solitaire"

// Room is what the rows keep for the cards to come, and so the reason for a draw.
type Room struct {
	EmptyRows int
	// Takes says, by rank, whether a card in a row has a place for it.
	Takes [solitaire.King + 1]bool
	// Buried is the waste's top card, as a View shows it, if a card in a row would take it.
	Buried solitaire.Card
	Fit    Fit
}

// Fit is the best place that a card in a row has for the waste's top card.
type Fit uint8

// The fits.
const (
	NoFit Fit = iota
	OtherSuit
	OwnSuit
)

func roomOf(p solitaire.Position) Room {
	room := Room{EmptyRows: p.EmptyRows()}
	for row := range solitaire.Pile(solitaire.NumRows) {
		if p.Len(row) == 0 || p.FromTop(row, 1).Rank() == solitaire.Ace {
			continue
		}
		room.Takes[p.FromTop(row, 1).Rank()-1] = true
		if p.Allows(solitaire.Move{From: solitaire.Waste, To: row, Count: 1}) {
			room.Buried, room.Fit = p.FromTop(solitaire.Waste, 1).Face(), max(room.Fit, OtherSuit)
			if hasSuit(p, row, 1, room.Buried.Suit()) {
				room.Fit = OwnSuit
			}
		}
	}
	return room
}
