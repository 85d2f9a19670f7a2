package review

import (
	"fyne.io/fyne/v2"

	"diplomat/solitaire/analysis"
	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

// graph is the chance of a win through the game. Dragging along it moves through the game.
type graph struct {
	*kit.Scrubber
	chart *kit.Chart
	words *words.Words
	turns int // that are drawn
}

// chanceAt is the chance at a turn's start or, once its moves are made, what they left of it.
func chanceAt(turn analysis.Turn, move int) float64 {
	if move >= turn.End && turn.End > turn.Move {
		return min(max(turn.Chance-turn.Cost+turn.Luck, 0), 1)
	}
	return turn.Chance
}

func (s *Screen) refreshGraph() {
	f, r := s.Frame, s.review
	length := float32(max(r.Length(), 1))
	if s.graph == nil || s.graph.words != f.Words {
		chart := kit.NewChart(76, f.Percent(0), f.Percent(0.5), f.Percent(1))
		chart.Axis("0", f.Get("review.move"), f.Number(r.Length()))
		s.graph = &graph{chart: chart, words: f.Words, turns: -1, Scrubber: kit.NewScrubber(chart, func(across float32) {
			if move := int(across*length + 0.5); move != r.At() {
				r.GoTo(move)
			}
		})}
	}
	g := s.graph
	g.SetCursor(float32(r.At()) / length)
	turns, _ := r.Turns()
	if len(turns) == g.turns {
		return
	}
	var line, mistakes, swings []fyne.Position
	for i, turn := range turns {
		start, end := fyne.NewPos(float32(turn.Move)/length, float32(turn.Chance)), fyne.NewPos(float32(turn.End)/length, float32(chanceAt(turn, turn.End)))
		if line = append(line, start); turn.IsMistake() { // it shows even if luck makes up for it
			fallen := fyne.NewPos(float32(r.Parting(turn))/length, float32(turn.Chance-turn.Cost))
			line, mistakes = append(line, fallen, fallen), append(mistakes, fallen) // twice, so that the corner is not rounded off
		}
		if i == len(turns)-1 {
			line = append(line, end)
		}
		if turn.IsSwing() {
			swings = append(swings, end)
		}
	}
	g.turns = len(turns)
	g.chart.Clear()
	g.chart.Line(kit.Brass, line...)
	g.chart.Dots(f.Get("review.mistake"), kit.Coral, kit.Disc, mistakes...)
	g.chart.Dots(f.Get("review.luck"), kit.Sky, kit.Ring, swings...)
	g.chart.Redraw()
}
