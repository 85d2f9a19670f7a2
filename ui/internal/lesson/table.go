package lesson

import (
	"fmt"
	"slices"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
)

// anyCard stands for a card that the lesson does not depend on.
const anyCard = "##"

// table is a position as a lesson's file gives it.
type table struct {
	Rows        [solitaire.NumRows]string // bottom card first, with "|" after those face down
	Foundations steps.Cards               // the top steps.Cards
	Waste       string                    // bottom card first
	Stock       string                    // next card first
}

func (t table) position() (solitaire.Position, error) {
	s := solitaire.State{Waste: strings.Fields(t.Waste), Stock: strings.Fields(t.Stock)}
	piles := [][]string{s.Waste, s.Stock}
	for i, row := range t.Rows {
		down, up, found := strings.Cut(row, "|")
		if !found {
			down = ""
			up = row
		}
		s.Rows[i] = solitaire.RowState{Down: strings.Fields(down), Up: strings.Fields(up)}
		piles = append(piles, s.Rows[i].Down, s.Rows[i].Up)
	}
	named := slices.Concat(piles...)
	for _, top := range t.Foundations {
		i := 0
		for solitaire.Foundation(i).Suit() != top.Suit() || s.Foundations[i] > 0 {
			i++
			if i == solitaire.NumFoundations {
				return solitaire.Position{}, fmt.Errorf("no foundation is left for %v", top)
			}
		}
		s.Foundations[i] = int(top.Rank())
		for below := range solitaire.Card(top.Rank()) {
			named = append(named, (top - below).String())
		}
	}

	rest := allBut(named)
	for _, pile := range piles {
		for i := range pile {
			if pile[i] == anyCard && len(rest) > 0 {
				pile[i] = rest[0]
				rest = rest[1:]
			}
		}
	}
	s.Stock = append(s.Stock, rest...)
	return s.Position()
}

// allBut returns the other cards of the two packs, in a fixed order that looks shuffled.
func allBut(named []string) (rest []string) {
	shuffled := solitaire.Deal(1)
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		for _, card := range shuffled.Cards(pile) {
			rest = append(rest, card.String())
		}
	}
	for _, name := range named {
		i := slices.Index(rest, name)
		if i >= 0 {
			rest = slices.Delete(rest, i, i+1)
		}
	}
	return rest
}
