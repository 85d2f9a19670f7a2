package words

import (
	"strings"

	"diplomat/solitaire"
)

// Card names a card in words: "the ace of clubs".
func (w *Words) Card(c solitaire.Card) string { return w.card("card.name", c.Rank(), c.Suit()) }

func (w *Words) card(form Message, rank solitaire.Rank, suit solitaire.Suit) string {
	return w.Fill(form, With{"Rank": w.BareRank(rank), "Suit": w.Suit(suit)})
}

// Suit names a suit: "clubs".
func (w *Words) Suit(suit solitaire.Suit) string { return strings.Fields(w.Get("card.suits"))[suit] }

// BareRank names a rank without an article: "queen".
func (w *Words) BareRank(rank solitaire.Rank) string {
	return strings.Fields(w.Get("card.bare_ranks"))[rank-1]
}

// lower names the rank that goes on a card, with its article.
func (w *Words) lower(c solitaire.Card) string { return w.Rank(max(c.Rank()-1, solitaire.Ace)) }
