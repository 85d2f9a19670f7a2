// Package spoken puts a table into sentences for a player who cannot see it. It is handed only what a sighted player
// sees, so it cannot give a hidden card away.
package spoken

import (
	"slices"
	"strings"

	"diplomat/solitaire"
	"diplomat/ui/internal/words"
)

// Table is a table, and the language to say it in.
type Table struct {
	words *words.Words
	// position has stand-ins for the hidden cards.
	position solitaire.Position
}

// Of makes a view ready to be spoken of.
func Of(w *words.Words, v solitaire.View) Table {
	position, _ := v.StandIn() // A position's own view is sound.
	return Table{w, position}
}

// Sentences joins some, and gives each the full stop that makes a voice pause. Empty ones are left out.
func Sentences(all ...string) string {
	var ended []string
	for _, sentence := range all {
		sentence = strings.TrimRight(sentence, " …")
		switch {
		case sentence == "":
		case strings.ContainsAny(sentence[len(sentence)-1:], ".!?:"):
			ended = append(ended, sentence)
		default:
			ended = append(ended, sentence+".")
		}
	}
	return strings.Join(ended, " ")
}

func list(items []string) string { return strings.Join(items, ", ") }

func (t Table) card(c solitaire.Card) string {
	return t.words.Fill("speech.card", words.With{"Rank": t.words.BareRank(c.Rank()), "Suit": t.words.Suit(c.Suit())})
}

// faceUp returns a pile's face-up cards, the deepest first.
func (t Table) faceUp(pile solitaire.Pile) []solitaire.Card {
	return t.position.Cards(pile)[t.position.FaceDown(pile):]
}

// run names one card in full, and more by their ranks: "9 down to 5".
func (t Table) run(cards []solitaire.Card) string {
	if len(cards) == 1 {
		return t.card(cards[0])
	}
	return t.words.Fill("speech.run", words.With{
		"High": t.words.BareRank(cards[0].Rank()), "Low": t.words.BareRank(cards[len(cards)-1].Rank()),
	})
}

// top names so many cards from the top of a pile.
func (t Table) top(pile solitaire.Pile, count int) string {
	cards := t.position.Cards(pile)
	return t.run(cards[len(cards)-count:])
}

// fromTheTop names each card, the topmost first.
func (t Table) fromTheTop(cards []solitaire.Card) string {
	var names []string
	for _, c := range slices.Backward(cards) {
		names = append(names, t.card(c))
	}
	return list(names)
}

func (t Table) place(pile solitaire.Pile) string {
	switch {
	case pile.IsRow():
		return t.words.Fill("speech.row", words.With{"Number": t.words.Number(pile.Index() + 1)})
	case pile.IsFoundation():
		return t.words.Fill("speech.foundation", words.With{"Suit": t.words.Suit(pile.Suit())})
	case pile == solitaire.Waste:
		return t.words.Get("speech.waste")
	}
	return t.words.Get("speech.stock")
}

// holds says what a place holds: "row 3: 7 of hearts".
func (t Table) holds(pile solitaire.Pile, what string) string { return t.place(pile) + ": " + what }

// Top says a pile's top card, or for the stock its size.
func (t Table) Top(pile solitaire.Pile) string {
	switch {
	case t.position.Len(pile) == 0:
		return t.holds(pile, t.words.Get("speech.empty"))
	case pile == solitaire.Stock:
		return t.holds(pile, t.words.Count("speech.cards", t.position.Len(pile)))
	}
	return t.holds(pile, t.top(pile, 1))
}
