package weak

import (
	"context"
	"math/rand/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

const (
	carelessPatience = 20
	lapseEvery       = 8 // turns
)

// Careless looks a few moves ahead, by the judge alone. Now and then it draws
// without looking, or makes any move and then draws.
func Careless(seed solitaire.Seed) (game solitaire.Record, won bool) {
	return CarelessPlayer(seed).Play(seed)
}

// CarelessPlayer is [Careless] for any table. The seed decides when it has its lapses.
func CarelessPlayer(seed solitaire.Seed) Player { return Looker(seed, carelessPatience, lapseEvery) }

// Looker is a player like [Careless], with another patience and a lapse in so many turns.
func Looker(seed solitaire.Seed, patience, lapseEvery int) Player {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	e := search.Explorer{Judge: search.Trained(), Thrift: 100, NoTakeBacks: true}
	return func(p solitaire.Position) []solitaire.Move {
		if p.Len(solitaire.Stock) > 1 && random.IntN(lapseEvery) == 0 {
			moves := p.LegalMoves()
			if m := moves[random.IntN(len(moves))]; random.IntN(2) == 0 && !m.From.IsFoundation() {
				return []solitaire.Move{m, solitaire.Draw()}
			}
			return []solitaire.Move{solitaire.Draw()}
		}
		var board search.Board
		e.Deal, board = search.Seen(p.View())
		goal := e.Plan(context.Background(), board, patience, 100*patience)
		if goal == search.NoNode {
			return nil
		}
		line, _ := e.Line(goal, !e.Board(goal).Won())
		return line
	}
}
