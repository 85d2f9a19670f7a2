package ui

import (
	"io"
	"slices"
	"strings"

	"diplomat/ui/internal/kit"

	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/words"
)

const (
	overviewTab = iota
	historyTab
)

const (
	chartedGames  = 100
	winRateWindow = 20
	authorWinRate = 0.9
	noFigure      = "–"
)

func (a *App) showStatistics(tab int) { a.showStatisticsAt(tab, 0) }

func (a *App) showStatisticsAt(tab, page int) {
	results := a.store.Results()
	export := a.button("stats.export", func() {
		a.saveFile("diplomat.csv", func(w io.Writer) error { return store.WriteCSV(w, results) })
	})
	reset := a.button("stats.reset", a.askReset)
	var body kit.Part
	switch {
	case len(results) == 0:
		export.SetEnabled(false)
		reset.SetEnabled(false)
		body = kit.Paragraph(a.words.Get("stats.empty")).Centred()
	case tab == historyTab:
		body = a.history(results, page)
	default:
		body = a.overview(results)
	}
	a.stage.Open(kit.Sheet{
		Title: a.words.Get("stats.title"), Body: body, Wide: true, Buttons: []*kit.Button{reset, export, a.closer("dialog.close").Primary()},
		Tabs: kit.Tabs([]string{a.words.Get("stats.overview"), a.words.Get("stats.history")}, tab, a.showStatistics),
	})
}

func (a *App) overview(results []play.Result) kit.Part {
	s, say := store.Summarize(results), a.words
	bestTime, fewest := noFigure, noFigure
	if s.FewestMoves > 0 {
		bestTime, fewest = words.Clock(s.BestTime), say.Number(s.FewestMoves)
	}
	figure := func(name words.Message, value string) kit.Part {
		return kit.Column(0, kit.Heading(value).Centred(), kit.Caption(say.Get(name)).Centred())
	}
	figures := kit.Grid(4, kit.Gap,
		figure("stats.played", say.Number(s.Played)), figure("stats.won", say.Number(s.Won)),
		figure("stats.rate", say.Percent(s.WinRate())), figure("stats.clean", say.Number(s.CleanWins)),
		figure("stats.streak", say.Number(s.Streak)), figure("stats.best_streak", say.Number(s.BestStreak)),
		figure("stats.best_time", bestTime), figure("stats.fewest", fewest))

	recent := kit.NewChart(150, say.Percent(0), say.Percent(0.5), say.Percent(1))
	recent.Plot(say.Get("stats.recent"), kit.Brass, store.RecentWinRates(results, chartedGames, winRateWindow)...)
	recent.Plot(say.Get("stats.author"), kit.Mint, authorWinRate)
	return kit.Column(kit.Gap, figures, recent, a.byGrade(results), kit.Caption(say.Get("stats.clean_means")))
}

func (a *App) byGrade(results []play.Result) kit.Part {
	var summaries [deals.VeryHard + 1]store.Summary
	for _, r := range results {
		summaries[deals.GradeOf(r.Seed)].Add(r)
	}
	say, grid := a.words, kit.Grid[kit.Part](4, 2)
	line := func(style func(string) *kit.Text, cells ...string) {
		for _, cell := range cells {
			grid.Add(style(cell).Centred())
		}
	}
	line(kit.Caption, "", say.Get("stats.played"), say.Get("stats.won"), say.Get("stats.rate"))
	for grade, s := range summaries {
		rate := noFigure
		if s.Played > 0 {
			rate = say.Percent(s.WinRate())
		}
		line(kit.Caption, say.Grade(deals.Grade(grade)))
		line(kit.Paragraph, say.Number(s.Played), say.Number(s.Won), rate)
	}
	return grid
}

// history lists a page of games, newest first.
func (a *App) history(results []play.Result, page int) kit.Part {
	const perPage = 20
	list, end := kit.Column(kit.Gap), len(results)-page*perPage
	for _, r := range slices.Backward(results[max(end-perPage, 0):end]) {
		title := a.words.Fill("stats.game", words.With{"Outcome": a.words.Get(outcome(r)), "Seed": words.Seed(r.Seed)})
		details := []string{a.words.Date(r.Date), words.Clock(r.Time), a.words.Count("count.moves", r.Moves)}
		if grade := deals.GradeOf(r.Seed); grade != deals.Random {
			details = append(details, a.words.Grade(grade))
		}
		list.Add(kit.Beside(kit.Column(0, kit.Strong(title), kit.Caption(strings.Join(details, " · "))), a.button("stats.replay", func() {
			a.stage.Close()
			a.askToPlay(r.Seed)
		})))
	}
	if len(results) > perPage {
		list.Add(kit.Row(
			a.button("stats.newer", func() { a.showStatisticsAt(historyTab, page-1) }).SetEnabled(page > 0),
			a.button("stats.older", func() { a.showStatisticsAt(historyTab, page+1) }).SetEnabled(end > perPage)))
	}
	return list
}

func outcome(r play.Result) words.Message {
	switch {
	case !r.Won:
		return "stats.lost"
	case r.Clean():
		return "stats.clean_win"
	case r.Aids.Has(play.Hint):
		return "stats.assisted_win"
	}
	return "stats.won"
}

func (a *App) askReset() {
	var backup string
	var err error
	reset := a.button("stats.reset_confirm", func() {
		a.loop.Go(func() { backup, err = a.store.Reset() }, func() {
			if err != nil {
				a.tell("file.save_failed", a.words.Fill("file.cannot_write", words.With{"Cause": err.Error()}))
			} else {
				a.tell("stats.title", a.words.Fill("stats.reset_done", words.With{"Name": backup}))
			}
		})
	})
	a.showDialog("stats.reset_title", kit.Paragraph(a.words.Count("stats.reset_question", len(a.store.Results()))),
		a.button("dialog.cancel", func() { a.showStatistics(overviewTab) }).Primary(), reset)
}
