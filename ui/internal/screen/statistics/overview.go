package statistics

import (
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/words"
)

const (
	chartedGames  = 100
	gamesForTrend = 10
	winRateWindow = 20
	authorWinRate = 0.9
	noFigure      = "–"
)

func (s *Sheet) overview(results []play.Result) []kit.Part {
	return []kit.Part{
		s.figures(store.Summarize(results)),
		s.trend(results),
		s.byGrade(results),
		kit.Caption(s.Get("stats.clean_means")),
	}
}

func (s *Sheet) figures(sum store.Summary) kit.Part {
	bestTime := noFigure
	fewest := noFigure
	if sum.FewestMoves > 0 {
		bestTime = words.Clock(sum.BestTime)
		fewest = s.Number(sum.FewestMoves)
	}
	figure := func(name words.Message, value string) kit.Part {
		return kit.Column(0, kit.Heading(value).Centred(), kit.Caption(s.Get(name)).Centred())
	}
	return kit.Grid(4, kit.Gap,
		figure("stats.played", s.Number(sum.Played)), figure("stats.won", s.Number(sum.Won)),
		figure("stats.rate", s.Percent(sum.WinRate())), figure("stats.clean", s.Number(sum.CleanWins)),
		figure("stats.streak", s.Number(sum.Streak)), figure("stats.best_streak", s.Number(sum.BestStreak)),
		figure("stats.best_time", bestTime), figure("stats.fewest", fewest))
}

func (s *Sheet) trend(results []play.Result) kit.Part {
	if len(results) < gamesForTrend {
		return kit.Caption(s.Count("stats.no_trend", gamesForTrend)).Centred()
	}
	rates := store.RecentWinRates(results, min(chartedGames, len(results)-gamesForTrend/2+1), winRateWindow)
	chart := kit.NewChart(110, s.Percent(0), s.Percent(0.5), s.Percent(1))
	chart.Axis(s.Number(len(results)-len(rates)+1), s.Get("stats.axis"), s.Number(len(results)))
	chart.Plot(s.Get("stats.recent"), kit.Brass, rates...)
	chart.Plot(s.Get("stats.author"), kit.Mint, authorWinRate)
	return chart
}

func (s *Sheet) byGrade(results []play.Result) kit.Part {
	var summaries [deals.VeryHard + 1]store.Summary
	for _, r := range results {
		summaries[deals.GradeOf(r.Seed)].Add(r)
	}
	grid := kit.Grid[kit.Part](4, 2).Rigid()
	line := func(style func(string) *kit.Text, cells ...string) {
		for _, cell := range cells {
			grid.Add(style(cell).Centred())
		}
	}
	line(kit.Caption, "", s.Get("stats.played"), s.Get("stats.won"), s.Get("stats.rate_column"))
	for grade, sum := range summaries {
		rate := noFigure
		if sum.Played > 0 {
			rate = s.Percent(sum.WinRate())
		}
		line(kit.Caption, s.Grade(deals.Grade(grade)))
		line(kit.Paragraph, s.Number(sum.Played), s.Number(sum.Won), rate)
	}
	return grid
}
