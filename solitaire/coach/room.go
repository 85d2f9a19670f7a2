package coach

import "diplomat/solitaire"

// Room is what the rows keep for the cards to come, and so the reason for a draw.
type Room struct {
	EmptyRows int
	// Takes says, by rank, whether a card in a row has a place for it.
	Takes [solitaire.King + 1]bool
	// Waste is the waste's top card, as a View shows it. It Waits if a card in a row would take it.
	Waste solitaire.Card
	Waits bool
}

func roomOf(p solitaire.Position) Room {
	room := Room{EmptyRows: p.EmptyRows()}
	for row := range solitaire.Pile(solitaire.NumRows) {
		if p.Len(row) == 0 || p.FromTop(row, 1).Rank() == solitaire.Ace {
			continue
		}
		room.Takes[p.FromTop(row, 1).Rank()-1] = true
		if p.Allows(solitaire.Move{From: solitaire.Waste, To: row, Count: 1}) {
			room.Waste, room.Waits = p.FromTop(solitaire.Waste, 1).Face(), true
		}
	}
	return room
}
