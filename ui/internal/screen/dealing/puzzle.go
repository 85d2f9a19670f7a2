package dealing

import (
	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/words"
)

// AskForPuzzle asks for a puzzle's number, as a friend may have sent it.
func (s Sheets) AskForPuzzle(open func(puzzles.Number)) {
	count := words.With{"Count": s.Number(puzzles.Count())}
	field := kit.NewField("")
	message := kit.Paragraph(s.Fill("puzzle.ask", count))
	refuse := func() {
		message.In(kit.Coral).Set(s.Fill("puzzle.no_such", count))
		s.Stage.Rearrange()
		field.Focus()
	}
	field.OnTooLong = refuse
	field.OnChanged = func() {
		message.In(kit.BrightInk).Set(s.Fill("puzzle.ask", count))
		s.Stage.Rearrange()
	}
	solve := s.Button("puzzle.open", func() {
		number, err := puzzles.ParseNumber(field.Text())
		if err != nil {
			refuse()
			return
		}
		s.Stage.Close()
		open(number)
	})
	s.Open("command.puzzle_number", kit.Column(kit.Gap, field, message),
		s.Closer("dialog.cancel"), solve.Primary().StayingOpen())
}
