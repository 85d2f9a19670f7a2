package lesson

import (
	"fmt"
	"strings"

	"diplomat/solitaire"
)

// cards are faces, written as "9S 8H".
type cards []solitaire.Card

func (c *cards) UnmarshalText(text []byte) error {
	for name := range strings.FieldsSeq(string(text)) {
		card := solitaire.Card(0)
		for card.String() != name {
			card++
			if card == solitaire.NumCards/2 {
				return fmt.Errorf("%q is not a card", name)
			}
		}
		*c = append(*c, card)
	}
	return nil
}
