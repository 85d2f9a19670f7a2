package words

import (
	"diplomat/solitaire"
	"diplomat/solitaire/steps"
)

// move says a move on a table, without a full stop: "Put the 10 of clubs on the jack of diamonds".
func (w *Words) move(p solitaire.Position, m solitaire.Move) string {
	if m == solitaire.Draw() {
		return w.Get("hint.draw")
	}
	cards := With{"Card": w.Card(p.FromTop(m.From, m.Count))}
	if m.Count > 1 {
		cards["Card"] = w.Fill("hint.with_run", cards)
	}
	switch {
	case m.To.IsFoundation():
		return w.Fill("hint.up", cards)
	case p.Len(m.To) == 0:
		return w.Fill("hint.to_empty", cards)
	}
	cards["Place"] = w.Card(p.FromTop(m.To, 1))
	if m.From.IsFoundation() {
		return w.Fill("hint.back", cards)
	}
	return w.Fill("hint.onto", cards)
}

// Move says a move on a table, as a sentence.
func (w *Words) Move(p solitaire.Position, m solitaire.Move) string { return w.move(p, m) + "." }

// purposes say what a move is for.
var purposes = [...]struct{ ofAnother, ofItself Message }{
	steps.Win:           {"purpose.win", "purpose.win"},
	steps.TurnCard:      {"purpose.turn_card", "purpose.turn_under_it"},
	steps.EmptyRow:      {"purpose.empty_row", "purpose.empty_row"},
	steps.DigWaste:      {"purpose.from_waste", "purpose.it_from_waste"},
	steps.UpFromWaste:   {"purpose.send_up", "purpose.it_from_waste"},
	steps.PlayFromWaste: {"purpose.from_waste", "purpose.it_from_waste"},
	steps.SendUp:        {"purpose.send_up", "purpose.build_up"},
	steps.Uncover:       {"purpose.uncover", "purpose.uncover"},
	steps.MakeRoom:      {"purpose.make_room", "purpose.make_room"},
	steps.JoinSuit:      {"purpose.join_suit", "purpose.it_in_suit"},
	steps.ThinRow:       {"purpose.thin_row", "purpose.thin_row"},
	steps.Shift:         {"purpose.shift", "purpose.shift"},
	steps.SendCardsUp:   {"purpose.send_up", "purpose.build_up"},
}

// moveFor says a move and then the goal that it serves, whose card lies at a spot.
func (w *Words) moveFor(p solitaire.Position, m solitaire.Move, goal steps.Goal, aim steps.Spot, last bool) string {
	if goal.Kind == steps.Unnamed {
		return w.Move(p, m)
	}
	purpose := purposes[goal.Kind].ofAnother
	if last && aim == steps.SourceOf(p, m) {
		purpose = purposes[goal.Kind].ofItself
	}
	return w.move(p, m) + w.Fill(purpose, With{"Card": w.Card(goal.Card), "Lower": w.lower(goal.Card)}) + "."
}

// Hint says the move first, and then what it is for.
func (w *Words) Hint(p solitaire.Position, a steps.Advice) string {
	return w.moveFor(p, a.Move, a.Step.Goal, a.Aim, a.MoveNumber == len(a.Step.Moves))
}

var reasons = [...]Message{
	steps.BorrowsRow:           "reason.borrows_row",
	steps.SavesLowCard:         "reason.saves_low_card",
	steps.SparesRow:            "reason.spares_row",
	steps.RowForTurn:           "reason.row_for_turn",
	steps.RowForWaste:          "reason.row_for_waste",
	steps.RowForOrder:          "reason.row_for_order",
	steps.GoesRoundRow:         "reason.goes_round_row",
	steps.KeepsRowFromHighCard: "reason.keeps_row_from_high",
	steps.KeepsRow:             "reason.keeps_row",
	steps.KeepsLastPlace:       "reason.keeps_place",
	steps.KeepsRowShort:        "reason.keeps_row_short",
	steps.KeepsCardDown:        "reason.keeps_card_down",
}

// Reason says why a hint spends or keeps an empty row, or draws past a move. It is empty if there is nothing to add.
func (w *Words) Reason(p solitaire.Position, a steps.Advice) string {
	switch {
	case a.Move != solitaire.Draw() && a.Reason == steps.NoReason:
		return ""
	case a.Move != solitaire.Draw():
		return w.Get(reasons[a.Reason])
	case a.Reason == steps.NoReason:
		return w.Get("reason.nothing_helps")
	}
	card := a.Declined.CardAt(p)
	return w.Fill(reasons[a.Reason], With{"Card": w.Card(card), "Rank": w.Rank(card.Rank()), "Lower": w.lower(card)})
}
