package reviewing

import (
	"fyne.io/fyne/v2"

	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/words"
)

// graph is the chance of a win through the game. Dragging along it moves through the game.
type graph struct {
	*kit.Scrubber
	chart *kit.Chart
	words *words.Words // The window makes new words at each change of a setting.
}

// drawGraph brings the graph up to date.
func (v *View) drawGraph() kit.Part {
	if v.graph == nil || v.graph.words != v.Words {
		v.graph = v.newGraph()
		v.plot(*v.review.Review)
	}
	v.graph.SetCursor(v.point(v.review.At(), 0).X)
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
	return &graph{Scrubber: scrubber, chart: chart, words: v.Words}
}

// point is where a chance at a move lies on the chart.
func (v *View) point(move int, chance float64) fyne.Position {
	return fyne.NewPos(float32(move)/float32(max(v.review.Length(), 1)), float32(chance))
}

func (v *View) plot(review teacher.Review) {
	var line, slips []fyne.Position
	for _, turn := range review.Turns {
		line = append(line, v.point(turn.Move, turn.Chance))
	}
	for _, slip := range review.Slips() {
		slips = append(slips, v.point(slip.Move, review.ChanceAt(slip.Move)))
	}
	v.graph.chart.Line(kit.BrightInk, append(line, v.point(v.review.Length(), review.Final))...)
	v.graph.chart.Dots(v.Get("slip.legend"), kit.Brass, slips...)
}
