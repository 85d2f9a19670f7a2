package screen

import (
	"math"

	"diplomat/solitaire/play"
	"diplomat/ui/words"
)

// Score fills the placeholders of a message about a game's time and moves.
func Score(w *words.Words, g *play.Game) words.With {
	return words.With{
		"Time":    words.Clock(g.Clock().Elapsed()),
		"Moves":   w.Count("count.moves", g.Position().Moves()),
		"Singles": w.Count("count.single_moves", g.Position().SingleMoves()),
	}
}

// Points gives the size of a change in the chance of a win.
func Points(share float64) int { return int(math.Round(100 * math.Abs(share))) }
