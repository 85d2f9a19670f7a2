package dealing

import (
	"slices"

	"diplomat/solitaire/deals"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/words"
)

// NewGame opens with today, and then offers the grades and the other ways to find something to play.
func (s Sheets) NewGame() {
	others := kit.Grid(2, 0, s.Item(mode.DailyDeal), s.Item(mode.Lessons), s.Item(mode.Practise))
	others.Add(s.Item(mode.PuzzleNumber))
	body := kit.Column(kit.Air, s.today())
	if own := s.Game.Dealer.AtStake(game.Ordinary); own != nil && own != s.Game.Game() {
		body.Add(s.Button("today.back_to_game", func() { s.Resume(game.Ordinary) }))
	}
	body.Add(s.grades(), others)
	s.Stage.Open(kit.Sheet{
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
	underWay := s.Game.Dealer.AtStake(game.Daily)
	switch {
	case underWay != nil && underWay.Seed() == deals.Daily(today):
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
		buttons = append(buttons, s.closing(s.Grade(grade), func() {
			*s.LastGrade = grade
			s.PlayAgain()
		}))
	}
	buttons[*s.LastGrade].Primary()
	column := kit.Column(kit.Gap, kit.Strong(s.Get("new.another")).In(kit.Brass))
	if own := s.Game.Dealer.AtStake(game.Ordinary); own != nil {
		column.Add(s.warning(own))
	}
	randomLast := slices.Concat(buttons[deals.Easy:], buttons[:deals.Easy])
	column.Add(kit.Row(randomLast...), kit.Caption(s.Get("new.grades")))
	return column
}

// Resume goes back to the game that is at stake in a place.
func (s Sheets) Resume(place game.Place) {
	s.Stage.Close()
	s.Modes.ReturnToGame()
	s.Game.Dealer.Resume(place)
}

// PlayDaily deals a day's deal, or goes back to it if it is under way.
func (s Sheets) PlayDaily(day deals.Day) {
	if own := s.Game.Dealer.AtStake(game.Daily); own != nil && own.Seed() == deals.Daily(day) {
		s.Resume(game.Daily)
		return
	}
	s.Play(deals.Daily(day))
}
