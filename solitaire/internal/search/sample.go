package search

import (
	"cmp"
	"context"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	mostRivals          = 8
	rivalMargin   Score = 500 // below the best plan
	guesses             = 32
	scoutPatience       = 100
	scoutBoards         = 60_000 // in all, which bounds the slowest hint

	// What a try-out scores if it plays the game to its end.
	wonScore  Score = 3000
	lostScore Score = -15_000
)

// Reconsider tries the best plan, and the best few of other kinds, against
// guesses at the unknown cards, and returns the one that does best a draw later.
// The guesses are seeded by the board, so the choice is repeatable.
func (e *Explorer) Reconsider(ctx context.Context, best NodeID) NodeID {
	if e.nodes[best].Won() || e.nodes[best].Comfortable() {
		return best
	}
	start := &e.nodes[0].Board
	rivals, totals := e.rivals(best), map[NodeID]Score{}
	random, scout := rand.New(rand.NewPCG(start.hash(), 0)), scout{Explorer: Explorer{Judge: e.Judge}}
	for round := 1; round <= guesses && len(rivals) > 1 && ctx.Err() == nil; round++ {
		guess := e.Deal.guess(start, round, random)
		for _, id := range rivals {
			totals[id] += scout.tryOut(guess, e.nodes[id].Board, int(start.stock)-1) - e.nodes[id].cost
			if scout.spent > scoutBoards { // the order is that after the last whole round
				return rivals[0]
			}
		}
		slices.SortStableFunc(rivals, func(a, b NodeID) int { return cmp.Compare(totals[b], totals[a]) })
		if round%8 == 0 && len(rivals) > 2 {
			rivals = rivals[:max(2, len(rivals)*2/3)]
		}
	}
	return rivals[0]
}

// Comfortable boards are won by any sensible plan.
func (b *Board) Comfortable() bool {
	var empties int32
	for _, r := range b.rows {
		empties += count(r == 0)
	}
	return b.wasteSize() < 4*int(empties)-1
}

// rivals returns the best plan of each kind, best first. The best plans of all
// would be near copies of each other.
func (e *Explorer) rivals(best NodeID) []NodeID {
	type kind struct {
		waste, empties, turningRow int
		topRanks                   uint16
	}
	champions := map[kind]NodeID{}
	for id := range NodeID(len(e.nodes)) {
		if !e.endsPlan(id) || e.Score(id) < e.Score(best)-rivalMargin {
			continue
		}
		k := kind{waste: e.nodes[id].wasteSize()}
		for i, r := range e.nodes[id].rows {
			k.empties, k.topRanks = k.empties+int(count(r == 0)), k.topRanks|1<<r.top()
			if r.length() == 0 && r != 0 {
				k.turningRow = i + 1
			}
		}
		if old, found := champions[k]; !found || e.Score(id) > e.Score(old) {
			champions[k] = id
		}
	}
	ids := slices.SortedFunc(maps.Values(champions), e.Compare)
	return ids[:min(len(ids), mostRivals)]
}

// guess deals the cards that b does not show at random. The rounds spread the
// next card evenly over those that it could be.
func (d *Deal) guess(b *Board, round int, random *rand.Rand) *Deal {
	var s survey
	s.take(d, b)
	seen, unseen := s.seen(), make([]face, 0, len(d.talon))
	for f := face(4); f < 56; f++ {
		for _, copies := range [...]faces{seen.once, seen.twice} {
			if copies&f.bit() == 0 {
				unseen = append(unseen, f)
			}
		}
	}
	next := int(bits.Reverse8(uint8(round))+1) * len(unseen) / 257
	unseen[0], unseen[next] = unseen[next], unseen[0]
	rest := unseen[1:]
	random.Shuffle(len(rest), func(i, j int) { rest[i], rest[j] = rest[j], rest[i] })
	guess := d.blind()
	unseen = unseen[copy(guess.talon[d.size-int(b.stock):d.size], unseen):]
	for i, r := range b.rows {
		unseen = unseen[copy(guess.down[i][:r.down()], unseen):]
	}
	return guess
}

// scout plays quickly, to see where a plan leads.
type scout struct {
	Explorer
	spent int
}

// tryOut plays on from the end of a plan until the stock is down to a size,
// or to the end if that empties it, and scores the board that it reaches.
func (s *scout) tryOut(d *Deal, b Board, stock int) Score {
	s.Deal = d.blind()
	for d.reveal(&b); !b.Won(); d.reveal(&b) {
		goal := s.Plan(context.Background(), b, scoutPatience)
		if s.spent += s.Len(); goal == NoNode {
			return lostScore + s.nodes[s.best].worth/4
		}
		if b = s.nodes[goal].Board; b.Won() {
			break
		}
		if stock > 0 && int(b.stock) <= stock && !b.turning {
			return s.nodes[goal].worth
		}
	}
	return wonScore
}
