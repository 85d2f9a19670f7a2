package words

import (
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

// Card names a card in words: "the ace of clubs".
func (w *Words) Card(c solitaire.Card) string { return w.card("gain.card", c.Rank(), c.Suit()) }

func (w *Words) card(form Message, rank solitaire.Rank, suit solitaire.Suit) string {
	return w.Fill(form, With{
		"Rank": w.BareRank(rank),
		"Suit": w.Suit(suit),
	})
}

// Suit names a suit: "clubs".
func (w *Words) Suit(suit solitaire.Suit) string {
	return strings.Fields(w.Get("gain.card_suits"))[suit]
}

// BareRank names a rank without an article: "queen".
func (w *Words) BareRank(rank solitaire.Rank) string {
	return strings.Fields(w.Get("gain.card_ranks"))[rank-1]
}

// Advice says what a move other than a draw is good for: which card it concerns, and how far off the gain is.
func (w *Words) Advice(a coach.Advice) string {
	r := a.Reason
	takesBack := a.Move.From.IsFoundation()
	form := Message("gain.card")
	// A move never aims for its own card, so the card that is meant is its twin.
	if takesBack && r.Later && r.Rank == a.Card.Rank() && r.Suit == a.Card.Suit() {
		form = "gain.twin"
	}
	values := With{"Gain": w.gain(r, w.card(form, r.Rank, r.Suit)), "N": w.Number(a.Aim.Away)}
	if r.Gain == coach.GoesUp && !r.Later && a.Move.Count > 1 {
		values["Gain"] = w.Fill("gain.run_goes_up", With{"Card": w.card(form, r.Rank, r.Suit)})
	}
	text := w.Fill("coach.now", values)
	if r.Later {
		text = w.localize(&i18n.LocalizeConfig{MessageID: "gain.away", PluralCount: a.Aim.Away, TemplateData: values})
	}
	if takesBack {
		return w.Fill("gain.take_back", With{"Card": w.Card(a.Card)}) + " " + text
	}
	return text
}

func (w *Words) gain(r coach.Reason, card string) string {
	message := [...]Message{
		coach.TurnsCard:      "gain.turns_card",
		coach.EmptiesRow:     "gain.empties_row",
		coach.GoesUp:         "gain.goes_up",
		coach.SavesFromWaste: "gain.saves_from_waste",
		coach.ClearsWaste:    "gain.clears_waste",
		coach.JoinsSuit:      "gain.joins_suit",
		coach.Rearranges:     "gain.rearranges",
		coach.Uncovers:       "gain.uncovers",
		coach.MakesPlace:     "gain.makes_place",
		coach.Digs:           "gain.digs",
		coach.Unmixes:        "gain.unmixes",
		coach.Isolates:       "gain.isolates",
	}[r.Gain]
	// The arrow does not show which row a later gain is in, so the words name a card there.
	switch {
	case r.Later && r.Gain == coach.TurnsCard:
		message = "gain.turns_card_under"
	case r.Later && r.Gain == coach.EmptiesRow:
		message = "gain.empties_row_with"
	}
	return w.Fill(message, With{"Card": card, "Lower": w.Rank(max(r.Rank-1, solitaire.Ace))})
}
