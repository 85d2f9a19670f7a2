package search

import (
	"cmp"
	"context"
	"slices"

	"diplomat/solitaire"
)

// Score is the worth of a board: the higher, the likelier a win.
type Score int32

// moveCost is taken off the score for each move, against fidgeting.
const moveCost Score = 4

// NodeID names a board that an [Explorer] has reached.
type NodeID int32

// NoNode is the parent of the boards that a search starts from.
const NoNode NodeID = -1

type node struct {
	Board
	worth  Score // by the judge
	cost   Score // of the moves that led here
	parent NodeID
	move   move
	moves  uint8 // from the start, as far as it counts
}

// Explorer searches, best board first, all that can be done without drawing
// or turning an unknown card. Its work is bounded by boards, never by time.
type Explorer struct {
	Deal  *Deal
	Judge *Judge
	// Thrift is what each move costs beyond the usual.
	Thrift Score
	// Reluctance is what a take-back costs beyond that.
	Reluctance Score
	// NoTakeBacks leaves the cards on the foundations.
	NoTakeBacks bool
	// MostMoves, unless it is 0, is the length of the longest line that is tried.
	MostMoves int
	// Varied keeps near copies of the best plan from filling a shortlist.
	Varied bool
	// Complete makes an exhausted search a proof.
	Complete bool

	best   NodeID
	nodes  []node
	open   queue
	seen   seenSet
	moves  []move
	inputs []Input

	router   *Explorer
	surveyor *surveyor
	survey   survey
}

// Start forgets the last search.
func (e *Explorer) Start() {
	e.nodes, e.open, e.best = e.nodes[:0], e.open[:0], 0
	e.seen.clear()
	if e.surveyor == nil {
		e.surveyor = new(surveyor)
	}
}

// Add gives the search a board to start from, and reports whether it was new.
func (e *Explorer) Add(b Board) bool { return e.add(&node{Board: b, parent: NoNode}) }

func (e *Explorer) add(n *node) bool {
	id := NodeID(len(e.nodes))
	same := func(old NodeID) bool { return !e.Complete || e.nodes[old].normal() == n.normal() }
	if !e.seen.insert(n.hash(), id, same) {
		return false
	}
	e.surveyor.take(&e.survey, e.Deal, &n.Board)
	n.worth = e.Judge.score(&e.survey.counts, n.stock)
	e.nodes = append(e.nodes, *n)
	if e.Score(id) > e.Score(e.best) {
		e.best = id
	}
	if !n.waits() && (e.MostMoves == 0 || int(n.moves) < e.MostMoves) {
		e.open.push(e.Score(id), id)
	}
	return true
}

// Run searches until it has a win, has seen patience boards since the best one
// or limit boards in all, or is cancelled. It returns the win or NoNode, and
// whether nothing was left to try.
func (e *Explorer) Run(ctx context.Context, patience, limit int) (win NodeID, exhausted bool) {
	for step := 0; len(e.open) > 0; step++ {
		if len(e.nodes) >= min(limit, int(e.best)+patience) || step%256 == 255 && ctx.Err() != nil {
			return NoNode, false
		}
		id := e.open.pop()
		parent := e.nodes[id]
		e.moves = e.Deal.moves(&parent.Board, e.Complete, e.moves[:0])
		for _, m := range e.moves {
			cost := parent.cost + moveCost + e.Thrift
			if m.from.IsFoundation() {
				if e.NoTakeBacks {
					break // they come last
				}
				cost += e.Reluctance
			}
			child := node{Board: parent.Board, cost: cost, parent: id, move: m, moves: parent.moves + 1}
			e.Deal.play(&child.Board, m)
			if e.add(&child) && child.Won() {
				return NodeID(len(e.nodes) - 1), false
			}
		}
	}
	return NoNode, true
}

// Len returns the number of boards reached; their IDs count from 0.
func (e *Explorer) Len() int { return len(e.nodes) }

// Board returns a board that was reached.
func (e *Explorer) Board(id NodeID) *Board { return &e.nodes[id].Board }

// Score returns a board's worth, less the cost of getting there.
func (e *Explorer) Score(id NodeID) Score { return e.nodes[id].worth - e.nodes[id].cost }

// Compare orders nodes from the best score down.
func (e *Explorer) Compare(a, b NodeID) int {
	return cmp.Or(cmp.Compare(e.Score(b), e.Score(a)), cmp.Compare(a, b))
}

// Line returns the moves to a board, the draw after them if asked for and not
// automatic, and the board that they start from.
func (e *Explorer) Line(id NodeID, thenDraw bool) (line []solitaire.Move, start NodeID) {
	if thenDraw && !e.nodes[id].waits() {
		line = append(line, solitaire.Draw())
	}
	for ; e.nodes[id].parent != NoNode; id = e.nodes[id].parent {
		line = append(line, e.nodes[id].move.public())
	}
	slices.Reverse(line)
	return line, id
}
