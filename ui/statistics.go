package ui

import (
	"image/color"
	"io"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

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

func (a *App) showStatistics(tab int) {
	results := a.store.Results()
	export := a.button("stats.export", func() {
		a.saveFile("diplomat.csv", func(w io.Writer) error { return store.WriteCSV(w, results) })
	})
	reset := a.button("stats.reset", a.askReset)
	var body fyne.CanvasObject
	switch {
	case len(results) == 0:
		export.Disable()
		reset.Disable()
		body = centred(paragraph(a.words.Get("stats.empty")))
	case tab == historyTab:
		body = a.history(results)
	default:
		body = a.overview(results)
	}
	a.showDialog("stats.title", body, reset, export, primary(a.closer("dialog.close"))).
		enlarge(a.choice([]string{a.words.Get("stats.overview"), a.words.Get("stats.history")}, tab, a.showStatistics))
}

func (a *App) overview(results []play.Result) fyne.CanvasObject {
	s, say := store.Summarize(results), a.words
	bestTime, fewest := noFigure, noFigure
	if s.FewestMoves > 0 {
		bestTime, fewest = words.Clock(s.BestTime), say.Number(s.FewestMoves)
	}
	figure := func(name words.Message, value string) fyne.CanvasObject {
		return inset(3, container.NewVBox(
			lettering(value, 22, theme.DefaultTextBoldFont(), brightInk), lettering(say.Get(name), 12, theme.DefaultTextFont(), quietInk)))
	}
	figures := container.NewGridWithColumns(4,
		figure("stats.played", say.Number(s.Played)), figure("stats.won", say.Number(s.Won)),
		figure("stats.rate", say.Percent(s.WinRate())), figure("stats.clean", say.Number(s.CleanWins)),
		figure("stats.streak", say.Number(s.Streak)), figure("stats.best_streak", say.Number(s.BestStreak)),
		figure("stats.best_time", bestTime), figure("stats.fewest", fewest))

	recent := newChart(150, say.Percent(0), say.Percent(0.5), say.Percent(1))
	recent.plot(say.Get("stats.recent"), brass, store.RecentWinRates(results, chartedGames, winRateWindow)...)
	recent.plot(say.Get("stats.author"), mint, authorWinRate)
	return container.NewVBox(figures, recent.Container, a.byGrade(results), footnote(say.Get("stats.clean_means")))
}

func (a *App) byGrade(results []play.Result) fyne.CanvasObject {
	var summaries [deals.VeryHard + 1]store.Summary
	for _, r := range results {
		summaries[deals.GradeOf(r.Seed)].Add(r)
	}
	say, grid := a.words, container.NewGridWithColumns(4)
	line := func(size float32, ink color.Color, cells ...string) {
		for _, cell := range cells {
			grid.Add(lettering(cell, size, theme.DefaultTextFont(), ink))
		}
	}
	line(12, quietInk, "", say.Get("stats.played"), say.Get("stats.won"), say.Get("stats.rate"))
	for grade, s := range summaries {
		rate := noFigure
		if s.Played > 0 {
			rate = say.Percent(s.WinRate())
		}
		line(12, quietInk, say.Grade(deals.Grade(grade)))
		line(14, brightInk, say.Number(s.Played), say.Number(s.Won), rate)
	}
	return grid
}

// history lists the games, newest first. Only the lines in view are built.
func (a *App) history(results []play.Result) fyne.CanvasObject {
	type line struct {
		title, details *widget.Label
		replay         *button
	}
	lines := map[fyne.CanvasObject]line{}
	list := widget.NewList(func() int { return len(results) }, func() fyne.CanvasObject {
		l := line{&widget.Label{TextStyle: fyne.TextStyle{Bold: true}, Truncation: fyne.TextTruncateEllipsis}, footnote(""), a.button("stats.replay", nil)}
		l.details.Wrapping, l.details.Truncation = fyne.TextWrapOff, fyne.TextTruncateEllipsis
		text := container.New(layout.NewCustomPaddedVBoxLayout(-14), l.title, l.details)
		row := container.NewBorder(nil, nil, nil, container.NewCenter(inset(6, l.replay)), text)
		lines[row] = l
		return row
	}, func(i widget.ListItemID, row fyne.CanvasObject) {
		r, l := results[len(results)-1-i], lines[row]
		l.title.SetText(a.words.Fill("stats.game", words.With{"Outcome": a.words.Get(outcome(r)), "Seed": words.Seed(r.Seed)}))
		details := []string{a.words.Date(r.Date), words.Clock(r.Time), a.words.Count("count.moves", r.Moves)}
		if grade := deals.GradeOf(r.Seed); grade != deals.Random {
			details = append(details, a.words.Grade(grade))
		}
		l.details.SetText(strings.Join(details, " · "))
		l.replay.OnTapped = func() {
			a.closeDialog()
			a.askToPlay(r.Seed)
		}
	})
	list.OnSelected = func(widget.ListItemID) {
		list.UnselectAll()
		a.window.Canvas().Unfocus() // a focused list would keep Escape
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
	reset := a.closerThen("stats.reset_confirm", func() {
		a.loop.Go(func() { backup, err = a.store.Reset() }, func() {
			if err != nil {
				a.tell("file.save_failed", a.words.Fill("file.cannot_write", words.With{"Cause": err.Error()}))
			} else {
				a.tell("stats.title", a.words.Fill("stats.reset_done", words.With{"Name": backup}))
			}
		})
	})
	a.showDialog("stats.reset_title", paragraph(a.words.Count("stats.reset_question", len(a.store.Results()))),
		primary(a.button("dialog.cancel", func() { a.showStatistics(overviewTab) })), reset)
}
