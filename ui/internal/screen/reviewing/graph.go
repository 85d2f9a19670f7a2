package reviewing

import (
	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/review"
	"diplomat/ui/internal/words"
)

// graph is the chance of a win through the game. Dragging along it moves through the game.
type graph struct {
	*kit.Scrubber
	chart *kit.Chart
	words *words.Words // The window makes new words at each change of a setting.
	drawn int          // the number of turns and missed chances
}

// drawGraph brings the graph up to date.
func (v *View) drawGraph() kit.Part {
	if v.graph == nil || v.graph.words != v.Words {
		v.graph = v.newGraph()
	}
	v.graph.SetCursor(v.point(v.review.At(), 0).X)
	findings := v.review.Findings
	if known := len(findings.Turns) + len(findings.Missed()); known != v.graph.drawn {
		v.graph.drawn = known
		v.plot(findings)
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
	return &graph{Scrubber: scrubber, chart: chart, words: v.Words, drawn: -1}
}

// point is where a chance at a move lies on the chart.
func (v *View) point(move int, chance float64) fyne.Position {
	return fyne.NewPos(float32(move)/float32(max(v.review.Length(), 1)), float32(chance))
}

func (v *View) plot(findings *review.Findings) {
	var line, missed, mistakes []fyne.Position
	for i, turn := range findings.Turns {
		line = append(line, v.point(turn.Move, turn.Chance))
		if turn.IsMistake() { // It shows even if luck makes up for it.
			fallen := v.point(max(turn.End-1, turn.Move), turn.Chance-turn.Cost)
			line = append(line, fallen, fallen) // It stands twice, so that the corner is not rounded off.
		}
		if end, known := findings.ChanceAt(turn.End); known && i == len(findings.Turns)-1 {
			line = append(line, v.point(turn.End, end))
		}
	}
	for _, m := range findings.Missed() {
		chance, _ := findings.ChanceAt(m.Move) // Until the line has come so far, the dot lies at the foot.
		missed = append(missed, v.point(m.Move, chance))
	}
	for _, m := range findings.Mistakes {
		mistakes = append(mistakes, v.point(m.Fork, m.Chance-m.Cost))
	}
	chart := v.graph.chart
	chart.Clear()
	chart.Line(kit.Brass, line...)
	chart.Dots(v.Get("review.chance_missed"), kit.Sky, kit.Ring, missed...)
	chart.Dots(v.Get("review.mistake"), kit.Coral, kit.Disc, mistakes...)
	chart.Redraw()
}
