package table

import (
	"errors"

	"diplomat/solitaire"
)

// selection is the top cards of a pile.
type selection struct {
	pile  solitaire.Pile
	count int
	loose bool // picked up by key, with the destination to settle the count
}

// moveTo returns the move that putting the selection on a pile means.
func (s selection) moveTo(p *solitaire.Position, to solitaire.Pile) solitaire.Move {
	m := solitaire.Move{From: s.pile, To: to, Count: s.count}
	switch {
	case !s.loose:
	case !to.IsRow():
		m.Count = 1
	case p.Len(to) == 0:
		m.Count = min(s.count, p.RunLimit(to))
	default:
		fitting := int(p.FromTop(to, 1).Rank()) - int(p.FromTop(s.pile, 1).Rank())
		if fitting >= 1 && fitting <= s.count {
			m.Count = fitting
		}
	}
	return m
}

// aimedAt is moveTo, except that any foundation stands for the one that fits.
func (s selection) aimedAt(p *solitaire.Position, to solitaire.Pile) solitaire.Move {
	m := s.moveTo(p, to)
	if to.IsFoundation() && !p.Allows(m) {
		return p.MoveUp(m.From, m.Count)
	}
	return m
}

// nearMiss is aimedAt, except that a row which takes exactly one other length of the run gets that.
func (s selection) nearMiss(p *solitaire.Position, to solitaire.Pile) solitaire.Move {
	meant := s.aimedAt(p, to)
	var fitting []solitaire.Move
	for count := 1; count <= p.Available(s.pile) && to.IsRow(); count++ {
		m := solitaire.Move{From: s.pile, To: to, Count: count}
		if p.Allows(m) {
			fitting = append(fitting, m)
		}
	}
	if len(fitting) == 1 {
		return fitting[0]
	}
	return meant
}

// places returns where a quick tap may send the cards: up; else onto cards; else into an empty row.
func (s selection) places(p *solitaire.Position) (moves []solitaire.Move) {
	up := p.MoveUp(s.pile, s.count)
	if p.Allows(up) {
		return []solitaire.Move{up}
	}
	var intoEmpty []solitaire.Move
	for i := range solitaire.NumRows {
		m := s.moveTo(p, solitaire.Row(i))
		switch {
		case !p.Allows(m):
		case p.Len(m.To) > 0:
			moves = append(moves, m)
			// A whole row gains nothing by moving into an empty one.
		case intoEmpty == nil && (!s.pile.IsRow() || s.count < p.Len(s.pile)):
			intoEmpty = []solitaire.Move{m}
		}
	}
	if moves == nil {
		return intoEmpty
	}
	return moves
}

// obstacle returns a refused move that shows why the cards have no place.
func (s selection) obstacle(p *solitaire.Position) solitaire.Move {
	found := s.moveTo(p, s.pile)
	for i := range solitaire.NumRows {
		m := s.moveTo(p, solitaire.Row(i))
		refusal, _ := errors.AsType[solitaire.Refusal](p.Check(m))
		switch {
		case refusal.Reason != solitaire.TooFewEmptyRows:
		case p.Len(m.To) > 0:
			return m
		case s.count < p.Len(s.pile):
			found = m
		}
	}
	return found
}
