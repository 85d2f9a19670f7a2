package controller

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
)

// Parting returns the move at which a mistake or a slip leaves its better line; of any other turn, the move that ends it.
func (r *Review) Parting(turn analysis.Turn) int {
	move, _ := r.parting(turn)
	return move
}

// parting also returns the rest of the better line. A run that was moved card by card is no parting.
func (r *Review) parting(turn analysis.Turn) (move int, better []solitaire.Move) {
	last := max(turn.End-1, turn.Move)
	if turn.Passes() {
		return last, nil
	}
	p := r.after(turn.Move)
	for move, better = turn.Move, turn.Better; len(better) > 1; better = better[1:] {
		reached, _ := p.Play(better[0])
		next := move + 1
		if next <= last && !sameTable(r.after(next), reached) {
			next += reached.SingleMoves() - p.SingleMoves() - 1
		}
		if next > last {
			break
		}
		if p = r.after(next); !sameTable(p, reached) {
			break
		}
		move = next
	}
	return move, better
}

func sameTable(a, b solitaire.Position) bool {
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if !slices.Equal(a.Cards(pile), b.Cards(pile)) {
			return false
		}
	}
	return true
}

// arrive points out the better move where a mistake is made.
func (r *Review) arrive() {
	if turn, _ := r.Turn(); len(r.line) == 0 && r.attempt == nil && r.show == nil {
		if move, better := r.parting(turn); move == r.at && len(better) > 0 {
			r.point(BetterLine, better...)
		}
	}
	r.changed()
}

// MistakeBeside finds the next mistake, or with a direction of -1 the one before.
func (r *Review) MistakeBeside(direction int) (move int, found bool) {
	for _, turn := range r.kept.Turns {
		if !turn.IsMistake() {
			continue
		}
		if at := r.Parting(turn); (at-r.at)*direction > 0 && (!found || direction < 0) {
			move, found = at, true
		}
	}
	return move, found
}
