package lesson

import (
	"context"
	"slices"

	"diplomat/solitaire"
)

// mostTries bounds a search by moves tried, which unlike a time gives the same answer on every machine.
const mostTries = 25_000

// These costs make a line natural: it sends cards up where it can, and takes one back only as a last resort.
const (
	upCost       = 2
	moveCost     = 3
	takeBackCost = 12
	// A shortfall costs more than a move, which leads the search straight to the goal.
	shortfallCost = 4
)

// Solve returns a short line to the goal from where the moves have led, or
// reports that there is provably none. It returns neither if the goal is
// reached already, or if the search is cancelled or runs out.
func (s Step) Solve(
	ctx context.Context, start solitaire.Position, moves []solitaire.Move,
) (line []solitaire.Move, hopeless bool) {
	from := s.follow(start, moves)
	if from.reached || from.draws > s.draws {
		return nil, !from.reached
	}
	var open queue
	open.push(0, &node{attempt: from})
	seen := map[uint64]bool{from.key(): true}
	for tries := 0; tries < mostTries && ctx.Err() == nil; {
		n := open.pop()
		if n == nil {
			return nil, true
		}
		for _, m := range s.choices(&n.attempt) {
			tries++
			next := s.play(n.attempt, m)
			if next.reached {
				return append(n.line(), m), false
			}
			key := next.key()
			if !seen[key] {
				seen[key] = true
				child := &node{attempt: next, parent: n, move: m, cost: n.cost + cost(m)}
				open.push(child.cost+shortfallCost*s.goal.shortfall(&next.position), child)
			}
		}
	}
	return nil, false
}

// choices returns the moves that the step allows, cheapest first, with one empty row standing for them all.
func (s Step) choices(a *attempt) []solitaire.Move {
	p := &a.position
	spare := solitaire.Row(0)
	for spare.IsRow() && p.Len(spare) > 0 {
		spare++
	}
	moves := slices.DeleteFunc(p.LegalMoves(), func(m solitaire.Move) bool {
		return m == solitaire.Draw() && a.draws >= s.draws || s.cardByCard && m.Count > 1 ||
			m.To.IsRow() && p.Len(m.To) == 0 && m.To != spare
	})
	slices.SortStableFunc(moves, func(a, b solitaire.Move) int { return cost(a) - cost(b) })
	return moves
}

func cost(m solitaire.Move) int {
	switch {
	case m.From.IsFoundation():
		return takeBackCost
	case m.To.IsFoundation():
		return upCost
	}
	return moveCost
}

// key is a hash that ignores which twin is which and the order of the rows, as every goal does.
// The foundations follow from the rest.
func (a *attempt) key() uint64 {
	p := &a.position
	hash := func(pile solitaire.Pile, h uint64) uint64 {
		for n := p.Len(pile); n > 0; n-- {
			h = mix(h + uint64(p.FromTop(pile, n).Face()))
		}
		return h
	}
	key := hash(solitaire.Waste, mix(uint64(p.Len(solitaire.Stock)<<16|(a.draws+1)<<8)))
	for row := range solitaire.Pile(solitaire.NumRows) {
		key += hash(row, mix(uint64(p.FaceDown(row)+1)))
	}
	return key
}

func mix(h uint64) uint64 {
	h *= 0x9E3779B97F4A7C15
	return h ^ h>>32
}

// node is an attempt that the search has come to, and how.
type node struct {
	attempt
	parent *node
	move   solitaire.Move
	cost   int
}

func (n *node) line() []solitaire.Move {
	if n.parent == nil {
		return nil
	}
	return append(n.parent.line(), n.move)
}

// queue hands out nodes by their small priorities, the lowest first.
type queue [][]*node

func (q *queue) push(priority int, n *node) {
	for len(*q) <= priority {
		*q = append(*q, nil)
	}
	(*q)[priority] = append((*q)[priority], n)
}

func (q *queue) pop() *node {
	for priority, nodes := range *q {
		if len(nodes) > 0 {
			(*q)[priority] = nodes[1:]
			return nodes[0]
		}
	}
	return nil
}
