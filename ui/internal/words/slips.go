package words

import (
	"diplomat/solitaire"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/teacher"
)

// faults has for each kind what the player did, why that matters, and its name as a habit.
var faults = [teacher.NumFaults]struct{ did, why, habit Message }{
	teacher.FilledOnlyRow: {"fault.only_row", "why.row", "habit.only_row"},
	teacher.FilledRow:     {"fault.filled_row", "why.row", "habit.filled_row"},
	teacher.WrongPlace:    {"fault.wrong_place", "why.place", "habit.wrong_place"},
	teacher.UpTooSoon:     {"fault.up_too_soon", "why.down", "habit.up_too_soon"},
	teacher.WrongTwin:     {"fault.wrong_twin", "why.twin", "habit.wrong_twin"},
	teacher.DrewOver:      {"fault.drew_over", "why.waste", "habit.drew_over"},
	teacher.LeftInWaste:   {"fault.left_in_waste", "why.waste", "habit.left_in_waste"},
	teacher.MissedRow:     {"fault.missed_row", "why.row", "habit.missed_row"},
	teacher.MissedTurn:    {"fault.missed_turn", "why.turn", "habit.missed_turn"},
	teacher.MissedUp:      {"fault.missed_up", "why.up", "habit.missed_up"},
	teacher.LeftUntidy:    {"fault.untidy", "why.tidy", "habit.untidy"},
}

// Fault says what the player did.
func (w *Words) Fault(f teacher.Fault) string {
	return w.Fill(faults[f.Kind].did, With{"Card": w.Card(f.Card)})
}

// Why says what the game's strategy has against a kind of fault.
func (w *Words) Why(kind teacher.FaultKind) string { return w.Get(faults[kind].why) }

// Habit names a kind of fault.
func (w *Words) Habit(kind teacher.FaultKind) string { return w.Get(faults[kind].habit) }

// Better says how the better line begins, and what it comes to.
func (w *Words) Better(p solitaire.Position, slip teacher.Slip) string {
	line := steps.MovesOf(slip.Better)
	if len(line) == 0 {
		return w.Get("slip.better_draw")
	}
	text := w.Fill("slip.better", With{"Move": w.moveFor(p, line[0], slip.Goal, slip.Goal.From, len(line) == 1)})
	if len(line) > 1 {
		text += " " + w.Count("slip.takes", len(line))
	}
	if slip.Goal.KeptRows() > 0 {
		text += " " + w.Get("slip.keeps_row")
	}
	return text
}

var stories = [teacher.NumStories]Message{
	teacher.GoesOn:        "story.goes_on",
	teacher.FaultlessWin:  "story.faultless_win",
	teacher.WinWithSlips:  "story.win_with_slips",
	teacher.LeftEarly:     "story.left_early",
	teacher.LostInEndGame: "story.end_game",
	teacher.LostBySlip:    "story.by_slip",
	teacher.LostLate:      "story.lost_late",
	teacher.HardDeal:      "story.hard_deal",
	teacher.BadCards:      "story.bad_cards",
	teacher.SmallSlips:    "story.small_slips",
}

// Story says in one sentence how a game went.
func (w *Words) Story(r teacher.Review, outcome teacher.Outcome) string {
	story := r.Story(outcome)
	move := r.WinnableAt
	if story == teacher.LostBySlip {
		move = r.Slips()[0].Move
	}
	return w.Fill(stories[story], With{"Move": w.Number(move), "Chance": w.Percent(r.Final)})
}
