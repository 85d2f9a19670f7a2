package screen

import (
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/ui/words"
)

// Score fills the placeholders of a message about a game's time and moves.
func (f *Frame) Score(g *play.Game) words.With {
	return words.With{
		"Time":    words.Clock(g.Clock().Elapsed()),
		"Moves":   f.Count("count.moves", g.Position().Moves()),
		"Singles": f.Count("count.single_moves", g.Position().SingleMoves()),
	}
}

// WithLength owns up to a long better line, of which a text about the mistake tells only the plainest part.
func (f *Frame) WithLength(text string, mistake analysis.Turn) string {
	const plainLine = 4
	if len(mistake.Better) <= plainLine {
		return text
	}
	return text + " " + f.Count("review.long_line", len(mistake.Better))
}
