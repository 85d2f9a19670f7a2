package dealing

import (
	"slices"

	"diplomat/solitaire/deals"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// NewGame offers every way to find something to play.
func (s Sheets) NewGame() {
	others := kit.Grid(2, 0, s.Item(mode.DailyDeal), s.Item(mode.Lessons), s.Item(mode.Practise))
	others.Add(s.Item(mode.PuzzleNumber))
	body := kit.Column(kit.Air)
	if games := s.Game.Dealer.Games(); len(games) > 0 {
		body.Add(kit.NewButton(s.Count("games.unfinished", len(games)), s.MyGames))
	}
	body.Add(s.today(), s.grades(), others)
	s.Stage.Open(kit.Sheet{
		Key:   "new game",
		Title: s.Get("new.title"), Wide: true,
		Body:    body,
		Buttons: []*kit.Button{s.Closer("dialog.cancel"), s.Button("new.from_friend", s.seedFromFriend)},
	})
}

func (s Sheets) closing(label string, action func()) *kit.Button {
	return kit.NewButton(label, func() {
		s.Stage.Close()
		action()
	})
}

func (s Sheets) today() kit.Part {
	today := s.Today()
	progress := s.Game.Library.Progress
	daily := words.Message("today.daily")
	switch {
	case s.Game.Dealer.GameOf(deals.Daily(today)) != nil:
		daily = "today.daily_under_way"
	case library.Marks(s.Game.Library.Results(), nil)[deals.Daily(today)] >= library.Won:
		daily = "today.daily_won"
	}
	level := words.With{"Level": s.Number(int(progress.Puzzles().Level))}
	title := s.Fill("today.title", words.With{"Date": s.DayOfYear(today)})
	if days := progress.Streak(s.Loop.Now()); days > 0 {
		title += " · " + s.Count("today.streak", days)
	}
	return kit.Column(kit.Gap, kit.Strong(title).In(kit.Brass), kit.Row(
		s.closing(s.Get(daily), func() { s.PlayDaily(s.Today()) }),
		s.closing(s.Fill("today.puzzles", level), s.Commands.Runner(mode.Puzzles)),
	))
}

func (s Sheets) grades() kit.Part {
	var buttons []*kit.Button
	for grade := range deals.VeryHard + 1 {
		buttons = append(buttons, kit.NewButton(s.Grade(grade), func() { s.dealNew(grade, func() {}) }))
	}
	buttons[s.Game.Dealer.Grade].Primary()
	column := kit.Column(kit.Gap, kit.Strong(s.Get("new.another")).In(kit.Brass))
	if s.Game.DeadEnd() && s.Game.Dealer.IsLoss(s.Game.Game()) {
		column.Add(kit.Paragraph(s.Get("leave.dead_end")))
	}
	randomLast := slices.Concat(buttons[deals.Easy:], buttons[:deals.Easy])
	column.Add(kit.Row(randomLast...), kit.Caption(s.Get("new.grades")))
	return column
}
