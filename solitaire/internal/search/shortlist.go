package search

import (
	"cmp"
	"slices"
)

var (
	ShortlistMargin Score   = 1500 // below the judge's best
	OddsWorth       float32 = 3750 // of the net's odds, on the judge's scale
)

// Candidate is the end of a plan, with the net's view of it.
type Candidate struct {
	ID    NodeID
	Odds  float32
	merit Score // by the net and the judge together
}

// Shortlist takes the ends of plans that the judge likes most, given its best,
// and orders them with the net's help. Without a net it keeps the judge's order.
func (e *Explorer) Shortlist(net *Net, best NodeID, length int) []Candidate {
	var near queue
	for id := range NodeID(len(e.nodes)) {
		if e.EndsPlan(id) && e.Score(id) >= e.Score(best)-ShortlistMargin {
			near.push(e.Score(id), id)
		}
	}
	list := make([]Candidate, min(length, len(near)))
	for i := range list {
		list[i] = e.Weigh(net, near.pop())
	}
	slices.SortStableFunc(list, func(a, b Candidate) int { return cmp.Compare(b.merit, a.merit) })
	return list
}

// Weigh asks the net, if there is one, about the end of a plan.
func (e *Explorer) Weigh(net *Net, id NodeID) Candidate {
	c := Candidate{ID: id}
	if net != nil {
		e.inputs = e.Inputs(e.inputs[:0], id)
		c.Odds, _ = net.Odds(e.inputs)
	}
	c.merit = e.Score(id) + Score(OddsWorth*c.Odds)
	return c
}
