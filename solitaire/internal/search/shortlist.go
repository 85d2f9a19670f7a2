package search

import (
	"cmp"
	"slices"
)

const (
	shortlistMargin Score   = 1500 // below the judge's best
	oddsWorth       float32 = 3750 // of the net's odds, on the judge's scale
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
		if e.endsPlan(id) && e.Score(id) >= e.Score(best)-shortlistMargin {
			near.push(e.Score(id), id)
		}
	}
	list, inputs := make([]Candidate, min(length, len(near))), make([]Input, 0, 256)
	for i := range list {
		c := Candidate{ID: near.pop()}
		if net != nil {
			c.Odds, _ = net.Odds(e.Inputs(inputs, c.ID))
		}
		c.merit = e.Score(c.ID) + Score(oddsWorth*c.Odds)
		list[i] = c
	}
	slices.SortStableFunc(list, func(a, b Candidate) int { return cmp.Compare(b.merit, a.merit) })
	return list
}
