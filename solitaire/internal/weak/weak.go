// Package weak has players who lose often, to measure grades and the analysis by.
package weak

import "diplomat/solitaire"

// play follows a player's lines until the game is won or a line is empty.
func play(seed solitaire.Seed, next func(solitaire.Position) []solitaire.Move) (game solitaire.Record, won bool) {
	game.Seed = seed
	p := solitaire.Deal(seed)
	for !p.Won() {
		line := next(p)
		if len(line) == 0 {
			break
		}
		for _, m := range line {
			p, _ = p.Play(m)
		}
		game.Moves = append(game.Moves, line...)
	}
	return game, p.Won()
}
