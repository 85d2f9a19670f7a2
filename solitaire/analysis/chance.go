package analysis

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/internal/search"
)

// The net learnt from quicker play than the coach's, and in bad positions the
// coach does better than the net expects. These two correct its log-odds for that.
const (
	oddsScale = 0.9
	oddsShift = 0.25
)

// chanceOf turns the net's log-odds into the coach's chance of a win.
func chanceOf(odds float32) float64 {
	// The conversion keeps the compiler from fusing the multiplication with the
	// addition. Only some processors can do that, and they would round differently.
	corrected := float32(oddsScale*odds) + oddsShift
	return float64(search.Chance(corrected))
}

// chance is the net's estimate of the chance of a win at the end of the line.
// An unfinished line counts as a loss.
func (l line) chance() float64 {
	if !l.finished {
		return 0
	}
	return chanceOf(playout.From(l.pause()).Odds())
}

// playoutFunc lets a player go on from the end of a line, with the unseen cards
// in the given order. It returns the chance of a win where the player stops.
type playoutFunc func(player playout.Player, order []solitaire.Card) float64

// playouts returns the function that plays on from the end of the line. Its calls
// share the plans that they have in common. An unfinished line counts as a loss.
func (l line) playouts(ctx context.Context) playoutFunc {
	if !l.finished {
		return func(playout.Player, []solitaire.Card) float64 { return 0 }
	}
	start := playout.From(l.pause())
	return func(player playout.Player, order []solitaire.Card) float64 {
		if ctx.Err() != nil {
			return 0
		}
		return chanceOf(start.Play(ctx, player, order))
	}
}
