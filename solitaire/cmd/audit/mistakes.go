package main

import (
	"fmt"
	"math"
	"math/rand/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/internal/search"
)

// quickCoach plays until the net gives about 150 to 1, for or against.
var quickCoach = playout.Player{
	First: playout.Effort{Patience: 12_000, Shortlist: 1500, TakeBacks: true},
	Later: playout.Effort{Patience: 500, Shortlist: 60, TakeBacks: true},
	Cards: solitaire.NumCards, Sure: 5,
}

// trial is a mistake's cost as claimed, and as played out by the quick and the full coach.
type trial struct{ claimed, quick, full float64 }

// tally is what the analysis found in some games.
type tally struct {
	trials       []trial
	dealt, costs float64
}

func (who player) audit(seed solitaire.Seed) tally {
	game, _ := who.play(seed)
	turns := must(analysis.Analyse(ctx, game, nil))
	sum := tally{dealt: turns[0].Chance}
	for _, t := range turns {
		sum.costs += t.Cost
		if t.IsMistake() {
			r := try(game, t)
			sum.trials = append(sum.trials, r)
			if *verbose {
				fmt.Printf("%s, seed %v, move %d: %.3f, %v, %d moves\n",
					who.name, seed, t.Move, r, t.Fault, len(t.Better))
			}
		}
	}
	return sum
}

// auditMistakes plays out each mistake and its better line on the same shuffles.
func auditMistakes() {
	const dealsAtOnce = 5
	var all []trial
	players := len(weakPlayers)
	tallies, games := make([]tally, players), 0
	for ; len(all) < *count; games += dealsAtOnce {
		for i, game := range parallel.Map(dealsAtOnce*players, func(i int) tally {
			return weakPlayers[i%players].audit(solitaire.Seed(*from + games + i/players))
		}) {
			sum := &tallies[i%players]
			*sum = tally{append(sum.trials, game.trials...), sum.dealt + game.dealt, sum.costs + game.costs}
			all = append(all, game.trials...)
		}
	}
	for i, who := range weakPlayers {
		report(who.name, tallies[i].trials)
		// Slips are too small to play out. But luck evens out, so all costs
		// together should lead from the chance at the deal to the share of wins.
		fmt.Printf("  in %d games: dealt %.0f%%, all turns cost %.0f points; wins %.0f%%\n",
			games, 100*tallies[i].dealt/float64(games), 100*tallies[i].costs/float64(games), 100*who.winRate())
	}
	report("both", all)
}

func (who player) winRate() float64 {
	const deals = 500
	wins := 0.0
	for i := range deals {
		if _, won := who.play(solitaire.Seed(*from + i)); won {
			wins++
		}
	}
	return wins / deals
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
