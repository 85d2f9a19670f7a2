package solver

import (
	"slices"

	"diplomat/solitaire"
)

// reach bounds the cards that can ever move, once the stock is empty.
//
// A stuck game often has millions of positions, far too many to search. But the
// first time that a card moves, it and all that moved before it must fit on
// the table at once. So reach frees a card only if some such packing exists,
// whether or not moves lead there, and goes on until no more come free. By
// induction on the moves, a card that it leaves fixed never moves.
type reach struct {
	view  solitaire.View
	fixed [solitaire.NumRows]int // face-up cards, from the bottom
	waste int                    // likewise
}

// reachOf frees cards until none is left to free, or one would turn a card.
func reachOf(v solitaire.View) reach {
	r := reach{view: v, waste: len(v.Waste)}
	for i, row := range v.Rows {
		r.fixed[i] = len(row.Up)
	}
	for freed := true; freed; {
		freed = r.stuck() && r.freeOne()
	}
	return r
}

// stuck reports whether the fixed cards rule out both turning a card and a win.
func (r reach) stuck() bool {
	hidden := false
	for i, row := range r.view.Rows {
		if row.Down > 0 && r.fixed[i] == 0 {
			return false
		}
		hidden = hidden || row.Down > 0
	}
	return hidden || r.waste > 0
}

func (r *reach) freeOne() bool {
	if next := *r; r.waste > 0 {
		next.waste--
		if next.packing().takes(r.view.Waste[next.waste]) {
			*r = next
			return true
		}
	}
	for i, row := range r.view.Rows {
		next := *r
		next.fixed[i]--
		for ; r.fixed[i] > 0 && next.waste <= len(r.view.Waste); next.waste++ { // a fuller waste leaves more room
			p := next.packing()
			if next.fixed[i] == 0 { // the row that the card has just left holds nothing else
				p.freeRows--
			} else {
				p.ends[row.Up[next.fixed[i]-1].Rank()]--
			}
			if p.takes(row.Up[next.fixed[i]]) {
				r.fixed = next.fixed
				return true
			}
		}
	}
	return false
}

type byRank [solitaire.King + 2]int

// packing is the cards that are free to move, and the room for them in the rows.
type packing struct {
	bySuit   [4]byRank // those that may lie on a foundation
	cards    byRank
	ends     byRank // of the fixed runs
	freeRows int
}

func (r reach) packing() (p packing) {
	add := func(suit solitaire.Suit, rank solitaire.Rank) {
		p.bySuit[suit][rank]++
		p.cards[rank]++
	}
	for i, row := range r.view.Rows {
		for _, card := range row.Up[r.fixed[i]:] {
			add(card.Suit(), card.Rank())
		}
		for below := range solitaire.Rank(r.view.Foundations[i]) {
			add(solitaire.Foundation(i).Suit(), below+1)
		}
		if r.fixed[i] == 0 {
			p.freeRows++
		} else {
			p.ends[row.Up[r.fixed[i]-1].Rank()]++
		}
	}
	for _, card := range r.view.Waste[r.waste:] {
		add(card.Suit(), card.Rank())
	}
	return p
}

// takes reports whether the cards fit with one of them, which has just moved,
// on top of a foundation or at the end of a row.
func (p packing) takes(card solitaire.Card) bool {
	suit, rank := card.Suit(), card.Rank()
	if !slices.Contains(p.bySuit[suit][solitaire.Ace:rank], 0) && p.rowsNeeded(rank) <= p.freeRows {
		return true
	}
	p.bySuit[suit][rank]--
	p.ends[rank]--
	return p.rowsNeeded(0) <= p.freeRows
}

// rowsNeeded returns the fewest runs that must start on the felt, over all
// heights of the foundations. One of them must have exactly the given height, if any.
func (p *packing) rowsNeeded(height solitaire.Rank) int {
	const never = solitaire.NumCards
	var mostUp byRank
	for _, copies := range p.bySuit {
		for rank, foundations := solitaire.Ace, 2; rank <= solitaire.King; rank++ {
			foundations = min(foundations, copies[rank])
			mostUp[rank] += foundations
		}
	}
	fewest := []int{0} // for the ranks so far, by how many cards of the last are up
	for rank := solitaire.King; rank >= solitaire.Ace; rank-- {
		next := make([]int, mostUp[rank]+1)
		for up := range next {
			next[up] = never
			for upAbove, rows := range fewest {
				if upAbove < up || upAbove == up && rank != height {
					places := p.cards[rank+1] - upAbove + p.ends[rank+1]
					next[up] = min(next[up], rows+max(p.cards[rank]-up-places, 0))
				}
			}
		}
		fewest = next
	}
	return slices.Min(fewest)
}
