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
	{0.015, 12, playout.Player{First: brisk, Cards: 1}},
	{0.04, 24, playout.Player{First: brisk, Later: hasty, Cards: 3, Sure: 5}},
	{0.07, 12, playout.Player{First: thorough, Later: hasty, Cards: 3, Sure: 5}},
	{0.07, 96, playout.Player{First: thorough, Later: hasty, Cards: 5, Sure: 5}},
}

var (
	hasty    = playout.Effort{Patience: 100, Shortlist: 20}
	brisk    = playout.Effort{Patience: 400, Shortlist: 50}
	thorough = playout.Effort{Patience: 6000, Shortlist: 400, TakeBacks: true}
)

// cost is how much likelier a win is after best than after played. An unfinished line stands for a loss.
func cost(ctx context.Context, unseen []solitaire.Card, best, played line) float64 {
	mean, doubt := best.chance()-played.chance(), 0.0
	if mean < trials[0].suspicion {
		return 0
	}
	random := rand.New(rand.NewPCG(uint64(len(unseen)), 0))
	afterBest, afterPlayed := best.sequel(ctx), played.sequel(ctx)
	for _, t := range trials {
		if mean < t.suspicion {
			return mean
		}
		var gaps []float64
		for _, order := range playout.Shuffles(unseen, t.shuffles, random) {
			gaps = append(gaps, afterBest(t.player, order)-afterPlayed(t.player, order))
		}
		mean, doubt = meanOf(gaps)
	}
	return mean - doubt
}

// chance is the net's view of where a line ends.
func (l line) chance() float64 {
	if !l.finished {
		return 0
	}
	return chanceOf(playout.From(l.pause()).Odds())
}

// sequel gives the chance that a line leads to, with an order of the unseen cards.
func (l line) sequel(ctx context.Context) func(playout.Player, []solitaire.Card) float64 {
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

func chanceOf(odds float32) float64 { return float64(search.Chance(odds)) }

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
