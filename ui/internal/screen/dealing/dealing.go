// Package dealing is the sheets that lead to another game.
package dealing

import (
	"cmp"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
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

// ConfirmLeaving runs leave, after asking if that would be a loss.
func (s Sheets) ConfirmLeaving(title, verb words.Message, leave func()) {
	s.confirmLeaving(s.Get(title), verb, leave)
}

func (s Sheets) confirmLeaving(title string, verb words.Message, leave func()) {
	if !s.Game.Game().AtStake() {
		s.Stage.Close()
		leave()
		return
	}
	buttons := []*kit.Button{s.Closer("leave.stay"), s.Button(verb, leave).Primary()}
	s.Stage.Open(kit.Sheet{Title: title, Body: s.warning(), Buttons: buttons})
}

func (s Sheets) warning() kit.Part {
	return kit.Paragraph(s.Fill("leave.warning", words.With{"Seed": words.Seed(s.Game.Game().Seed())}))
}

// NewGame offers the grades.
func (s Sheets) NewGame() {
	body := kit.Column(kit.Air)
	if s.Game.Game().AtStake() {
		body.Add(s.warning())
	}
	var buttons []*kit.Button
	for grade := range deals.VeryHard + 1 {
		buttons = append(buttons, kit.NewButton(s.Grade(grade), func() {
			s.Stage.Close()
			*s.LastGrade = grade
			s.PlayAgain()
		}))
	}
	buttons[*s.LastGrade].Primary()
	graded := kit.Grid(2, kit.Gap, buttons[deals.Easy:]...)
	body.Add(kit.Column(kit.Gap, graded, kit.Caption(s.Get("new.grades"))), buttons[deals.Random])
	body.Add(kit.Grid(2, 0, s.Item(mode.DailyDeal), s.Item(mode.Lessons), s.Item(mode.Practise)))
	s.Open("new.title", body, s.Closer("dialog.cancel"))
}

// PlayAgain deals another game of the last grade.
func (s Sheets) PlayAgain() { s.Game.Dealer.DealGrade(*s.LastGrade) }

// EasyDeal deals an easy game, and makes that the grade.
func (s Sheets) EasyDeal() {
	// The deal from the first launch is an easy one, and may be under way.
	own := s.Game.Game()
	if own.AtStake() && deals.GradeOf(own.Seed()) == deals.Easy {
		s.Say(s.Get("lesson.easy_under_way"))
		return
	}
	s.ConfirmLeaving("new.title", "lesson.easy_deal", func() {
		*s.LastGrade = deals.Easy
		s.PlayAgain()
	})
}

// shownSeed is that of the game that is shown or, in a lesson, of the player's own.
func (s Sheets) shownSeed() solitaire.Seed {
	return cmp.Or(s.Modes.Present().Game(), s.Game.Game()).Seed()
}

// Restart deals the seed that is shown.
func (s Sheets) Restart() { s.Play(s.shownSeed()) }

// Play deals a seed. That of the player's own game is a restart.
func (s Sheets) Play(seed solitaire.Seed) {
	deal := func() { s.Game.Dealer.Deal(seed) }
	if seed == s.Game.Game().Seed() {
		s.ConfirmLeaving("restart.title", "restart.confirm", deal)
		return
	}
	s.confirmLeaving(s.Fill("seed.play_title", words.With{"Seed": words.Seed(seed)}), "seed.play", deal)
}
