package solitaire

// expand returns the single-card moves behind a legal move.
func (p Position) expand(m Move) []Move {
	var spares []Pile
	for row := range Pile(NumRows) {
		if p.Len(row) == 0 && row != m.To {
			spares = append(spares, row)
		}
	}
	if m.To.IsRow() {
		return shuttle(nil, m, spares)
	}
	singles := make([]Move, m.Count)
	for i := range singles {
		singles[i] = Move{From: m.From, To: m.To, Count: 1}
	}
	return singles
}

// shuttle parks the top of a run in a spare row, moves the rest, and fetches
// the top again, as in the Tower of Hanoi.
func shuttle(singles []Move, m Move, spares []Pile) []Move {
	if m.Count == 1 {
		return append(singles, m)
	}
	parked := shuttlePlans[len(spares)][m.Count].parked
	spare, others := spares[0], spares[1:]
	singles = shuttle(singles, Move{From: m.From, To: spare, Count: parked}, others)
	singles = shuttle(singles, Move{From: m.From, To: m.To, Count: m.Count - parked}, others)
	return shuttle(singles, Move{From: spare, To: m.To, Count: parked}, others)
}

// shuttlePlan is the cheapest way to move a run; its cost is 0 if none exists.
type shuttlePlan struct{ cost, parked int }

// shuttlePlans is indexed by spare rows, then by the run's length.
var shuttlePlans = func() (plans [NumRows][King + 1]shuttlePlan) {
	for spares := range plans {
		plans[spares][1].cost = 1
		for n := 2; n <= min(int(King), 1<<spares); n++ {
			best, fewer := &plans[spares][n], plans[spares-1]
			for k := 1; k < n; k++ {
				cost := 2*fewer[k].cost + fewer[n-k].cost
				if fewer[k].cost > 0 && fewer[n-k].cost > 0 && (best.cost == 0 || cost < best.cost) {
					*best = shuttlePlan{cost: cost, parked: k}
				}
			}
		}
	}
	return plans
}()
