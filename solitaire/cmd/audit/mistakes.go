package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/internal/search"
)

// quickCoach plays to the end, so that its wins owe nothing to the net's estimates.
var quickCoach = playout.Player{
	First: playout.Effort{Patience: 12_000, Shortlist: 1500, TakeBacks: true},
	Later: playout.Effort{Patience: 200, Shortlist: 40},
	Cards: solitaire.NumCards, Sure: playout.Won,
}

// trial is a mistake's cost as claimed, and as played out by the quick and the full coach.
type trial struct{ claimed, quick, full float64 }

// auditMistakes plays out each mistake and its better line on the same shuffles.
func auditMistakes() {
	var all []trial
	for _, who := range weakPlayers {
		var trials []trial
		games := 0
		for ; len(trials) < *count; games++ {
			game, _ := who.play(solitaire.Seed(*from + games))
			for _, t := range mistakesOf(game) {
				trials = append(trials, try(game, t))
			}
		}
		report(fmt.Sprintf("%s, %d games", who.name, games), trials)
		all = append(all, trials...)
	}
	report("both", all)
}

func try(game solitaire.Record, t analysis.Turn) trial {
	start, played := after(solitaire.Deal(game.Seed), game.Moves[:t.Move]), game.Moves[t.Move:t.End]
	unseen, random := playout.Unseen(start.View()), rand.New(rand.NewPCG(uint64(game.Seed), uint64(t.Move)+1))
	r := trial{claimed: t.Cost}
	orders := playout.Shuffles(unseen, *playouts, random)
	r.quick = quickWins(start, t.Better, orders)
	if t.Fault.Kind != analysis.GotStuck {
		r.quick -= quickWins(start, played, orders)
	}
	for _, order := range playout.Shuffles(unseen, *coached, random) {
		p := playout.Redeal(start, order)
		r.full += (coachWins(after(p, t.Better)) - coachWins(after(p, played))) / float64(*coached)
	}
	if *verbose {
		fmt.Printf("seed %v move %d: %.2f, %v\n", game.Seed, t.Move, r, t.Fault)
	}
	return r
}

// quickWins is the share of the orders that the quick coach wins after a turn.
func quickWins(p solitaire.Position, line []solitaire.Move, orders [][]solitaire.Card) (share float64) {
	last := len(line) - 1
	start := playout.From(search.PauseAfter(after(p, line[:last]).View(), line[last]))
	wins := 0
	for _, order := range orders {
		if start.Play(ctx, quickCoach, order) > 0 {
			wins++
		}
	}
	return float64(wins) / float64(max(len(orders), 1))
}

func report(name string, trials []trial) {
	points := func(of func(trial) float64) string {
		n, sum, squares := float64(len(trials)), 0.0, 0.0
		for _, t := range trials {
			sum, squares = sum+of(t), squares+of(t)*of(t)
		}
		return fmt.Sprintf("%.1f ± %.1f", 100*sum/n, 100*math.Sqrt((squares-sum*sum/n)/n/(n-1)))
	}
	right := 0
	for _, t := range trials {
		if t.quick > 0 {
			right++
		}
	}
	fmt.Printf("%s: %d mistakes, claimed %s", name, len(trials), points(func(t trial) float64 { return t.claimed }))
	if *playouts > 0 {
		fmt.Printf(", played out %s, better in %d", points(func(t trial) float64 { return t.quick }), right)
	}
	if *coached > 0 {
		fmt.Printf(", by the full coach %s", points(func(t trial) float64 { return t.full }))
	}
	fmt.Println()
}
