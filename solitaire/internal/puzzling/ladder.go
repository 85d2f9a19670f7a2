package puzzling

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/steps"
)

// ladder holds the patience of ten programs that solve puzzles as people do: they try the obvious first, and give up
// when so many tables have brought them no nearer.
var ladder = [...]int{3, 5, 8, 12, 20, 32, 50, 80, 140, 250}

// spareMoves is how far beyond its par a puzzle is followed.
const spareMoves = 2

// Rate gives a puzzle its kind, by how many of the ladder solve it.
func Rate(p puzzles.Puzzle) puzzles.Puzzle {
	start := p.Start()
	p.Crowd = crowdOf(start)
	p.Obvious = newAttempt(p, start, nil).followsTheObvious()
	if p.Obvious {
		p.Level = 1
		return p
	}
	solvers := 0
	for i, patience := range ladder {
		whim := rand.New(rand.NewPCG(uint64(p.Record.Seed), uint64(i)))
		if newAttempt(p, start, whim).solves(patience) {
			solvers++
		}
	}
	p.Level = puzzles.Level(min(1+(len(ladder)-solvers)/2, puzzles.Levels))
	return p
}

func crowdOf(p solitaire.Position) int { return solitaire.NumCards - p.Hidden() - p.CardsUp() }

// attempt is one program at one puzzle.
type attempt struct {
	start     solitaire.Position
	goal      steps.Goal
	mostMoves int
	// whim makes each program's taste a little its own. It may be nil.
	whim *rand.Rand
}

func newAttempt(p puzzles.Puzzle, start solitaire.Position, whim *rand.Rand) attempt {
	a := attempt{start: start, goal: p.Solution.Goal, mostMoves: len(p.Solution.Moves) + spareMoves, whim: whim}
	if p.Theme == puzzles.Win {
		a.mostMoves = math.MaxInt
	}
	return a
}

// distance is how far off the goal looks.
func (a attempt) distance(p *solitaire.Position) int {
	lack := a.goal.LackAt(p)
	switch a.goal.Kind {
	case steps.Win:
		return lack.CardsUp + p.Len(solitaire.Waste)
	case steps.EmptyRow:
		return lack.Total()
	}
	return lack.Total() - lack.EmptyRows
}

// appeal says how obvious a move looks.
func (a attempt) appeal(p, next *solitaire.Position, m solitaire.Move) (appeal float64) {
	appeal = 2 * float64(cmp.Compare(a.distance(p), a.distance(next)))
	uncovers := m.From.IsRow() && m.Count < p.Available(m.From)
	card := p.FromTop(m.From, m.Count)
	switch {
	case m.To.IsFoundation():
		appeal += 1.5 + 0.1*float64(m.Count)
	case p.Len(m.To) == 0:
		appeal -= 1.5
	case p.FromTop(m.To, 1).Suit() == card.Suit():
		appeal += 0.5
	}
	switch {
	case !uncovers: // It takes from the waste, or clears a row.
		appeal += 1.5
	case next.Allows(next.MoveUp(m.From, 1)):
		appeal++
	case m.To.IsRow() && p.FromTop(m.From, m.Count+1).Suit() == card.Suit():
		appeal--
	}
	if m.To.IsRow() && m.Count > 1 && uncovers { // A part of a run is easily overlooked.
		appeal -= 0.5
	}
	if a.whim != nil {
		appeal += a.whim.Float64() - 0.5
	}
	return appeal
}

// try is a table that an attempt has thought of.
type try struct {
	table solitaire.Position
	// surprise adds up how far from obvious its moves were.
	surprise float64
}

// tries returns the tables after each move, the most obvious first. A move that ends the turn in vain is left out.
func (a attempt) tries(from try, seen map[string]bool) (all []try) {
	var sum float64
	for _, m := range from.table.LegalMoves() {
		if m == solitaire.Draw() || m.From.IsFoundation() {
			continue
		}
		next := from.table.After(m)
		key := steps.TableKey(next)
		if !seen[key] && (!a.start.EndsTurn(next) || a.goal.HoldAt(&next)) {
			seen[key] = true
			appeal := a.appeal(&from.table, &next, m)
			sum += math.Exp(appeal)
			all = append(all, try{next, from.surprise - appeal})
		}
	}
	for i := range all {
		all[i].surprise += math.Log(sum)
	}
	slices.SortStableFunc(all, func(a, b try) int { return cmp.Compare(a.surprise, b.surprise) })
	return all
}

func (a attempt) hasMovesLeft(t try) bool { return t.table.Moves()-a.start.Moves() < a.mostMoves }

// followsTheObvious reports whether the most obvious move each time reaches the goal.
func (a attempt) followsTheObvious() bool {
	seen := map[string]bool{steps.TableKey(a.start): true}
	t := try{table: a.start}
	for !a.goal.HoldAt(&t.table) {
		next := a.tries(t, seen)
		if len(next) == 0 || !a.hasMovesLeft(t) {
			return false
		}
		t = next[0]
	}
	return true
}

// solves always goes on from the table that is least surprising, and nearest to the goal.
func (a attempt) solves(patience int) bool {
	seen := map[string]bool{steps.TableKey(a.start): true}
	type ranked struct {
		*try
		cost float64
	}
	open := []ranked{{try: &try{table: a.start}}} // The cheapest is last.
	nearest := a.distance(&a.start)
	for inVain := 0; len(open) > 0 && inVain < patience; inVain++ {
		from := *open[len(open)-1].try
		open = open[:len(open)-1]
		if distance := a.distance(&from.table); distance < nearest {
			nearest = distance
			inVain = 0
		}
		if !a.hasMovesLeft(from) {
			continue
		}
		for _, next := range a.tries(from, seen) {
			r := ranked{&next, next.surprise + float64(a.distance(&next.table))}
			if a.goal.HoldAt(&next.table) { // One move ahead, anybody sees the goal.
				return true
			}
			at, _ := slices.BinarySearchFunc(open, r, func(a, b ranked) int { return cmp.Compare(b.cost, a.cost) })
			open = slices.Insert(open, at, r)
		}
	}
	return false
}
