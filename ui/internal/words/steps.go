package words

import (
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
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

// ShortGoal says what a goal is about, without a full stop: "Free the 3 of clubs".
func (w *Words) ShortGoal(g steps.Goal) string {
	if g.Kind == steps.SendCardsUp {
		return w.Count("goal.send_cards_up", g.Count) + w.Fill("goal.such_as", With{"Card": w.Card(g.Card)})
	}
	lower := max(g.Card.Rank()-1, solitaire.Ace)
	return w.Fill(goalMessages[g.Kind], With{"Card": w.Card(g.Card), "Lower": w.Rank(lower)})
}

// Goal says all of a goal in a sentence: "Free the 3 of clubs, and keep an empty row."
func (w *Words) Goal(g steps.Goal) string {
	text := w.ShortGoal(g)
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
	card := With{"Card": w.Card(g.Card), "Lower": w.Rank(max(g.Card.Rank()-1, solitaire.Ace))}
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

var objections = [...]Message{
	steps.NoObjection:    "step.draw",
	steps.TakesEmptyRow:  "step.keeps_empty_row",
	steps.TakesLastPlace: "step.keeps_place",
	steps.LengthensRow:   "step.keeps_row_short",
	steps.HoldsLowerCard: "step.keeps_card_down",
}

// Draw says that a card is to be drawn, and why, if the lessons would first make another move.
func (w *Words) Draw(d steps.Declined) string {
	lower := max(d.Card.Rank()-1, solitaire.Ace)
	names := With{"Card": w.Card(d.Card), "Rank": w.Rank(d.Card.Rank()), "Lower": w.Rank(lower)}
	return w.Fill(objections[d.Why], names)
}

// Tally says how many of a game's chances were found.
func (w *Words) Tally(c steps.Chances) string { return w.tally("chances.found", c) }

// TallyWith is a [Words.Tally] that does not pass hints off as the player's own finds.
func (w *Words) TallyWith(aids play.Aids, c steps.Chances) string {
	if aids.Has(play.Hint) {
		return w.tally("chances.found_with_help", c)
	}
	return w.Tally(c)
}

func (w *Words) tally(form Message, c steps.Chances) string {
	if c.Total() == 0 {
		return w.Get("chances.none")
	}
	return w.Fill(form, With{"Found": w.Number(c.Found), "Total": w.Count("count.chances", c.Total())})
}
