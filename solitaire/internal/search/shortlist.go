package search

import (
	"cmp"
	"slices"
)

const shortlistMargin Score = 1500 // below the judge's best

// FullTrust is what the net's odds are worth on the judge's scale, when only winning counts.
const FullTrust = 3750

// Candidate is the end of a plan, with the net's view of it.
type Candidate struct {
	ID    NodeID
	Odds  float32
	merit Score // by the net and the judge together
}

// Shortlist takes the ends of plans that the judge likes most, given its best,
// and orders them with the net's help. Without trust it keeps the judge's order.
func (e *Explorer) Shortlist(net *Net, trust float32, best NodeID, length int) []Candidate {
	var near queue
	for id := range NodeID(len(e.nodes)) {
		if e.EndsPlan(id) && e.Score(id) >= e.Score(best)-shortlistMargin {
			near.push(e.Score(id), id)
		}
	}
	list := make([]Candidate, min(length, len(near)))
	for i := range list {
		id := near.pop()
		odds := e.Odds(net, id)
		list[i] = Candidate{id, odds, e.Score(id) + Score(trust*odds)}
	}
	slices.SortStableFunc(list, func(a, b Candidate) int { return cmp.Compare(b.merit, a.merit) })
	return list
}

// Odds asks the net about the end of a plan.
func (e *Explorer) Odds(net *Net, id NodeID) float32 {
	e.inputs = e.Inputs(e.inputs[:0], id)
	odds, _ := net.Odds(e.inputs)
	return odds
}
