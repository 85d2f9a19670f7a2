package exercising

import (
	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/words"
)

// AskForNumber asks for a puzzle's number, as a friend may have sent it.
func (p Puzzles) AskForNumber() {
	count := words.With{"Count": p.Number(puzzles.Count())}
	field := kit.NewField("")
	message := kit.Paragraph(p.Fill("puzzle.ask", count))
	refuse := func() {
		message.In(kit.Coral).Set(p.Fill("puzzle.no_such", count))
		p.Stage.Rearrange()
		field.Focus()
	}
	field.OnTooLong = refuse
	field.OnChanged = func() {
		message.In(kit.BrightInk).Set(p.Fill("puzzle.ask", count))
		p.Stage.Rearrange()
	}
	solve := p.Button("puzzle.open", func() {
		number, err := puzzles.ParseNumber(field.Text())
		if err != nil {
			refuse()
			return
		}
		p.Begin(exercise.Choice{First: []puzzles.Number{number}})
	})
	p.Open("command.puzzle_number", kit.Column(kit.Gap, field, message),
		p.Closer("dialog.cancel"), solve.Primary().StayingOpen())
}
