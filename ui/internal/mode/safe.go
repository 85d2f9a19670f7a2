package mode

import (
	"slices"

	"diplomat/solitaire"
)

// SafeLine returns the moves that send up every card that no row could still need, but for those whose face stays.
func SafeLine(p solitaire.Position, staying []solitaire.Card) []solitaire.Move {
	for m := range p.SafeMoves() {
		if !slices.Contains(staying, p.FromTop(m.From, 1).Face()) {
			next, _ := p.Play(m)
			return append([]solitaire.Move{m}, SafeLine(next, staying)...)
		}
	}
	return nil
}
