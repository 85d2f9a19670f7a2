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
	"diplomat/ui/words"
)

// Sheets asks which game is to be next.
type Sheets struct {
	*screen.Frame
	Game *game.Mode
	// LastGrade is the one that was chosen last.
	LastGrade *deals.Grade
}

// ConfirmLeaving runs leave, after asking if the game on the table is at stake.
func (s Sheets) ConfirmLeaving(title, verb words.Message, leave func()) {
	s.confirmEnding(s.Game.Dealer.PlaceOf(s.Game.Game().Seed()), s.Get(title), verb, leave)
}

// confirmEnding runs leave, after asking if a game is at stake in a place.
func (s Sheets) confirmEnding(place game.Place, title string, verb words.Message, leave func()) {
	atStake := s.Game.Dealer.AtStake(place)
	if atStake == nil {
		s.Stage.Close()
		leave()
		return
	}
	buttons := []*kit.Button{s.Closer("leave.stay"), s.Button(verb, leave).Primary()}
	s.Stage.Open(kit.Sheet{Title: title, Body: s.warning(atStake), Buttons: buttons})
}

func (s Sheets) warning(atStake *play.Game) kit.Part {
	if day, daily := s.DayOfDeal(atStake.Seed()); daily {
		return kit.Paragraph(s.Fill("leave.daily_warning", words.With{"Date": s.DayOfYear(day)}))
	}
	return kit.Paragraph(s.Fill("leave.warning", words.With{"Seed": words.Seed(atStake.Seed())}))
}

// PlayAgain deals another game of the last grade.
func (s Sheets) PlayAgain() { s.Game.Dealer.DealGrade(*s.LastGrade) }

// GuidedGame deals an easy game with guidance, and makes easy the grade.
func (s Sheets) GuidedGame() {
	// The deal from the first launch is an easy one, and may be under way.
	own := s.Game.Dealer.AtStake(game.Ordinary)
	if own != nil && deals.GradeOf(own.Seed()) == deals.Easy {
		s.Resume(game.Ordinary)
		s.guideEasyGame()
		s.Say(s.Get("lesson.easy_under_way"))
		return
	}
	s.confirmEnding(game.Ordinary, s.Get("new.title"), "lesson.easy_deal", func() {
		*s.LastGrade = deals.Easy
		s.PlayAgain()
		s.guideEasyGame()
	})
}

// guideEasyGame checks the grade, since a daily deal stays on the table if it could not be put aside.
func (s Sheets) guideEasyGame() {
	if deals.GradeOf(s.Game.Game().Seed()) == deals.Easy {
		s.Game.Guidance.Begin()
	}
}

// shownSeed is that of the game that is shown or, in a lesson, of the player's own.
func (s Sheets) shownSeed() solitaire.Seed {
	return cmp.Or(s.Modes.Present().Game(), s.Game.Game()).Seed()
}

// Restart deals the seed that is shown.
func (s Sheets) Restart() { s.Play(s.shownSeed()) }

// Play deals a seed. That of the player's own game is a restart.
func (s Sheets) Play(seed solitaire.Seed) { s.challenge(seed, play.Rival{}) }

func (s Sheets) challenge(seed solitaire.Seed, rival play.Rival) {
	deal := func() { s.Game.Dealer.Challenge(seed, rival) }
	if seed == s.Game.Game().Seed() {
		s.ConfirmLeaving("restart.title", "restart.confirm", deal)
		return
	}
	title := s.Fill("seed.play_title", words.With{"Seed": words.Seed(seed)})
	s.confirmEnding(s.Game.Dealer.PlaceOf(seed), title, "seed.play", deal)
}
