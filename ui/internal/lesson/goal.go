package lesson

import (
	"fmt"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
)

// goal is a step's goal, which a lesson may also tie to a kind of move.
type goal struct {
	steps.Goal
	Move moveKind
}

// shortfall is 0 if the position is as wanted, and else roughly how many moves it lacks.
func (g *goal) shortfall(p *solitaire.Position) int { return g.LackAt(p).Total() }

// moveKind describes the move that must end a step.
type moveKind struct {
	From, To place
	Cards    int // at least
}

func (k moveKind) matches(m solitaire.Move) bool {
	return k.From.has(m.From) && k.To.has(m.To) && m.Count >= k.Cards
}

// place is a kind of pile.
type place uint8

const (
	anywhere place = iota
	inRow
	onFoundation
	onWaste
	inStock
)

var placeNames = []string{inRow: "row", onFoundation: "foundation", onWaste: "waste", inStock: "stock"}

func (p place) has(pile solitaire.Pile) bool {
	return [...]bool{
		anywhere: true, inRow: pile.IsRow(), onFoundation: pile.IsFoundation(),
		onWaste: pile == solitaire.Waste, inStock: pile == solitaire.Stock,
	}[p]
}

func (p *place) UnmarshalText(text []byte) error {
	i := slices.Index(placeNames, string(text))
	if i < 0 {
		return fmt.Errorf("%q is none of %q", text, placeNames[inRow:])
	}
	*p = place(i)
	return nil
}
