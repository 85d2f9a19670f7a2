package words

import "diplomat/solitaire/analysis"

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
	if s.HastyDraws > 0 {
		return w.Count("analysis.hasty", s.HastyDraws) + " " + w.story(s)
	}
	return w.story(s)
}

func (w *Words) story(s analysis.Summary) string {
	byOutcome := func(unfinished, won, lost Message) Message {
		return [...]Message{analysis.Unfinished: unfinished, analysis.Won: won, analysis.Lost: lost}[s.Outcome]
	}
	mistakes := func(ifLost Message) string {
		if s.Mistakes == 0 {
			return w.Get(byOutcome("analysis.clean_so_far", "analysis.won_clean", "analysis.no_mistake"))
		}
		return w.Count(byOutcome("analysis.so_far", "analysis.won_despite", ifLost), s.Mistakes)
	}
	var cause Message
	switch s.Story {
	case analysis.WellPlayed:
		return w.Get(byOutcome("analysis.well_so_far", "analysis.won_well", "analysis.lost_well"))
	case analysis.Mistakes:
		return mistakes("analysis.came_down_to")
	case analysis.MistakesAndSlips, analysis.SmallSlips:
		if s.Story == analysis.MistakesAndSlips || s.Outcome != analysis.Lost {
			return mistakes("analysis.worth_a_look") + " " + w.Get("analysis.slips")
		}
		cause = "analysis.lost_by_slips"
	case analysis.BadCards:
		cause = "analysis.bad_cards"
	case analysis.HardDeal:
		cause = "analysis.hard_deal"
	case analysis.GaveUpEarly:
		cause = "analysis.gave_up_early"
	}
	return w.Get(cause) + " " + mistakes("analysis.worth_a_look")
}
