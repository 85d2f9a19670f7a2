package statistics

import (
	"slices"
	"strings"

	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/words"
)

// latestPuzzles is how many are offered for another try.
const latestPuzzles = 10

// puzzles shows the level, the stars and the latest puzzles.
func (s *Sheet) puzzles() kit.Part {
	progress := s.Library.Progress
	standing := progress.Puzzles()
	if standing.Tried == 0 {
		return kit.Paragraph(s.Get("progress.no_puzzles"))
	}
	sums := []string{
		s.OutOf("progress.level", int(standing.Level), puzzles.Levels),
		s.OutOf("progress.first_tries", standing.Solved, standing.Tried),
		s.Count("progress.stars", progress.Stars()),
	}
	tries := progress.FirstTries()
	var tiles []*kit.Button
	for _, try := range slices.Backward(tries[max(len(tries)-latestPuzzles, 0):]) {
		tiles = append(tiles, s.puzzleTile(try.Puzzle))
	}
	return kit.Column(kit.Gap,
		kit.Paragraph(strings.Join(sums, " ")), kit.Tiles(latestPuzzles, kit.Scaled(56), tiles...),
		kit.Caption(s.Get("progress.latest")))
}

func (s *Sheet) puzzleTile(n puzzles.Number) *kit.Button {
	mark := kit.Failed
	name := words.Message("progress.unsolved")
	switch progress := s.Library.Progress; {
	case progress.HasStar(n):
		mark = kit.Starred
		name = "progress.starred"
	case progress.IsSolved(store.Puzzle(n)):
		mark = kit.Passed
		name = "progress.solved"
	}
	again := func() { s.Train(exercise.Choice{First: []puzzles.Number{n}}) }
	return kit.Tile(s.Number(int(n)), mark.Icon(), again).Named(s.Number(int(n)) + ", " + s.Get(name))
}
