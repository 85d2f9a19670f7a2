// Package weak has players who lose often, to measure grades and the teacher by.
package weak

import "diplomat/solitaire"

// Player returns the next moves from a table, or none if it gives up.
type Player func(solitaire.Position) []solitaire.Move

// Play follows the player's lines until the game is won or a line is empty.
func (next Player) Play(seed solitaire.Seed) (game solitaire.Record, won bool) {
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
