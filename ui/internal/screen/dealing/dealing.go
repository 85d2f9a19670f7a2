// Package dealing is the sheets that lead to another game.
package dealing

import (
	"cmp"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/screen"
)

// Sheets asks which game is to be next.
type Sheets struct {
	*screen.Frame
	Game *game.Mode
}

// dealNew deals a game of a grade, and then calls done. Over an unfinished game it first asks what becomes of that.
func (s Sheets) dealNew(grade deals.Grade, done func()) {
	dealer := s.Game.Dealer
	own := s.Game.Game()
	deal := func() {
		s.Stage.Close()
		dealer.Grade = grade
		dealer.DealNew()
		done()
	}
	if s.Game.DeadEnd() {
		deal()
		return
	}
	if !own.Unfinished() || dealer.IsFull() {
		s.WithRoom(deal)
		return
	}
	giveUp := func() {
		dealer.Grade = grade
		dealer.GiveUp(own)
		done()
	}
	body := kit.Column(kit.Air, s.summary(own), kit.Paragraph(s.Get("leave.question")+" "+s.costOfGivingUp(own)))
	s.Open("leave.title", body,
		s.Closer("dialog.cancel"), s.Button("leave.give_up", giveUp), s.Button("leave.keep", deal).Primary())
}

// NextDeal deals another game of the last grade.
func (s Sheets) NextDeal() { s.dealNew(s.Game.Dealer.Grade, func() {}) }

// GuidedGame deals an easy game with guidance, and makes easy the grade.
func (s Sheets) GuidedGame() {
	own := s.Game.Game()
	if !own.AtStake() || deals.GradeOf(own.Seed()) != deals.Easy {
		s.dealNew(deals.Easy, s.Game.Guidance.Begin)
		return
	}
	// The deal from the first launch is an easy one, and may be under way.
	s.showGame()
	s.Game.Guidance.Begin()
	s.Say(s.Get("lesson.easy_under_way"))
}

// showGame takes away whatever hides the player's own game.
func (s Sheets) showGame() {
	s.Stage.Close()
	s.Modes.ReturnToGame()
}

// shownGame is the game that is shown or, in a lesson, the player's own.
func (s Sheets) shownGame() *play.Game { return cmp.Or(s.Modes.Present().Game(), s.Game.Game()) }

// Restart deals the game that is shown again. It asks first if that ends the player's own.
func (s Sheets) Restart() {
	own := s.Game.Game()
	switch shown := s.shownGame(); {
	case shown != own:
		s.Play(shown.Seed())
	case own.Unfinished():
		s.Open("restart.title", kit.Paragraph(s.Get("restart.means")+" "+s.costOfGivingUp(own)),
			s.Closer("leave.stay"), s.Button("restart.confirm", s.Game.Dealer.Restart).Primary())
	default:
		s.Game.Dealer.Restart()
	}
}

// Play deals a seed, or goes on with its game if that is unfinished.
func (s Sheets) Play(seed solitaire.Seed) { s.playFrom(seed, play.Origin{}) }

// PlayDaily is [Sheets.Play] for a day's deal.
func (s Sheets) PlayDaily(day deals.Day) { s.playFrom(deals.Daily(day), play.Origin{Day: day}) }

func (s Sheets) playFrom(seed solitaire.Seed, origin play.Origin) {
	begin := func() {
		s.showGame()
		s.Game.Dealer.Play(seed, origin)
	}
	if s.Game.Dealer.GameOf(seed) != nil {
		begin()
		return
	}
	s.WithRoom(begin)
}
