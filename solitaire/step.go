package solitaire

import "iter"

// Step is one card's journey, and the table after it.
type Step struct {
	Move      Move
	Automatic bool
	After     Position
}

// Play returns the position after m and all that follows by itself. If m is
// illegal it returns p and a [Refusal].
func (p Position) Play(m Move) (Position, error) {
	if err := p.Check(m); err != nil {
		return p, err
	}
	steps := p.Steps(m)
	return steps[len(steps)-1].After, nil
}

// Steps returns the single moves behind m, then the automatic draw or finish.
// An illegal move has none.
func (p Position) Steps(m Move) []Step {
	if !p.Allows(m) {
		return nil
	}
	var steps []Step
	take := func(single Move, automatic bool) {
		p.carry(single.From, single.To)
		p.singleMoves++
		if from := single.From; from.IsRow() && p.down[from] > 0 && p.Available(from) == 0 {
			p.down[from]--
		}
		steps = append(steps, Step{Move: single, Automatic: automatic, After: p})
	}

	p.moves++
	for _, single := range p.expand(m) {
		take(single, false)
	}
	if p.Len(Waste) == 0 && p.Len(Stock) > 0 {
		take(Draw(), true)
	}
	if p.Len(Waste) == 0 && p.allSeen() {
		for single, ok := p.SafeMove(); ok; single, ok = p.SafeMove() {
			take(single, true)
		}
	}
	return steps
}

// MoveUp returns the move that takes the top count cards of a pile to the
// leftmost foundation that fits. If none does, it aims at one of the top
// card's suit, so that [Position.Check] can say why.
func (p Position) MoveUp(from Pile, count int) Move {
	nearest := Move{From: from, To: Foundation(0), Count: count}
	for i := range NumFoundations {
		m := Move{From: from, To: Foundation(i), Count: count}
		if p.Allows(m) {
			return m
		}
		if p.Len(from) > 0 && m.To.Suit() == p.FromTop(from, 1).Suit() && m.To != from {
			nearest = m
		}
	}
	return nearest
}

// SafeMove returns a move to the foundations of the lowest card that no row
// could still need: every card that might be laid on it can go straight up.
func (p Position) SafeMove() (Move, bool) {
	for m := range p.SafeMoves() {
		return m, true
	}
	return Move{}, false
}

// SafeMoves yields a move for each card that [Position.SafeMove] could choose, the lowest first.
func (p Position) SafeMoves() iter.Seq[Move] {
	return func(yield func(Move) bool) {
		lowest := int(King)
		for i := range NumFoundations {
			lowest = min(lowest, p.Len(Foundation(i)))
		}
		for rank := lowest + 1; rank <= lowest+2; rank++ {
			for from := range Stock {
				if from.IsFoundation() || p.Len(from) == 0 || int(p.FromTop(from, 1).Rank()) != rank {
					continue
				}
				if m := p.MoveUp(from, 1); p.Allows(m) && !yield(m) {
					return
				}
			}
		}
	}
}

// After returns the position that a line leads to. It passes over any move that is not legal.
func (p Position) After(line ...Move) Position {
	for _, m := range line {
		if next, err := p.Play(m); err == nil {
			p = next
		}
	}
	return p
}

// EndsTurn reports whether a later position shows a card that p does not, or is won.
func (p Position) EndsTurn(later Position) bool { return later.Hidden() < p.Hidden() || later.Won() }
