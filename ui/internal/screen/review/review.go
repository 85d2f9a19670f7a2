// Package review shows where a game could last be won.
package review

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Sheet is the review of one game.
type Sheet struct {
	*screen.Frame
	Game *controller.Controller
}

// Ask starts a review, after a warning if that ends the game.
func (s Sheet) Ask() {
	start := func() { s.Game.Review(s.show) }
	if !s.Game.AtStake() {
		start()
		return
	}
	s.Open("review.title", kit.Paragraph(s.Get("review.warning")), s.Closer("leave.stay"), s.Button("review.give_up", start).Primary())
}

func (s Sheet) show(r controller.Review) {
	finding, buttons, moves := s.Get("review.never"), []*kit.Button{s.Closer("dialog.close")}, len(r.Record.Moves)
	if r.Found {
		switch finding = s.Count("review.until", r.Moves); r.Moves {
		case moves:
			finding = s.Get("review.still")
		case 0:
			finding = s.Get("review.at_deal")
		}
	}
	if len(r.Win) > 0 {
		buttons = append(buttons, s.Button("review.watch", func() { s.Game.ShowWin(r) }), s.Button("review.play_on", func() { s.Game.GoBack(r) }).Primary())
	}
	graph := func(name words.Message, step int, measure func(solitaire.Position) int) kit.Part {
		most := measure(slices.MaxFunc(r.Positions, func(p, q solitaire.Position) int { return measure(p) - measure(q) }))
		top := max((most+step-1)/step, 1) * step
		shares := make([]float64, len(r.Positions))
		for i, p := range r.Positions {
			shares[i] = float64(measure(p)) / float64(top)
		}
		c := kit.NewChart(80, "0", s.Number(top/2), s.Number(top))
		if c.Plot(s.Get(name), kit.Brass, shares...); r.Found {
			c.Mark(s.Get("review.marker"), kit.Mint, float32(r.Moves)/float32(max(moves, 1)))
		}
		return c
	}
	s.Open("review.title", kit.Column(kit.Gap, kit.Paragraph(finding),
		graph("review.waste", 10, func(p solitaire.Position) int { return p.Len(solitaire.Waste) }),
		graph("review.empty_rows", 2, solitaire.Position.EmptyRows), kit.Caption(s.Count("review.span", moves))), buttons...)
}
