package statistics

import (
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/words"
)

const (
	// talliedGames is how many of the latest games the progress is read from.
	talliedGames = 50
	// weaknessesShown is how many kinds of missed chance are named.
	weaknessesShown = 3
)

var themeNames = map[puzzles.Theme]words.Message{
	puzzles.EmptyARow: "theme.empty_row",
	puzzles.DigWaste:  "theme.waste",
	puzzles.LongRun:   "theme.long_run",
	puzzles.TurnACard: "theme.turn_card",
	puzzles.SendUp:    "theme.send_up",
	puzzles.EndGame:   "theme.end_game",
}

// progress shows whether the player is getting better. Each part that has nothing to show yet says what will come.
func (s *Sheet) progress(results []play.Result) []kit.Part {
	tallies := s.tallies(results[max(len(results)-talliedGames, 0):])
	heading := func(title words.Message) kit.Part { return kit.Strong(s.Get(title)).In(kit.Brass) }
	return []kit.Part{
		kit.Column(kit.Gap, heading("progress.chances"), s.chancesFound(tallies)),
		kit.Column(kit.Gap, heading("progress.weaknesses"), s.weaknesses(tallies)),
		kit.Column(kit.Gap, heading("progress.puzzles"), s.puzzleLevel()),
	}
}

// tallies has the chances that are not known worked out, a few games at a time, and then shows the same page again.
func (s *Sheet) tallies(results []play.Result) library.Tallies {
	const atATime = 10
	tallies := s.Library.TalliesOf(results)
	if len(tallies.Unknown) > 0 && !s.workingOut {
		s.workingOut = true
		s.Library.WorkOutChances(tallies.Unknown[max(len(tallies.Unknown)-atATime, 0):], func() {
			s.workingOut = false
			if s.Stage.Shows(sheetKey) {
				s.show(s.tab, s.page)
			}
		})
	}
	return tallies
}

func (s *Sheet) chancesFound(tallies library.Tallies) kit.Part {
	var shares []float64
	var found, total int
	for _, game := range tallies.Known {
		if game.Total() > 0 {
			shares = append(shares, float64(game.Found)/float64(game.Total()))
			found += game.Found
			total += game.Total()
		}
	}
	switch {
	case total == 0 && len(tallies.Unknown) > 0:
		return kit.Paragraph(s.Get("drill.thinking"))
	case total == 0:
		return kit.Paragraph(s.Get("progress.no_chances"))
	}
	sum := kit.Column(0, kit.Paragraph(s.Fill("progress.share", words.With{
		"Share": s.Percent(float64(found) / float64(total)), "Games": s.Count("count.games", len(shares)),
	})))
	if tallies.Helped > 0 {
		sum.Add(kit.Caption(s.Count("progress.helped", tallies.Helped)))
	}
	if len(shares) == 1 {
		return kit.Column(kit.Gap, sum, kit.Caption(s.Get("progress.no_curve")))
	}
	chart := kit.NewChart(90, s.Percent(0), s.Percent(0.5), s.Percent(1))
	chart.Axis(s.Get("stats.older"), "", s.Get("stats.newer"))
	chart.Plot(s.Get("progress.curve"), kit.Brass, shares...)
	return kit.Column(kit.Gap, sum, chart)
}

func (s *Sheet) weaknesses(tallies library.Tallies) kit.Part {
	all := tallies.Weaknesses()
	if len(all) == 0 {
		return kit.Paragraph(s.Get("progress.no_weaknesses"))
	}
	list := kit.Column(0, kit.Caption(s.Get("progress.train")))
	for _, weakness := range all[:min(len(all), weaknessesShown)] {
		label := s.Get(themeNames[weakness.Theme]) + " · " + s.Count("progress.missed", weakness.Missed)
		list.Add(kit.Item(label, theme.NavigateNextIcon(), func() { s.Train(weakness.Theme) }))
	}
	return list
}

func (s *Sheet) puzzleLevel() kit.Part {
	standing := s.Library.Progress.Puzzles()
	if standing.Tried == 0 {
		return kit.Paragraph(s.Get("progress.no_puzzles"))
	}
	level := s.OutOf("progress.level", int(standing.Level), puzzles.Levels)
	return kit.Paragraph(level + " " + s.OutOf("progress.first_tries", standing.Solved, standing.Tried))
}
