package search

import (
	"cmp"
	"slices"

	"diplomat/solitaire"
)

const shortlistMargin Score = 1500 // below the judge's best

// FullTrust is what the net's odds are worth on the judge's scale, when only winning counts.
const FullTrust = 3750

// Candidate is the end of a plan, with the net's view of it.
type Candidate struct {
	ID    NodeID
	Odds  float32
	Merit Score // by the net and the judge together
}

// Shortlist takes the ends of plans that the judge likes most, given its best,
// and orders them with the net's help. Without trust it keeps the judge's order.
func (e *Explorer) Shortlist(net *Net, trust float32, best NodeID, length int) []Candidate {
	margin, quota := shortlistMargin, length
	if e.Varied {
		margin, quota = 2*shortlistMargin, length/4
	}
	var near queue
	for id := range NodeID(len(e.nodes)) {
		if e.EndsPlan(id) && e.Score(id) >= e.Score(best)-margin {
			near.push(e.Score(id), id)
		}
	}
	list := make([]Candidate, 0, min(length, len(near)))
	var taken [solitaire.NumCards][numKinds]int
	for len(near) > 0 && len(list) < length {
		id := near.pop()
		if alike := &taken[e.Board(id).wasteSize()][e.Board(id).kind()]; *alike < quota {
			odds := e.Odds(net, id)
			list, *alike = append(list, Candidate{id, odds, e.Score(id) + Score(trust*odds)}), *alike+1
		}
	}
	slices.SortStableFunc(list, func(a, b Candidate) int { return cmp.Compare(b.Merit, a.Merit) })
	return list
}

// Weigh is the net's and the judge's view of legal moves from the search's first board, which need not have been tried.
func (e *Explorer) Weigh(net *Net, trust float32, line []solitaire.Move) Candidate {
	end := node{Board: e.nodes[0].Board, cost: Score(len(line)) * (moveCost + e.Thrift)}
	for _, m := range line {
		e.Deal.play(&end.Board, move{m.From, m.To, uint8(m.Count)})
	}
	e.surveyor.take(&e.survey, e.Deal, &end.Board)
	end.worth = e.Judge.score(&e.survey.counts, end.stock)

	id := NodeID(len(e.nodes))
	e.nodes = append(e.nodes, end)
	odds := e.Odds(net, id)
	merit := e.Score(id) + Score(trust*odds)
	e.nodes = e.nodes[:id]
	return Candidate{ID: NoNode, Odds: odds, Merit: merit}
}

const numKinds = 4

// kind tells plans apart that leave the same waste: by none, one or more empty rows, or a card to turn.
func (b *Board) kind() (kind int) {
	if b.turning {
		return numKinds - 1
	}
	for _, r := range b.rows {
		kind += int(count(r == 0))
	}
	return min(kind, 2)
}

// Odds asks the net about the end of a plan.
func (e *Explorer) Odds(net *Net, id NodeID) float32 {
	e.inputs = e.Inputs(e.inputs[:0], id)
	odds, _ := net.Odds(e.inputs)
	return odds
}
