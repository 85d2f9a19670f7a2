// Package dealing is the sheets that lead to another game.
package dealing

import (
	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Sheets asks which game is to be next.
type Sheets struct {
	*screen.Frame
	Game *controller.Controller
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
	dealer := func(grade deals.Grade) *kit.Button {
		return kit.NewButton(s.Grade(grade), func() {
			s.Stage.Close()
			s.Game.DealGrade(grade)
		})
	}
	body.Add(kit.Grid(2, kit.Gap, dealer(deals.Easy), dealer(deals.Medium), dealer(deals.Hard), dealer(deals.VeryHard)), kit.Caption(s.Get("new.grades")))
	s.Open("new.title", body, s.Closer("dialog.cancel"), dealer(deals.Random).Primary())
}

// Restart deals the present seed again.
func (s Sheets) Restart() {
	s.ConfirmLeaving("restart.title", "restart.confirm", func() { s.Game.Deal(s.Game.Game().Seed()) })
}

// Play deals a seed, unless its game is on the table and not over.
func (s Sheets) Play(seed solitaire.Seed) {
	if g := s.Game.Game(); seed != g.Seed() || g.Standing() != play.WillCount {
		s.ConfirmLeaving("new.title", "seed.play", func() { s.Game.Deal(seed) })
	} else {
		s.Stage.Close()
	}
}
