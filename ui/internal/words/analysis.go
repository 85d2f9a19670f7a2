package words

import (
	"strings"

	"diplomat/solitaire/analysis"
)

// Fault says what was wrong with a turn. It is empty for one that passes.
func (w *Words) Fault(f analysis.Fault) string {
	message, known := map[analysis.FaultKind]Message{
		analysis.GotStuck:      "analysis.got_stuck",
		analysis.DrewOver:      "analysis.drew_over",
		analysis.MissedPlace:   "analysis.missed_place",
		analysis.MissedDig:     "analysis.missed_dig",
		analysis.LeftInWaste:   "analysis.left_in_waste",
		analysis.GaveUpOnlyRow: "analysis.gave_up_only_row",
		analysis.FilledRow:     "analysis.filled_row",
		analysis.MissedRow:     "analysis.missed_row",
		analysis.MissedTurn:    "analysis.missed_turn",
		analysis.MissedUp:      "analysis.missed_up",
		analysis.UpTooSoon:     "analysis.up_too_soon",
		analysis.TookFromWaste: "analysis.took_from_waste",
		analysis.Arrangement:   "analysis.arrangement",
	}[f.Kind]
	if !known {
		return ""
	}
	return w.Fill(message, With{"Card": w.Card(f.Card)})
}

// Summary says in a sentence or two what a game came down to.
func (w *Words) Summary(s analysis.Summary) string {
	byOutcome := func(unfinished, won, lost Message) Message {
		return [...]Message{analysis.Unfinished: unfinished, analysis.Won: won, analysis.Lost: lost}[s.Outcome]
	}
	mistakes := w.Count(byOutcome("analysis.worth_a_look", "analysis.won_despite", "analysis.worth_a_look"), s.Mistakes)
	if s.Mistakes == 0 {
		mistakes = w.Get(byOutcome("analysis.no_mistake", "analysis.won_clean", "analysis.no_mistake"))
	}
	first := mistakes
	second := ""
	lost := s.Outcome == analysis.Lost
	switch {
	case s.Story == analysis.WellPlayed:
		return w.Get(byOutcome("analysis.well_so_far", "analysis.won_well", "analysis.lost_well"))
	case s.Story >= analysis.BadCards:
		cause := map[analysis.Story]Message{
			analysis.BadCards:    "analysis.bad_cards",
			analysis.HardDeal:    "analysis.hard_deal",
			analysis.GaveUpEarly: "analysis.gave_up_early",
		}
		return w.Get(cause[s.Story]) + " " + mistakes
	case s.Story == analysis.Mistakes && lost:
		first = w.Count("analysis.came_down_to", s.Mistakes)
	case s.Story == analysis.SmallSlips && lost:
		first = w.Get("analysis.lost_by_slips")
		second = mistakes
	case s.Story == analysis.SmallSlips && s.Outcome == analysis.Unfinished:
		first = w.Get("analysis.slips")
		second = mistakes
	case s.Story != analysis.Mistakes:
		second = w.Get("analysis.slips")
	}
	return strings.TrimSpace(first + " " + second)
}
