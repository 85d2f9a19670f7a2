package statistics

import (
	"cmp"
	"slices"
	"strings"

	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/words"
)

const gamesPerPage = 20

// history lists a page of games, newest first.
func (s *Sheet) history(results []play.Result, page int) kit.Part {
	list := kit.Column(kit.Gap)
	end := len(results) - page*gamesPerPage
	shown := results[max(end-gamesPerPage, 0):end]
	s.form(shown)
	for _, r := range slices.Backward(shown) {
		list.Add(s.historyLine(r, page))
	}
	if len(results) > gamesPerPage {
		list.Add(kit.Row(
			s.Button("stats.newer", func() { s.show(historyTab, page-1) }).SetEnabled(page > 0),
			s.Button("stats.older", func() { s.show(historyTab, page+1) }).SetEnabled(end > gamesPerPage)))
	}
	return list
}

func (s *Sheet) historyLine(r play.Result, page int) kit.Part {
	title := s.Fill("stats.game", words.With{"Outcome": s.Get(outcome(r)), "Seed": words.Seed(r.Seed)})
	if day := cmp.Or(deals.DayUpTo(r.Seed, s.Today()), deals.DayBegunBy(r.Seed, r.Date)); day != 0 {
		title = s.Fill("stats.daily", words.With{"Outcome": s.Get(outcome(r)), "Date": s.Day(day)})
	}
	ended := r.Date.In(s.Loop.WallClock().Location())
	details := []string{s.Date(ended), words.Clock(r.Time), s.Count("count.moves", r.Moves)}
	grade := deals.GradeOf(r.Seed)
	if grade != deals.Random {
		details = append(details, s.Grade(grade))
	}
	if accuracy, known := s.Library.AccuracyOf(r.ID); known {
		details = append(details, s.Accuracy(accuracy, r.Aids))
	}
	comeBack := func() { s.show(historyTab, page) }
	buttons := kit.Row(
		s.Button("review.title", func() { s.Review(r, comeBack) }).SetEnabled(!s.Library.LacksMoves(r.ID)),
		s.Button("stats.replay", func() { s.Play(r.Seed) }),
	)
	return kit.Beside(kit.Column(0, kit.Strong(title), kit.Caption(strings.Join(details, " · "))), buttons)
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
