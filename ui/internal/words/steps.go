package words

import (
	"strings"

	"diplomat/solitaire/steps"
)

var goalMessages = [...]Message{
	steps.Unnamed:       "goal.unnamed",
	steps.Win:           "goal.win",
	steps.TurnCard:      "goal.turn_card",
	steps.EmptyRow:      "goal.empty_row",
	steps.DigWaste:      "goal.dig_waste",
	steps.UpFromWaste:   "goal.up_from_waste",
	steps.PlayFromWaste: "goal.play_from_waste",
	steps.SendUp:        "goal.send_up",
	steps.Uncover:       "goal.uncover",
	steps.MakeRoom:      "goal.make_room",
	steps.JoinSuit:      "goal.join_suit",
	steps.ThinRow:       "goal.thin_row",
	steps.Shift:         "goal.shift",
}

// shortGoal says what a goal is about, without a full stop: "Free the 3 of clubs".
func (w *Words) shortGoal(g steps.Goal) string {
	if g.Kind == steps.SendCardsUp {
		return w.Count("goal.send_cards_up", g.Count) + w.Fill("goal.such_as", With{"Card": w.Card(g.Card)})
	}
	return w.Fill(goalMessages[g.Kind], With{"Card": w.Card(g.Card), "Lower": w.lower(g.Card)})
}

// Goal says all of a goal in a sentence: "Free the 3 of clubs, and keep an empty row."
func (w *Words) Goal(g steps.Goal) string {
	text := w.shortGoal(g)
	switch kept := g.KeptRows(); {
	case g.Kind == steps.EmptyRow && g.EmptyRows > 1:
		text = w.Count("goal.empty_rows", g.EmptyRows)
	case kept == 1:
		text += w.Get("goal.keep_row")
	case kept > 1:
		text += w.Count("goal.keep_rows", kept)
	}
	return text + "."
}

// Lack says what a table still lacks of a goal.
func (w *Words) Lack(g steps.Goal, lack steps.Lack) string {
	var parts []string
	count := func(m Message, n int) {
		if n > 0 {
			parts = append(parts, w.Count(m, n))
		}
	}
	card := With{"Card": w.Card(g.Card), "Lower": w.lower(g.Card)}
	count("lack.talon", lack.Talon)
	if lack.Talon == 0 { // Otherwise the card that must go up may be the one that is counted already.
		count("lack.cards_up", lack.CardsUp)
	}
	count("lack.off_row", lack.OffRow)
	if lack.OffRow == 0 {
		count("lack.face_down", lack.FaceDown)
	}
	if lack.InRun > 0 {
		parts = append(parts, w.Fill("lack.in_run", card))
	}
	if lack.Places > 0 {
		parts = append(parts, w.Fill("lack.places", card))
	}
	count("lack.empty_rows", lack.EmptyRows)
	return strings.Join(parts, " ")
}
