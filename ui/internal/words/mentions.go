package words

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"diplomat/solitaire"
)

// Mention is a place where a text names a card, from one byte up to another.
type Mention struct {
	From, To int
	// Card is of the first pack, since words cannot tell twins apart.
	Card solitaire.Card
}

// cardNames finds the names of cards in a text.
type cardNames struct {
	pattern *regexp.Regexp
	cards   map[string]solitaire.Card
}

func (w *Words) newCardNames() *cardNames {
	names := &cardNames{cards: map[string]solitaire.Card{}}
	for card := range solitaire.Card(solitaire.NumCards / 2) {
		names.cards[w.Card(card)] = card
		names.cards[w.card("speech.card", card.Rank(), card.Suit())] = card
	}
	names.pattern = regexp.MustCompile(`(?i)\b(` + strings.Join(slices.Sorted(maps.Keys(names.cards)), "|") + `)\b`)
	return names
}

// CardsIn finds the cards that a text names, so that they can be shown as pictures.
func (w *Words) CardsIn(text string) (found []Mention) {
	if w.cardNames == nil {
		w.cardNames = w.newCardNames()
	}
	for _, at := range w.cardNames.pattern.FindAllStringIndex(text, -1) {
		found = append(found, Mention{at[0], at[1], w.cardNames.cards[strings.ToLower(text[at[0]:at[1]])]})
	}
	return found
}
