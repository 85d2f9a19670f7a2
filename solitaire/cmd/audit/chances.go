package main

import (
	"fmt"
	"math"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
)

// auditChances lets the coach take over the weak players' games. It takes one
// position of a game for each level, so that the outcomes are independent.
func auditChances() {
	const near, everyNth = 0.05, 3 // turns
	levels := [...]struct{ chance, positions, given, won float64 }{
		{chance: 0.3}, {chance: 0.5}, {chance: 0.7}, {chance: 0.9},
	}
	for i := range *count {
		game, _ := weakPlayers[i%len(weakPlayers)].play(solitaire.Seed(*from + i))
		var taken [len(levels)]bool
		for turn, p := range turnStarts(game) {
			if turn%everyNth != i%everyNth {
				continue
			}
			chance := analysis.Judge(ctx, p, nil).Chance
			for j := range levels {
				if l := &levels[j]; !taken[j] && math.Abs(chance-l.chance) <= near {
					taken[j], l.positions, l.given, l.won = true, l.positions+1, l.given+chance, l.won+coachWins(p)
				}
			}
			if chance < 0.1 || chance > 0.99 {
				break
			}
		}
	}
	for _, l := range levels {
		won := l.won / l.positions
		fmt.Printf("given %.1f%%: the coach won %.1f%% ± %.1f of %.0f\n",
			100*l.given/l.positions, 100*won, 100*math.Sqrt(won*(1-won)/l.positions), l.positions)
	}
}

func turnStarts(game solitaire.Record) (starts []solitaire.Position) {
	p := solitaire.Deal(game.Seed)
	for _, m := range game.Moves {
		ends := analysis.EndsTurn(p, m)
		p = must(p.Play(m))
		if ends {
			starts = append(starts, p)
		}
	}
	return starts
}
