package dealing

import (
	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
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

// puzzles offers the kinds of puzzle.
func (s Sheets) puzzles() {
	deck := s.TileDeck(tileCardWidth)
	tile := func(fan string, label words.Message, id mode.Command) *kit.Button {
		return s.Tile(deck, fan, s.Get(label), s.Closing(s.Commands.Runner(id)))
	}
	s.Stage.Open(kit.Sheet{
		Key: "puzzles", Title: s.Get("puzzle.title"), Wide: true,
		Body: kit.Tiles(3, tileWidth,
			tile("3C 2C AC", "puzzle.five", mode.Puzzles).Favoured(),
			tile("__ QS", "command.drill", mode.Practise),
			tile("## :7", "command.puzzle_number", mode.PuzzleNumber)),
		Buttons: []*kit.Button{s.Button("about.back", s.NewGame), s.Closer("dialog.cancel")},
	})
}
