package spoken

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/ui/internal/words"
)

// Pile says what lies in a pile and can be played. A row is said as a run, and what it covers.
func (t Table) Pile(pile solitaire.Pile) string {
	if !pile.IsRow() || t.position.Len(pile) == 0 {
		return Sentences(t.Top(pile))
	}
	return Sentences(t.holds(pile, t.run(t.faceUp(pile))), t.faceDown(pile))
}

// Rows says all eight as runs.
func (t Table) Rows() string {
	var rows []string
	for i := range solitaire.NumRows {
		rows = append(rows, t.Pile(solitaire.Row(i)))
	}
	return Sentences(rows...)
}

// RowWithSuits names each card of a row, the open one first.
func (t Table) RowWithSuits(row solitaire.Pile) string {
	if t.position.Len(row) == 0 {
		return t.Pile(row)
	}
	return Sentences(t.holds(row, t.fromTheTop(t.faceUp(row))), t.faceDown(row))
}

func (t Table) faceDown(row solitaire.Pile) string {
	if t.position.FaceDown(row) == 0 {
		return ""
	}
	return t.words.Count("speech.face_down", t.position.FaceDown(row))
}

// Tops says the top card of each row, and of the waste.
func (t Table) Tops() string {
	var tops []string
	for i := range solitaire.NumRows {
		tops = append(tops, t.Top(solitaire.Row(i)))
	}
	return Sentences(append(tops, t.Top(solitaire.Waste))...)
}

// Waste names all its cards from the top, and then the sizes of the waste and the stock.
func (t Table) Waste() string {
	cards := t.faceUp(solitaire.Waste)
	if len(cards) == 0 {
		return Sentences(t.Top(solitaire.Waste), t.Top(solitaire.Stock))
	}
	size := t.holds(solitaire.Waste, t.words.Count("speech.cards", len(cards)))
	return Sentences(t.fromTheTop(cards), size, t.Top(solitaire.Stock))
}

// Foundations says how far each suit's two have come.
func (t Table) Foundations() string {
	height := func(i int) string {
		pile := solitaire.Foundation(i)
		if t.position.Len(pile) == 0 {
			return t.words.Get("speech.empty")
		}
		return t.words.BareRank(t.position.FromTop(pile, 1).Rank())
	}
	var suits []string
	for i := 0; i < solitaire.NumFoundations; i += 2 {
		suits = append(suits, t.words.Suit(solitaire.Foundation(i).Suit())+": "+height(i)+", "+height(i+1))
	}
	return Sentences(suits...)
}

// Room says which rows are empty, and how many cards can move at a time.
func (t Table) Room() string {
	var empty []string
	var ontoCard, intoEmpty string
	for i := range solitaire.NumRows {
		row := solitaire.Row(i)
		if t.position.Len(row) == 0 {
			empty = append(empty, t.place(row))
			intoEmpty = t.words.Count("speech.into_empty", t.position.RunLimit(row))
		} else {
			ontoCard = t.words.Count("speech.at_once", t.position.RunLimit(row))
		}
	}
	if len(empty) == 0 {
		return Sentences(t.words.Get("speech.no_empty_rows"), ontoCard)
	}
	return Sentences(t.words.Fill("speech.empty_rows", words.With{"Places": list(empty)}), ontoCard, intoEmpty)
}

// Spot says a face-up card, and how deep it lies. The top card has the depth 1.
func (t Table) Spot(pile solitaire.Pile, depth int) string {
	where := t.card(t.position.FromTop(pile, depth)) + ", " + t.place(pile)
	switch {
	case pile.IsFoundation():
		return where
	case depth == 1:
		return where + ", " + t.words.Get("speech.on_top")
	}
	return where + ", " + t.words.Count("speech.under", depth-1)
}

// Find says where the cards of a rank and some suits lie face up.
func (t Table) Find(rank solitaire.Rank, suits ...solitaire.Suit) string {
	var found []string
	for pile := range solitaire.Stock {
		cards := t.faceUp(pile)
		for i, c := range cards {
			if c.Rank() == rank && slices.Contains(suits, c.Suit()) {
				found = append(found, t.Spot(pile, len(cards)-i))
			}
		}
	}
	if len(found) == 0 {
		return t.words.Get("speech.not_seen")
	}
	return Sentences(found...)
}
