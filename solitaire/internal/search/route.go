package search

import (
	"slices"

	"diplomat/solitaire"
)

// These bound the moves in one stretch of a route, and the boards searched for it.
const longestStretch, mostInRoute = 36, 3000

// links says which cards are joined to which: by the suit of the card of the
// next rank that they touch, in a row or a foundation, or last to the bottom of a row.
type links [5]tally

func (b *Board) links() (l links) {
	for i, height := range b.up { // the ace's link to the felt is rank 0
		l[i/2].add((1<<height - 1) << (i / 2 * 16))
	}
	for _, r := range b.rows {
		for depth := range r.length() {
			to := 4
			if depth+1 < r.length() {
				to = r.card(depth + 1).suit()
			}
			l[to].add(r.card(depth).bit())
		}
	}
	return l
}

// lacking counts the links that a board has yet to make. A move makes only one.
func (l *links) lacking(b *Board) (n Score) {
	for i, has := range b.links() {
		n += Score((l[i].once &^ has.once).size() + (l[i].twice &^ has.twice).size())
	}
	return n
}

// Route is a plan's moves and draw, without the detours that a best-first
// search makes. It seeks a short way to the goal or, failing that, to a board on the way there.
func (e *Explorer) Route(goal NodeID) (line []solitaire.Move) {
	var way []Board
	for id := goal; id != NoNode; id = e.nodes[id].parent {
		way = append(way, e.nodes[id].Board)
	}
	slices.Reverse(way)
	if e.router == nil {
		e.router = new(Explorer)
	}
	r := e.router
	r.Deal, r.NoTakeBacks = e.Deal, e.NoTakeBacks
	passed := []Board{way[0]}
	for len(way) > 1 {
		stretch := min(len(way)-1, longestStretch)
		end := r.seek(way[0], way[stretch], stretch)
		for end == NoNode {
			stretch = stretch * 2 / 3 // a single move is always found
			end = r.seek(way[0], way[stretch], stretch)
		}
		moves, _ := r.Line(end, false)
		for _, m := range moves {
			b := passed[len(line)]
			e.Deal.play(&b, move{m.From, m.To, uint8(m.Count)})
			line, passed = append(line, m), append(passed, b)
			first := slices.Index(passed, b) // one stretch may undo the end of another
			line, passed = line[:first], passed[:first+1]
		}
		way = way[stretch:]
		way[0] = passed[len(line)] // its rows may be in another order
	}
	if !way[0].Won() && !way[0].waits() {
		line = append(line, solitaire.Draw())
	}
	return line
}

// seek is a weighted A* search for a way of at most so many moves between two boards.
func (e *Explorer) seek(from, to Board, most int) NodeID {
	wanted, hash := to.links(), to.hash()
	e.nodes, e.open = append(e.nodes[:0], node{Board: from, parent: NoNode}), e.open[:0]
	e.seen.clear()
	for e.open.push(0, 0); len(e.open) > 0 && len(e.nodes) < mostInRoute; {
		id := e.open.pop()
		parent := e.nodes[id]
		e.moves = parent.withRunsUp(e.Deal.movesAbove(0, &parent.Board, false, e.moves[:0]))
		for _, m := range e.moves {
			if e.NoTakeBacks && m.from.IsFoundation() || m.from == solitaire.Waste && parent.waste == to.waste {
				continue
			}
			child := node{Board: parent.Board, cost: parent.cost + 1, parent: id, move: m}
			e.Deal.play(&child.Board, m)
			next, h, lacking := NodeID(len(e.nodes)), child.hash(), wanted.lacking(&child.Board)
			noDearer := func(old NodeID) bool { return e.nodes[old].cost <= child.cost }
			if int(child.cost+lacking) > most || h != hash && !e.seen.insert(h, next, noDearer) {
				continue
			}
			e.nodes = append(e.nodes, child)
			if h == hash {
				return next
			}
			if !child.waits() && !child.Won() {
				e.open.push(-2*child.cost-3*lacking, next)
			}
		}
	}
	return NoNode
}

// withRunsUp adds the moves that take several cards to a foundation at once.
func (b *Board) withRunsUp(moves []move) []move {
	for _, m := range moves {
		if m.from.IsRow() && m.to.IsFoundation() {
			for r := b.rows[m.from]; int(m.count) < r.length() && r.card(int(m.count)).suit() == r.card(0).suit(); {
				m.count++
				moves = append(moves, m)
			}
		}
	}
	return moves
}
