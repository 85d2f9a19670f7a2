package statistics

import (
	"diplomat/solitaire/play"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/words"
)

// studiedGames is how many of the latest games the progress is read from.
const studiedGames = 50

// remedies has for each kind of fault the lesson and the puzzles that train it away.
var remedies = [teacher.NumFaults]struct {
	lesson string
	theme  puzzles.Theme
}{
	teacher.FilledOnlyRow: {"low-cards", puzzles.EmptyARow},
	teacher.FilledRow:     {"low-cards", puzzles.EmptyARow},
	teacher.WrongPlace:    {"rows-first", puzzles.LongRun},
	teacher.UpTooSoon:     {"take-back", puzzles.DigWaste},
	teacher.WrongTwin:     {"rows-first", puzzles.SendUp},
	teacher.DrewOver:      {"stock", puzzles.DigWaste},
	teacher.LeftInWaste:   {"rows-first", puzzles.DigWaste},
	teacher.MissedRow:     {"empty-row", puzzles.EmptyARow},
	teacher.MissedTurn:    {"rows-first", puzzles.TurnACard},
	teacher.MissedUp:      {"foundations", puzzles.SendUp},
	teacher.LeftUntidy:    {"suits", puzzles.LongRun},
}

// progress shows whether the player is getting better. Each part that has nothing to show yet says what will come.
func (s *Sheet) progress(results []play.Result) []kit.Part {
	form := s.form(results[max(len(results)-studiedGames, 0):])
	heading := func(title words.Message) kit.Part { return kit.Strong(s.Get(title)).In(kit.Brass) }
	return []kit.Part{
		kit.Column(kit.Gap, heading("accuracy.name"), s.accuracy(form)),
		kit.Column(kit.Gap, heading("progress.fault"), s.commonestFault(form)),
		kit.Column(kit.Gap, heading("progress.puzzles"), s.puzzles()),
	}
}

// form has the games that are not known studied, a few at a time, and then shows the same page again.
func (s *Sheet) form(results []play.Result) library.Form {
	const atATime = 10
	form := s.Library.FormIn(results)
	if len(form.Unknown) > 0 && !s.studying {
		s.studying = true
		s.Library.Study(form.Unknown[max(len(form.Unknown)-atATime, 0):], func() {
			s.studying = false
			if s.Stage.Shows(sheetKey) {
				s.show(s.tab, s.page)
			}
		})
	}
	return form
}

func (s *Sheet) accuracy(form library.Form) kit.Part {
	games := len(form.Accuracies)
	switch {
	case games == 0 && len(form.Unknown) > 0:
		return kit.Paragraph(s.Get("drill.thinking"))
	case games == 0:
		return kit.Paragraph(s.Get("progress.no_accuracy"))
	}
	var shares []float64
	sum := 0
	for _, accuracy := range form.Accuracies {
		shares = append(shares, float64(accuracy)/100)
		sum += accuracy
	}
	mean := words.With{"Number": s.Number((sum + games/2) / games), "Games": s.Count("count.games", games)}
	column := kit.Column(kit.Gap/2, kit.Paragraph(s.Fill("progress.mean", mean)))
	if form.Helped > 0 {
		column.Add(kit.Caption(s.Count("progress.helped", form.Helped)))
	}
	chart := kit.NewChart(100, "0", "50", "100")
	chart.Axis(s.Get("stats.older"), "", s.Get("stats.newer"))
	chart.Plot(s.Get("progress.novice"), kit.Sky, teacher.NoviceAccuracy/100.0)
	chart.Plot(s.Get("progress.hints"), kit.Mint, teacher.HintsAccuracy/100.0)
	chart.Plot(s.Get("progress.you"), kit.Brass, shares...)
	column.Add(chart)
	return column
}

func (s *Sheet) commonestFault(form library.Form) kit.Part {
	kind := form.CommonestFault()
	if kind == teacher.NoFault {
		return kit.Paragraph(s.Get("progress.no_fault"))
	}
	remedy := remedies[kind]
	return kit.Beside(
		kit.Column(0,
			kit.Paragraph(s.Habit(kind)+" · "+s.Count("progress.times", form.Faults[kind])),
			kit.Caption(s.Why(kind))),
		kit.Row(
			s.Button("progress.lesson", func() { s.Learn(remedy.lesson) }),
			s.Button("progress.train", func() { s.Train(exercise.Choice{Theme: remedy.theme}) })))
}
