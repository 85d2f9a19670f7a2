// Package coach finds the best turn from what a player can see. It cannot peek: all it is ever handed is a
// [solitaire.View]. It finds moves, and explains nothing.
package coach

import (
	"context"

	"diplomat/solitaire"
)

// Coach plans up to the next unknown card. Its zero value is ready for use.
type Coach struct {
	// NoTakeBacks forbids it to take cards back from the foundations.
	NoTakeBacks bool
}

// Play lets the coach play a deal alone, and returns its game, won or lost.
func (c Coach) Play(seed solitaire.Seed) (game solitaire.Record, won bool) {
	game.Seed = seed
	p := solitaire.Deal(seed)
	for {
		turn := c.Turn(context.Background(), p.View())
		if len(turn) == 0 {
			return game, p.Won()
		}
		for _, m := range turn {
			// The net often sees little between a draw and a safe card going up, and a person would only wonder.
			if up, found := p.SafeMove(); found && m == solitaire.Draw() {
				m = up
			}
			p, _ = p.Play(m)
			game.Moves = append(game.Moves, m)
		}
	}
}
