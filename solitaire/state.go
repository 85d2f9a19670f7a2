package solitaire

import (
	"errors"
	"fmt"
	"slices"
)

// State is a position in the shape of its JSON form, with cards in notation.
type State struct {
	Rows        [NumRows]RowState   `json:"rows"`
	Foundations [NumFoundations]int `json:"foundations"`
	Waste       []string            `json:"waste"` // bottom card first
	Stock       []string            `json:"stock"` // next card first
	Moves       int                 `json:"moves"`
	SingleMoves int                 `json:"single_moves"`
	Won         bool                `json:"won"`
}

// RowState is one row of a [State], bottom card first.
type RowState struct {
	Down []string `json:"down"`
	Up   []string `json:"up"`
}

// State describes the position, hidden cards included.
func (p Position) State() State {
	names := func(cards []Card) []string {
		list := make([]string, len(cards))
		for i, card := range cards {
			list[i] = card.String()
		}
		return list
	}
	s := State{
		Waste: names(p.Cards(Waste)), Stock: names(p.Cards(Stock)),
		Moves: p.moves, SingleMoves: p.singleMoves, Won: p.Won(),
	}
	slices.Reverse(s.Stock)
	for i := range NumRows {
		row := p.Cards(Row(i))
		s.Rows[i] = RowState{Down: names(row[:p.down[i]]), Up: names(row[p.down[i]:])}
		s.Foundations[i] = p.Len(Foundation(i))
	}
	return s
}

// Position builds the table that s describes. It fails unless s holds exactly
// two packs, in rows that play could have built.
func (s State) Position() (Position, error) {
	var names [NumPiles][]string
	names[Waste], names[Stock] = s.Waste, slices.Clone(s.Stock)
	slices.Reverse(names[Stock])
	for i, row := range s.Rows {
		names[Row(i)] = slices.Concat(row.Down, row.Up)
		f := Foundation(i)
		for rank := Ace; int(rank) <= s.Foundations[i] && rank <= King; rank++ {
			names[f] = append(names[f], rank.String()+f.Suit().String())
		}
	}
	piles, err := identify(names)
	if err != nil {
		return Position{}, err
	}
	p := arrange(piles)
	p.moves, p.singleMoves = s.Moves, s.SingleMoves
	for i, row := range s.Rows {
		if len(row.Down) >= dealtPerRow || len(row.Down) > 0 && len(row.Up) == 0 || !isRun(piles[i][len(row.Down):]) {
			return Position{}, fmt.Errorf("row %v cannot arise in play", Row(i))
		}
		p.down[i] = uint8(len(row.Down))
	}
	return p, nil
}

// identify hands out each of the 104 cards to one of its names.
func identify(names [NumPiles][]string) (piles [NumPiles][]Card, err error) {
	const pack = NumCards / 2
	var copies [pack]Card
	for pile := range names {
		for _, name := range names[pile] {
			face, err := ParseCard(name)
			if err != nil {
				return piles, err
			}
			if copies[face] == 2 {
				return piles, fmt.Errorf("%q appears three times", name)
			}
			piles[pile] = append(piles[pile], face+pack*copies[face])
			copies[face]++
		}
	}
	if len(slices.Concat(piles[:]...)) != NumCards {
		return piles, errors.New("cards are missing")
	}
	return piles, nil
}

func isRun(cards []Card) bool {
	for i := 1; i < len(cards); i++ {
		if cards[i].Rank()+1 != cards[i-1].Rank() {
			return false
		}
	}
	return true
}
