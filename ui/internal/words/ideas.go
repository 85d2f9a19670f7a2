package words

import "diplomat/solitaire/puzzles"

var ideas = [puzzles.NumIdeas]Message{
	puzzles.DigsOut:      "idea.digs_out",
	puzzles.StaysDown:    "idea.stays_down",
	puzzles.LendsRow:     "idea.lends_row",
	puzzles.SpendsRow:    "idea.spends_row",
	puzzles.EmptiesFirst: "idea.empties_first",
	puzzles.MakesPlace:   "idea.makes_place",
	puzzles.FreesPlace:   "idea.frees_place",
	puzzles.FreesCard:    "idea.frees_card",
	puzzles.LeadsTheWay:  "idea.leads",
}

// Idea says in a sentence what made a solution work.
func (w *Words) Idea(idea puzzles.Idea) string {
	return w.Fill(ideas[idea.Kind], With{"Card": w.Card(idea.Card), "Other": w.Card(idea.Other)})
}
