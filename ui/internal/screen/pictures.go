package screen

import (
	"slices"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
)

// chipHeight is that of a card in a sentence, at the ordinary text size.
const chipHeight = 21

// WithCards draws the cards that a text names as small cards.
func (f *Frame) WithCards(text *kit.Text) *kit.Text {
	var insets []kit.Inset
	pixels := f.Stage.Pixels(kit.Scaled(chipHeight * cardart.ChipAspect))
	for _, mention := range f.CardsIn(text.String()) {
		chip := f.Table.Style.Chip(mention.Card, pixels)
		insets = append(insets, kit.Inset{From: mention.From, To: mention.To, Picture: chip})
	}
	return text.With(insets)
}

// Deck returns the player's deck, with cards of a width.
func (f *Frame) Deck(width float32) *cardart.Deck {
	return cardart.NewDeck(f.Table.Style, f.Stage.Pixels(width))
}

// TileDeck is a [Frame.Deck] for tiles. In a low window its cards are smaller, so that the labels stay in sight.
func (f *Frame) TileDeck(width float32) *cardart.Deck {
	return f.Deck(width * min(max((f.Stage.Size().Height-200)/450, 0.4), 1))
}

// Tile is a large button with a fan of cards, in the notation of [cardart.Deck.Fan], over a label and some notes.
func (f *Frame) Tile(deck *cardart.Deck, fan, label string, action func(), notes ...string) *kit.Button {
	var lines []*kit.Text
	for _, note := range notes {
		lines = append(lines, kit.Caption(note).Centred())
	}
	return kit.Illustrated(f.Stage.Drawing(deck.Fan(fan)), kit.Strong(label).Centred(), lines, action)
}

// Closing returns an action that first closes the sheet.
func (f *Frame) Closing(action func()) func() {
	return func() {
		f.Stage.Close()
		action()
	}
}

// namedCards finds the cards on the table that a message names. Where both twins lie face up, only the message
// can say which it means.
func (f *Frame) namedCards(message Message) (named []solitaire.Card) {
	p := f.Modes.Present().Position()
	for _, item := range message.Items {
		for _, mention := range f.CardsIn(item.text) {
			isTwin := func(c solitaire.Card) bool { return c.Face() == mention.Card }
			meant := slices.DeleteFunc(slices.Clone(message.Cards), func(c solitaire.Card) bool { return !isTwin(c) })
			if len(meant) == 0 {
				meant = onlyOpenCopy(&p, mention.Card)
			}
			named = append(named, meant...)
		}
	}
	return named
}

func onlyOpenCopy(p *solitaire.Position, face solitaire.Card) (open []solitaire.Card) {
	for _, card := range []solitaire.Card{face, face + solitaire.NumCards/2} {
		pile, index := p.Find(card)
		if index >= p.FaceDown(pile) && !pile.IsFoundation() {
			open = append(open, card)
		}
	}
	if len(open) > 1 {
		return nil
	}
	return open
}
