package dealing

import (
	"slices"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/words"
)

const myGamesKey kit.SheetKey = "my games"

// MyGames lists the unfinished games, and then once more if another window has changed them.
func (s Sheets) MyGames() {
	shown := s.Game.Dealer.Games()
	s.showMyGames()
	s.Game.Library.Reread(func() {
		if s.Stage.Shows(myGamesKey) && !slices.Equal(shown, s.Game.Dealer.Games()) {
			s.showMyGames()
		}
	})
}

func (s Sheets) showMyGames() {
	dealer := s.Game.Dealer
	list := kit.Column(kit.Air)
	for _, g := range dealer.Games() {
		goOn := s.gameButton("games.continue", g, func() {
			s.showGame()
			if g != s.Game.Game() {
				dealer.Continue(g)
			}
		})
		giveUp := s.gameButton("games.give_up", g, func() { s.confirmGivingUp(g, s.showMyGames, s.showMyGames) })
		list.Add(kit.Beside(s.summary(g), kit.Row(goOn, giveUp)))
	}
	if len(dealer.Games()) == 0 {
		list.Add(kit.Paragraph(s.Get("games.none")))
	}
	list.Add(kit.Caption(s.Count("games.limit", game.MostGames)))
	s.Stage.Open(kit.Sheet{
		Key: myGamesKey, Title: s.Get("command.my_games"), Wide: true, Body: list,
		Buttons: []*kit.Button{s.Closer("dialog.close").Primary()},
	})
}

// WithRoom calls begin, which starts another game. If My games is full, it first asks which game to give up.
func (s Sheets) WithRoom(begin func()) {
	if !s.Game.Dealer.IsFull() {
		begin()
		return
	}
	beginAfterAll := func() {
		s.Stage.Close()
		begin()
	}
	list := kit.Column(kit.Air, kit.Paragraph(s.Count("games.full", game.MostGames)))
	for _, g := range slices.Backward(s.Game.Dealer.Games()) {
		giveUp := s.gameButton("games.give_up", g, func() {
			s.confirmGivingUp(g, beginAfterAll, func() { s.WithRoom(begin) })
		})
		list.Add(kit.Beside(s.summary(g), giveUp))
	}
	s.Stage.Open(kit.Sheet{
		Key:   "no room",
		Title: s.Get("games.full_title"), Wide: true, Body: list,
		Buttons: []*kit.Button{s.Closer("dialog.cancel").Primary()},
	})
}

// gameButton is spoken with the game's name, since a list has many with one label.
func (s Sheets) gameButton(label words.Message, g *play.Game, action func()) *kit.Button {
	return s.Button(label, action).Named(s.Get(label) + ", " + s.name(g)).SetEnabled(!s.Game.Dealer.IsElsewhere(g))
}

func (s Sheets) confirmGivingUp(g *play.Game, done, back func()) {
	giveUp := func() {
		news := s.Fill("games.given_up", words.With{"Name": s.name(g)})
		s.Game.Dealer.GiveUp(g)
		s.Say(news)
		done()
	}
	s.Stage.Open(kit.Sheet{
		Key:   "give up",
		Title: s.Get("games.give_up_title"), Back: back,
		Body:    kit.Column(kit.Air, s.summary(g), kit.Paragraph(s.costOfGivingUp(g))),
		Buttons: []*kit.Button{s.Button("leave.give_up", giveUp), s.Button("leave.stay", back).Primary()},
	})
}

func (s Sheets) costOfGivingUp(g *play.Game) string {
	if s.Game.Dealer.IsLoss(g) {
		return s.Get("leave.is_loss")
	}
	return s.Get("leave.is_no_loss")
}

// summary says what a game is, how far it has come, and when it was last played.
func (s Sheets) summary(g *play.Game) kit.Part {
	p := g.Position()
	progress := strings.Join([]string{
		s.Count("games.cards_up", p.CardsUp()), s.Count("count.moves", p.Moves()), words.Clock(g.Clock().Elapsed()),
	}, " · ")
	bar := kit.NewProgress(float64(p.CardsUp()) / solitaire.NumCards)
	return kit.Column(kit.Gap/4, kit.Strong(s.name(g)), bar, kit.Caption(progress), kit.Caption(s.whenPlayed(g)))
}

func (s Sheets) name(g *play.Game) string {
	origin := g.Origin()
	grade := deals.GradeOf(g.Seed())
	kind := s.Fill("games.graded", words.With{"Grade": s.Grade(grade)})
	switch {
	case origin.Source == play.FromFile && g.Practice():
		kind = s.Get("games.practice_from_file")
	case g.Practice():
		kind = s.Get("status.practice")
	case origin.Day != 0:
		return s.Fill("games.daily", words.With{"Date": s.Day(origin.Day)})
	case origin.Source == play.FromFriend:
		kind = s.Get("games.from_friend")
	case origin.Source == play.FromFile:
		kind = s.Get("games.from_file")
	case grade == deals.Random:
		return s.Get("status.seed") + " " + words.Seed(g.Seed())
	}
	return s.Fill("games.name", words.With{"Kind": kind, "Seed": words.Seed(g.Seed())})
}

func (s Sheets) whenPlayed(g *play.Game) string {
	played := g.LastPlayed().In(s.Loop.WallClock().Location())
	at := words.With{"Time": s.TimeOfDay(played), "Date": s.Day(deals.DayOf(played))}
	switch day := deals.DayOf(played); {
	case g == s.Game.Game():
		return s.Get("games.on_table")
	case s.Game.Dealer.IsElsewhere(g):
		return s.Get("games.elsewhere")
	case day == s.Today():
		return s.Fill("games.played_today", at)
	case day == s.Today()-1:
		return s.Fill("games.played_yesterday", at)
	}
	return s.Fill("games.played_on", at)
}
