package steps

import (
	"cmp"
	"math/bits"
	"slices"

	"diplomat/solitaire"
)

// window is how many of a line's next moves a step is picked from. A search often weaves two ideas together.
const window = 8

// pick is some of the moves in the window, which can be played in their order without the others.
type pick struct {
	places uint // a bit for each move's place in the line
	moves  []solitaire.Move
	after  solitaire.Position
}

// others returns the moves of a line that were not picked.
func (p pick) others(line []solitaire.Move) (rest []solitaire.Move) {
	for i, m := range line {
		if i >= window || p.places&(1<<i) == 0 {
			rest = append(rest, m)
		}
	}
	return rest
}

// picks is every pick from a line. The empty one comes first, and then the others from the longest down.
type picks []pick

func picksFrom(start solitaire.Position, line []solitaire.Move) picks {
	all := picks{{after: start}}
	for i, m := range line[:min(len(line), window)] {
		for _, p := range all {
			if len(p.moves) == MostMoves || p.after.Hidden() < start.Hidden() || !p.after.Allows(m) {
				continue
			}
			after, _ := p.after.Play(m)
			all = append(all, pick{p.places | 1<<i, append(slices.Clip(p.moves), m), after})
		}
	}
	slices.SortStableFunc(all[1:], func(a, b pick) int {
		return cmp.Or(len(b.moves)-len(a.moves), bits.Len(a.places)-bits.Len(b.places))
	})
	return all
}

// step returns the first of some goals for which none of a pick's moves is idle.
func (all picks) step(chosen pick, goals []Goal) (Step, bool) {
	for _, goal := range goals {
		withFewer := func(p pick) bool {
			return p.places != chosen.places && p.places&^chosen.places == 0 && goal.HoldAt(&p.after)
		}
		if goal.HoldAt(&chosen.after) && !slices.ContainsFunc(all, withFewer) {
			if len(chosen.moves) == 1 && chosen.moves[0].To.IsFoundation() && goal.Kind != EmptyRow {
				goal.EmptyRows = 0 // Nobody would spend a row on that.
			}
			return Step{Moves: chosen.moves, Goal: goal}, true
		}
	}
	return Step{}, false
}

// Cut cuts the moves of a turn into steps. It may change their order, but not the table that they lead to.
// It leaves out a draw at the end, and whatever follows an illegal move or one that shows an unknown card.
func Cut(start solitaire.Position, line []solitaire.Move) (steps []Step) {
	line, end := withinTurn(start, line)
	for len(line) > 0 {
		var step Step
		step, line = firstStep(start, line, end)
		steps = append(steps, step)
		start = start.After(step.Moves...)
	}
	return steps
}

// withinTurn returns the legal moves up to the first that shows a card, without a draw, and the table after them.
func withinTurn(start solitaire.Position, line []solitaire.Move) ([]solitaire.Move, solitaire.Position) {
	p := start
	for i, m := range line {
		if m == solitaire.Draw() || p.Hidden() < start.Hidden() || !p.Allows(m) {
			return line[:i], p
		}
		p, _ = p.Play(m)
	}
	return line, p
}

// firstStep takes the longest step off the front of a line, after which the rest still leads to the same end.
// It looks first for a gain, then for what the rest needs, and then for what is tidier.
func firstStep(start solitaire.Position, line []solitaire.Move, end solitaire.Position) (Step, []solitaire.Move) {
	all := picksFrom(start, line)
	leadsToEnd := func(p pick, rest []solitaire.Move) bool {
		played, reached := withinTurn(p.after, rest)
		waitsForACard := len(rest) > 0 && p.after.Hidden() < start.Hidden()
		return !waitsForACard && len(played) == len(rest) && reached == end
	}
	for round, name := range []func(change, []solitaire.Move) []Goal{
		func(c change, _ []solitaire.Move) []Goal { return c.gains() },
		func(c change, rest []solitaire.Move) []Goal {
			soon, _ := withinTurn(*c.after, rest[:min(len(rest), 2*MostMoves)])
			return c.preparations(soon)
		},
		func(c change, _ []solitaire.Move) []Goal { return c.tidyings() },
	} {
		for _, p := range all[1:] {
			rest := p.others(line)
			if round > 0 && len(p.moves) > 1 && len(change{&start, &p.after}.gains()) > 0 {
				continue // Beside a gain, nothing less would be the real reason.
			}
			step, found := all.step(p, name(change{&start, &p.after}, rest))
			if found && leadsToEnd(p, rest) {
				return step, rest
			}
		}
	}
	after, _ := start.Play(line[0])
	return Step{Moves: line[:1], Goal: change{&start, &after}.shift(line[0])}, line[1:]
}

// GoalsOf lists what some moves have achieved between two tables, the weightiest first. Each keeps the empty rows
// that the moves keep.
func GoalsOf(before, after solitaire.Position) []Goal {
	c := change{&before, &after}
	goals := c.gains()
	for _, goal := range c.tidyings() {
		goal.EmptyRows = min(before.EmptyRows(), after.EmptyRows())
		goals = append(goals, goal)
	}
	return goals
}
