// Package dealing is the sheets that lead to another game.
package dealing

import (
	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Sheets asks which game is to be next.
type Sheets struct {
	*screen.Frame
	Game *controller.Controller
	// LastGrade is the one that was chosen last.
	LastGrade *deals.Grade
	// Others are the other ways to find something to play.
	Others []screen.Command
}

// ConfirmLeaving runs leave, after asking if that would be a loss.
func (s Sheets) ConfirmLeaving(title, verb words.Message, leave func()) {
	if !s.Game.AtStake() {
		s.Stage.Close()
		leave()
		return
	}
	s.Open(title, s.warning(), s.Closer("leave.stay"), s.Button(verb, leave).Primary())
}

func (s Sheets) warning() kit.Part {
	return kit.Paragraph(s.Fill("leave.warning", words.With{"Seed": words.Seed(s.Game.Game().Seed())}))
}

// NewGame offers the grades.
func (s Sheets) NewGame() {
	body := kit.Column(kit.Air)
	if s.Game.AtStake() {
		body.Add(s.warning())
	}
	var dealers []*kit.Button
	for grade := range deals.VeryHard + 1 {
		dealers = append(dealers, kit.NewButton(s.Grade(grade), func() {
			s.Stage.Close()
			*s.LastGrade = grade
			s.PlayAgain()
		}))
	}
	dealers[*s.LastGrade].Primary()
	body.Add(kit.Column(kit.Gap, kit.Grid(2, kit.Gap, dealers[deals.Easy:]...), kit.Caption(s.Get("new.grades"))), dealers[deals.Random])
	others := kit.Grid[kit.Part](2, 0)
	for _, c := range s.Others {
		others.Add(s.Item(c))
	}
	body.Add(others)
	s.Open("new.title", body, s.Closer("dialog.cancel"))
}

// PlayAgain deals another game of the last grade.
func (s Sheets) PlayAgain() { s.Game.DealGrade(*s.LastGrade) }

// EasyDeal deals an easy game, and makes that the grade.
func (s Sheets) EasyDeal() {
	if s.Game.AtStake() && deals.GradeOf(s.Game.Game().Seed()) == deals.Easy { // such as the one from the first launch
		s.Say(s.Get("lesson.easy_under_way"))
		return
	}
	s.ConfirmLeaving("new.title", "lesson.easy_deal", func() {
		*s.LastGrade = deals.Easy
		s.PlayAgain()
	})
}

// Restart deals the present seed again.
func (s Sheets) Restart() {
	s.ConfirmLeaving("restart.title", "restart.confirm", func() { s.Game.Deal(s.Game.Game().Seed()) })
}

// Play deals a seed. That of the game on the table is a restart.
func (s Sheets) Play(seed solitaire.Seed) {
	if seed == s.Game.Game().Seed() {
		s.Restart()
	} else {
		s.ConfirmLeaving("new.title", "seed.play", func() { s.Game.Deal(seed) })
	}
}
