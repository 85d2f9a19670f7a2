package analysis

import (
	"context"
	"math"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/internal/search"
)

func chanceOf(odds float32) float64 { return float64(search.Chance(odds)) }

// chance is the net's view of where a line ends.
func (l line) chance() float64 {
	if !l.finished {
		return 0
	}
	return chanceOf(playout.From(l.pause()).Odds())
}

// sequel gives the chance that a line leads to, if the unseen cards lie in some order.
type sequel func(playout.Player, []solitaire.Card) float64

func (l line) sequel(ctx context.Context) sequel {
	var start playout.Start
	if l.finished {
		start = playout.From(l.pause())
	}
	return func(player playout.Player, order []solitaire.Card) float64 {
		if !l.finished || ctx.Err() != nil {
			return 0
		}
		return chanceOf(start.Play(ctx, player, order))
	}
}

// meanOf returns a mean and its standard error. The conversion forbids a fused
// instruction, which only some processors have.
func meanOf(values []float64) (mean, doubt float64) {
	n, squares := float64(len(values)), 0.0
	for _, v := range values {
		mean += v / n
	}
	for _, v := range values {
		squares += float64((v - mean) * (v - mean))
	}
	return mean, math.Sqrt(squares / n / (n - 1))
}
