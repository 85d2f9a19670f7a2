package puzzling

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/weak"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/solver"
	"diplomat/solitaire/steps"
)

// An endgame's solution has between so many moves.
const (
	shortestEndgame = 5
	longestEndgame  = 45
)

// Endgame returns one from a deal, if it has any. A weak player leaves a table that is hard to win, and the solver
// takes it to the last unseen card.
func Endgame(seed solitaire.Seed) (puzzles.Puzzle, bool) {
	ctx := context.Background()
	game, _ := weak.Careless(seed)
	p := solitaire.Deal(seed)
	for handOver := 4 + int(seed%16); p.Len(solitaire.Stock) > handOver && p.Moves() < len(game.Moves); {
		p = p.After(game.Moves[p.Moves()])
	}
	game.Moves = game.Moves[:p.Moves()]
	_, rescue := solver.Solve(ctx, p, solver.Budget{Positions: 100_000})
	for _, m := range rescue {
		if p.Hidden() > 0 {
			game.Moves = append(game.Moves, m)
			p = p.After(m)
		}
	}
	if p.Hidden() > 0 || p.Won() {
		return puzzles.Puzzle{}, false
	}
	win := coach.Coach{NoTakeBacks: true}.Turn(ctx, p.View())
	if len(win) == 0 {
		return puzzles.Puzzle{}, false
	}
	// The seed picks a length, and the first table from there that the novice loses is taken.
	goal := steps.GoalsOf(p, p.After(win...))[0]
	length := shortestEndgame + int(seed*7%(longestEndgame-shortestEndgame))
	for at := max(len(win)-length, 0); at >= max(len(win)-longestEndgame, 0) && len(win)-at >= shortestEndgame; at-- {
		endgame := puzzles.Puzzle{
			Kind:     puzzles.Kind{Theme: puzzles.Win},
			Record:   solitaire.Record{Seed: seed, Moves: slices.Concat(game.Moves, win[:at])},
			Solution: steps.Step{Moves: win[at:], Goal: goal},
		}
		if Prove(endgame) == nil {
			return endgame, true
		}
	}
	return puzzles.Puzzle{}, false
}
