package reviewing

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
	words *words.Words // The window makes new words at each change of a setting.
	turns int          // that are drawn
}

// chanceAt is the chance at a turn's start or, once its moves are made, what they left of it.
func chanceAt(turn analysis.Turn, move int) float64 {
	if move >= turn.End && turn.End > turn.Move {
		return min(max(turn.Chance-turn.Cost+turn.Luck, 0), 1)
	}
	return turn.Chance
}

// drawGraph brings the graph up to date.
func (v *View) drawGraph() kit.Part {
	if v.graph == nil || v.graph.words != v.Words {
		v.graph = v.newGraph()
	}
	v.graph.SetCursor(v.point(v.review.At(), 0).X)
	if turns, _ := v.review.Turns(); len(turns) != v.graph.turns {
		v.plot(turns)
	}
	return v.graph.Scrubber
}

func (v *View) newGraph() *graph {
	r := v.review
	chart := kit.NewChart(76, v.Percent(0), v.Percent(0.5), v.Percent(1))
	chart.Axis("0", v.Get("review.move"), v.Number(r.Length()))
	scrubber := kit.NewScrubber(chart, func(across float32) {
		if move := int(across*float32(r.Length()) + 0.5); move != r.At() {
			r.GoTo(move)
		}
	})
	return &graph{Scrubber: scrubber, chart: chart, words: v.Words, turns: -1}
}

// point is where a chance at a move lies on the chart.
func (v *View) point(move int, chance float64) fyne.Position {
	return fyne.NewPos(float32(move)/float32(max(v.review.Length(), 1)), float32(chance))
}

func (v *View) plot(turns []analysis.Turn) {
	var line, mistakes, swings []fyne.Position
	for i, turn := range turns {
		line = append(line, v.point(turn.Move, turn.Chance))
		if turn.IsMistake() { // It shows even if luck makes up for it.
			fork, _ := v.review.Fork(turn)
			fallen := v.point(fork, turn.Chance-turn.Cost)
			line = append(line, fallen, fallen) // It stands twice, so that the corner is not rounded off.
			mistakes = append(mistakes, fallen)
		}
		end := v.point(turn.End, chanceAt(turn, turn.End))
		if i == len(turns)-1 {
			line = append(line, end)
		}
		if turn.IsSwing() {
			swings = append(swings, end)
		}
	}
	v.graph.turns = len(turns)
	chart := v.graph.chart
	chart.Clear()
	chart.Line(kit.Brass, line...)
	chart.Dots(v.Get("review.mistake"), kit.Coral, kit.Disc, mistakes...)
	chart.Dots(v.Get("review.luck"), kit.Sky, kit.Ring, swings...)
	chart.Redraw()
}
