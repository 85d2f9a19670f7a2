package lesson

import (
	"fmt"
	"slices"

	"diplomat/solitaire"
)

// goal is reached by a move after which all its conditions hold. Each one's zero value asks nothing.
type goal struct {
	Up        cards // are on the foundations
	Run       cards // lie on one another in a row, bottom card first
	EmptyRows int   `toml:"empty_rows"` // at least
	FaceDown  *int  `toml:"face_down"`  // cards in the rows, at most
	Waste     *int  // cards, at most
	Stock     *int  // cards, at most
	Move      moveKind
}

// shortfall is 0 if the position is as wanted, and else roughly how many moves it lacks.
func (g *goal) shortfall(p *solitaire.Position) int {
	faceDown := 0
	for i := range solitaire.NumRows {
		faceDown += p.FaceDown(solitaire.Row(i))
	}
	return notUp(p, g.Up) + notInRun(p, g.Run) + max(g.EmptyRows-p.EmptyRows(), 0) +
		excess(faceDown, g.FaceDown) + excess(p.Len(solitaire.Waste), g.Waste) + excess(p.Len(solitaire.Stock), g.Stock)
}

func excess(count int, most *int) int {
	if most == nil {
		return 0
	}
	return max(count-*most, 0)
}

// notUp counts the cards that must still go up for the wanted ones to be on the
// foundations. The second of a suit is meant for that suit's lower foundation.
func notUp(p *solitaire.Position, wanted cards) (missing int) {
	for i := 0; i < solitaire.NumFoundations; i += 2 {
		left := p.Len(solitaire.Foundation(i))
		right := p.Len(solitaire.Foundation(i + 1))
		height := max(left, right)
		for _, card := range wanted {
			if card.Suit() == solitaire.Foundation(i).Suit() {
				missing += max(int(card.Rank())-height, 0)
				height = min(left, right)
			}
		}
	}
	return missing
}

// notInRun counts the cards of a run that the row with most of its start lacks.
func notInRun(p *solitaire.Position, run cards) int {
	if len(run) == 0 {
		return 0
	}
	longest := 0
	for row := range solitaire.Pile(solitaire.NumRows) {
		length := 0
		for n := p.Available(row); n > 0 && length < len(run); n-- {
			if p.FromTop(row, n).Face() == run[length] {
				length++
			} else if length > 0 {
				break
			}
		}
		longest = max(longest, length)
	}
	return len(run) - longest
}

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
