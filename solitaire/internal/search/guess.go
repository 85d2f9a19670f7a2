package search

import "diplomat/solitaire"

// Pause is a table at the end of a turn, just before the unknown card shows.
type Pause struct {
	Deal  *Deal
	Board Board
}

// PauseAfter packs a view and plays a turn's last move, which must be legal.
func PauseAfter(v solitaire.View, last solitaire.Move) Pause {
	d, b := Seen(v)
	if last != solitaire.Draw() {
		d.play(&b, move{last.From, last.To, uint8(last.Count)})
	}
	return Pause{d, b}
}

// Guess is a game that goes on from a pause, with a guess at the unknown cards.
type Guess struct {
	// Blind is the deal for a search, which must not see the face-down cards.
	Blind *Deal
	known Deal
}

// Guess lays out the unseen cards: the stock from its next card, then the rows'.
func (p Pause) Guess(unseen []solitaire.Card) Guess {
	d, stock := *p.Deal, p.Board.Stock()
	for i, card := range unseen[:stock] {
		d.talon[d.size-stock+i] = faceOf(card)
	}
	unseen = unseen[stock:]
	for i, r := range p.Board.rows {
		for j := range r.down() {
			d.down[i][j], unseen = faceOf(unseen[0]), unseen[1:]
		}
	}
	return Guess{d.blind(), d}
}

// Reveal shows the card that a plan ended for.
func (g *Guess) Reveal(b *Board) { g.known.reveal(b) }
