package dealing

import (
	"strconv"
	"strings"

	"diplomat/resources/cardart"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// The tiles have cards of this width, and are at least so wide themselves.
const (
	tileCardWidth = 64
	tileWidth     = 180
)

// NewGame offers every way to find something to play.
func (s Sheets) NewGame() {
	deck := s.TileDeck(tileCardWidth)
	command := func(id mode.Command) func() { return s.Closing(s.Commands.Runner(id)) }
	level := words.With{"Level": s.Number(int(s.Game.Library.Progress.Puzzles().Level))}
	tiles := kit.Tiles(3, tileWidth,
		s.Tile(deck, "## ## ## ##", s.Get("new.another"), s.chooseGrade, s.Get("new.by_grade")).Favoured(),
		s.todaysTile(deck),
		s.Tile(deck, "## 9S 8H 7C", s.Get("games.title"), s.MyGames, s.unfinished()),
		s.Tile(deck, "3C 2C AC", s.Get("puzzle.title"), command(mode.Puzzles), s.Fill("puzzle.your_level", level)),
		s.Tile(deck, "AH 2H 3H", s.Get("lesson.all"), command(mode.Lessons), s.Get("new.lessons")),
		s.Tile(deck, "QD KS", s.Get("new.from_friend"), s.seedFromFriend, s.Get("new.same_cards")),
	)
	s.Stage.Open(kit.Sheet{
		Key: "new game", Title: s.Get("new.title"), Wide: true, Body: tiles,
		Buttons: []*kit.Button{s.Button("command.daily", s.Commands.Runner(mode.DailyDeal)), s.Closer("dialog.cancel")},
	})
}

func (s Sheets) unfinished() string {
	if count := len(s.Game.Dealer.Games()); count > 0 {
		return s.Count("games.unfinished", count)
	}
	return s.Get("games.none_unfinished")
}

func (s Sheets) todaysTile(deck *cardart.Deck) *kit.Button {
	today := s.Today()
	notes := []string{s.DayOfYear(today)}
	switch {
	case s.Game.Dealer.GameOf(deals.Daily(today)) != nil:
		notes = append(notes, s.Get("today.under_way"))
	case library.Marks(s.Game.Library.Results(), nil)[deals.Daily(today)] >= library.Won:
		notes = append(notes, s.Get("stats.won"))
	}
	if days := s.Game.Library.Progress.Streak(s.Loop.WallClock()); days > 0 {
		notes = append(notes, s.Count("today.streak", days))
	}
	leaf := "## :" + strconv.Itoa(today.Time().Day())
	return s.Tile(deck, leaf, s.Get("today.title"), func() { s.PlayDaily(s.Today()) }, strings.Join(notes, " · "))
}

// gradePictures grow with the grade.
var gradePictures = [...]string{
	deals.Easy:     "AH",
	deals.Medium:   "6C 7D",
	deals.Hard:     "9S TH JC",
	deals.VeryHard: "TS JD QC KH",
	deals.Random:   "## ##",
}

// chooseGrade asks how hard the new deal is to be.
func (s Sheets) chooseGrade() {
	deck := s.TileDeck(0.8 * tileCardWidth)
	var tiles []*kit.Button
	for _, grade := range []deals.Grade{deals.Easy, deals.Medium, deals.Hard, deals.VeryHard, deals.Random} {
		tile := s.Tile(deck, gradePictures[grade], s.Grade(grade), func() { s.dealNew(grade, func() {}) })
		if grade == s.Game.Dealer.Grade {
			tile.Favoured()
		}
		tiles = append(tiles, tile)
	}
	body := kit.Column(kit.Air, kit.Tiles(len(tiles), 130, tiles...), kit.Caption(s.Get("new.grades")))
	if s.Game.DeadEnd() && s.Game.Dealer.IsLoss(s.Game.Game()) {
		body.Add(kit.Paragraph(s.Get("leave.dead_end")))
	}
	s.Stage.Open(kit.Sheet{
		Key: "grades", Title: s.Get("new.another"), Wide: true, Body: body,
		Buttons: []*kit.Button{s.Button("about.back", s.NewGame), s.Closer("dialog.cancel")},
	})
}
