package solver

import (
	"cmp"
	"slices"

	"diplomat/solitaire"
)

const mostSuitless = 10_000

// suitless is a table with an empty stock on which only ranks count.
//
// A stuck game often has millions of positions, which differ only in which suit
// lies where. Without suits it has few. Any card may then go on a foundation of
// the right height, as long as the heights stay within what the cards in play
// could build. Every real move is such a move too, so if none of them turns a
// card or wins, no real one does. The converse does not hold.
type suitless struct {
	rows    [solitaire.NumRows]suitlessRow // sorted
	heights heights
	waste   int8
}

type suitlessRow struct{ down, top, length int8 }

// heights are those of the foundations, sorted.
type heights [solitaire.NumFoundations]int8

// stuckWithoutSuits reports whether that argument proves a dead end.
func stuckWithoutSuits(v solitaire.View) bool {
	start, limits, hidden := suitless{waste: int8(len(v.Waste))}, heightLimits(v), false
	for i, r := range v.Rows {
		if start.heights[i] = int8(v.Foundations[i]); len(r.Up) > 0 {
			start.rows[i] = suitlessRow{int8(r.Down), int8(r.Up[len(r.Up)-1].Rank()), int8(len(r.Up))}
		}
		hidden = hidden || r.Down > 0
	}
	seen, todo, wayOn := map[suitless]bool{}, []suitless{}, false
	visit := func(s suitless) {
		slices.SortFunc(s.rows[:], func(a, b suitlessRow) int { return int(cmp.Or(a.down-b.down, a.top-b.top, a.length-b.length)) })
		slices.Sort(s.heights[:])
		for i, height := range s.heights {
			if height > limits[s.waste][i] {
				return
			}
		}
		if !seen[s] {
			seen[s], todo = true, append(todo, s)
			wayOn = wayOn || s.waste == 0 && !hidden || slices.ContainsFunc(s.rows[:], func(r suitlessRow) bool { return r.down > 0 && r.length == 0 })
		}
	}
	for visit(start); len(todo) > 0 && !wayOn && len(seen) < mostSuitless; {
		s := todo[len(todo)-1]
		todo = todo[:len(todo)-1]
		s.eachLift(v.Waste, func(rest suitless, rank int8) { rest.eachLanding(rank, visit) })
	}
	return len(todo) == 0 && !wayOn
}

// eachLift takes each card that is free off its pile.
func (s suitless) eachLift(waste []solitaire.Card, lifted func(rest suitless, rank int8)) {
	for i, height := range s.heights {
		if rest := s; height > 0 {
			rest.heights[i]--
			lifted(rest, height)
		}
	}
	for i, r := range s.rows {
		if rest := s; r.length > 0 {
			if rest.rows[i] = (suitlessRow{r.down, r.top + 1, r.length - 1}); r.length == 1 {
				rest.rows[i].top = 0
			}
			lifted(rest, r.top)
		}
	}
	if s.waste > 0 {
		s.waste--
		lifted(s, int8(waste[s.waste].Rank()))
	}
}

func (s suitless) eachLanding(rank int8, landed func(suitless)) {
	for i, r := range s.rows {
		if next := s; r == (suitlessRow{}) || r.top == rank+1 {
			next.rows[i] = suitlessRow{r.down, rank, r.length + 1}
			landed(next)
		}
	}
	if i := slices.Index(s.heights[:], rank-1); i >= 0 {
		s.heights[i]++
		landed(s)
	}
}

// heightLimits returns, for each size of the waste, the highest that the
// foundations could be built from the face-up cards outside it.
func heightLimits(v solitaire.View) []heights {
	var copies [4][solitaire.King + 2]int
	for i, r := range v.Rows {
		for _, card := range r.Up {
			copies[card.Suit()][card.Rank()]++
		}
		for rank := 1; rank <= v.Foundations[i]; rank++ {
			copies[solitaire.Foundation(i).Suit()][rank]++
		}
	}
	limits := make([]heights, len(v.Waste)+1)
	for size := len(v.Waste); size >= 0; size-- {
		if size < len(v.Waste) {
			copies[v.Waste[size].Suit()][v.Waste[size].Rank()]++
		}
		for i := range limits[size] {
			for copies[i/2][limits[size][i]+1] > i%2 {
				limits[size][i]++
			}
		}
		slices.Sort(limits[size][:])
	}
	return limits
}
