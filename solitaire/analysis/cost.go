package analysis

import (
	"context"
	"math"
	"math/rand/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/internal/search"
)

// trial plays both ends of a turn on for some cards, on the same shuffles.
type trial struct {
	suspicion float64 // the least cost, so far, that is worth this trial
	shuffles  int
	player    playout.Player
}

// Each trial is dearer than the last and has shuffles of its own, so that the
// accident which raised a suspicion cannot also confirm it.
var trials = [...]trial{
	{0.015, 12, playout.Player{Patience: 40, Shortlist: 8, Cards: 1, Sure: 5}},
	{0.04, 24, playout.Player{Patience: 60, Shortlist: 12, Cards: 3, Sure: 5}},
	{0.075, 64, playout.Player{Patience: 80, Shortlist: 16, Cards: 6, Sure: 5}},
}

// cost is how much likelier a win is after best than after played. An unfinished line stands for a loss.
func cost(ctx context.Context, unseen []solitaire.Card, best, played line) float64 {
	if played.finished && played.pause().Same(best.pause()) {
		return 0
	}
	random := rand.New(rand.NewPCG(uint64(len(unseen)), 0))
	mean, doubt := best.chance()-played.chance(), 0.0
	if mean < trials[0].suspicion {
		return 0
	}
	for _, t := range trials {
		if mean < t.suspicion {
			return mean
		}
		orders := playout.Shuffles(unseen, t.shuffles, random)
		mean, doubt = difference(best.playOn(ctx, t.player, orders), played.playOn(ctx, t.player, orders))
	}
	return mean - doubt
}

// chance is the net's view of where a line ends.
func (l line) chance() float64 {
	if !l.finished {
		return 0
	}
	return chanceOf(playout.Odds(l.pause()))
}

// playOn returns the chance that a line leads to with each order of the unseen cards.
func (l line) playOn(ctx context.Context, player playout.Player, orders [][]solitaire.Card) []float64 {
	chances := make([]float64, len(orders))
	if l.finished {
		from := l.pause()
		for i := 0; i < len(orders) && ctx.Err() == nil; i++ {
			chances[i] = chanceOf(player.Play(ctx, from, orders[i]))
		}
	}
	return chances
}

func chanceOf(odds float32) float64 { return float64(search.Chance(odds)) }

// difference returns the mean of a less b, and its standard error. The
// conversion forbids a fused instruction, which only some processors have.
func difference(a, b []float64) (mean, doubt float64) {
	n, squares := float64(len(a)), 0.0
	for i := range a {
		mean += (a[i] - b[i]) / n
	}
	for i := range a {
		off := a[i] - b[i] - mean
		squares += float64(off * off)
	}
	return mean, math.Sqrt(squares / n / (n - 1))
}
