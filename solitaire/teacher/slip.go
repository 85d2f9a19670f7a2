package teacher

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/steps"
)

// turn is one as it was played.
type turn struct {
	// forks are the tables before each move, from which another line could have been played.
	forks []fork
	end   solitaire.Position
	odds  float64
}

// fork is a table in a turn, and the moves that were played from there.
type fork struct {
	table solitaire.Position
	rest  []solitaire.Move
}

// longestLine is the most moves that a player is expected to have seen.
const longestLine = 7

// mostForks keeps a turn of thousands of moves to its first table and its last ones.
const mostForks = 40

func newTurn(start solitaire.Position, played []solitaire.Move) turn {
	t := turn{forks: []fork{{start, played}}, end: start}
	for i, m := range played {
		if i > 0 && i >= len(played)-mostForks {
			t.forks = append(t.forks, fork{t.end, played[i:]})
		}
		t.end = t.end.After(m)
	}
	last := t.forks[len(t.forks)-1]
	t.odds = steps.Odds(last.table, last.rest)
	return t
}

func plainOdds(ctx context.Context, from fork) float64 {
	return steps.Odds(from.table, steps.MovesOf(steps.PlainTurn(ctx, from.table)))
}

// suspects returns the forks that are worth a search: the first, the last, and those whose moves did most harm.
func (t turn) suspects() []fork {
	const harmful = 2
	last := len(t.forks) - 1
	if last <= harmful+1 {
		return t.forks
	}
	harm := map[int]float64{}
	before := steps.Odds(t.forks[1].table, nil)
	for i := 1; i < last; i++ {
		after := steps.Odds(t.forks[i+1].table, nil)
		harm[i] = before - after
		before = after
	}
	byHarm := func(a, b int) int { return cmp.Or(cmp.Compare(harm[b], harm[a]), b-a) }
	worst := slices.SortedFunc(maps.Keys(harm), byHarm)
	suspects := []fork{t.forks[0], t.forks[last]}
	for _, i := range worst[:harmful] {
		suspects = append(suspects, t.forks[i])
	}
	return suspects
}

// alternative is a line that could have been played from a fork.
type alternative struct {
	fork
	steps []steps.Step
	gain  float64
}

func (a alternative) merit() float64 { return a.gain - movePrice*float64(len(steps.MovesOf(a.steps))) }

// slip finds the short line that would have gained most. It returns nil if there is none, since nobody is blamed for
// missing a long plan. It looks two steps ahead only if one step leaves most of the gap unexplained.
func (t turn) slip(ctx context.Context, gap float64) *Slip {
	suspects := t.suspects()
	near := t.alternatives(ctx, suspects, false)
	if slip := t.best(ctx, near); slip != nil && slip.Gain >= min(gap, widestGap)/2 {
		return slip
	}
	return t.best(ctx, append(near, t.alternatives(ctx, suspects, true)...))
}

func (t turn) alternatives(ctx context.Context, forks []fork, twoAhead bool) []alternative {
	return slices.Concat(parallel.Map(len(forks), func(i int) (found []alternative) {
		from := forks[i]
		for _, way := range append(steps.Ways(ctx, from.table, twoAhead), nil) {
			if gain := steps.Odds(from.table, steps.MovesOf(way)) - t.odds; gain >= leastGain {
				found = append(found, alternative{from, way, gain})
			}
		}
		return found
	})...)
}

// best returns the slip for the best of some lines that can be explained.
func (t turn) best(ctx context.Context, all []alternative) *Slip {
	slices.SortStableFunc(all, func(a, b alternative) int { return cmp.Compare(b.merit(), a.merit()) })
	hintsAgree := map[int]bool{t.forks[0].table.Moves(): true}
	for _, a := range all {
		slip := t.explain(a.parted())
		if slip == nil {
			continue
		}
		// A player who has followed the hints from here must not be told that something was missed.
		at := a.table.Moves()
		if _, asked := hintsAgree[at]; !asked {
			hintsAgree[at] = plainOdds(ctx, a.fork)-t.odds >= leastGain
		}
		if hintsAgree[at] {
			return slip
		}
	}
	return nil
}

// oversight is a draw past a free gain. The net sees little loss in leaving one for another turn, but a player who has
// overlooked it will leave it for many.
func (t turn) oversight() *Slip {
	last := t.forks[len(t.forks)-1]
	up, found := steps.FreeGain(last.table)
	if !found || last.rest[0] != solitaire.Draw() {
		return nil
	}
	slip := t.explain(alternative{last, steps.Cut(last.table, []solitaire.Move{up}), leastSlip})
	if slip != nil {
		slip.Oversight = true
	}
	return slip
}

// parted leaves out the start that a line shares with the player's.
func (a alternative) parted() alternative {
	line := steps.MovesOf(a.steps)
	shared := 0
	for shared < min(len(line), len(a.rest)-1) && line[shared] == a.rest[shared] {
		shared++
	}
	if shared > 0 {
		a.fork = fork{a.table.After(line[:shared]...), a.rest[shared:]}
		a.steps = steps.Cut(a.table, line[shared:])
	}
	return a
}

// explain returns nil unless the line has a goal that needs all its moves, and names none that the player reached.
func (t turn) explain(a alternative) *Slip {
	line := steps.MovesOf(a.steps)
	end := a.table.After(line...)
	goals := slices.DeleteFunc(steps.GoalsOf(a.table, end), t.reaches)
	// Beside a turned card or the like, a tidier row would not be the real reason.
	gainsMuch := len(goals) > 0 && goals[0].Kind < steps.SendUp
	goals = slices.DeleteFunc(goals, func(goal steps.Goal) bool {
		return gainsMuch && !goal.Kind.IsGain() || hasIdleMove(a.table, line, goal)
	})
	namesReached := slices.ContainsFunc(a.steps, func(s steps.Step) bool {
		return s.Goal.Kind == steps.Shift || s.Goal.Kind.IsGain() && t.reaches(s.Goal)
	})
	if len(a.steps) > 2 || len(line) > longestLine || namesReached || len(line) > 0 && len(goals) == 0 {
		return nil
	}
	slip := &Slip{Move: a.table.Moves(), Played: a.rest[0], Better: a.steps, Gain: a.gain}
	if len(goals) > 0 {
		slip.Goal = goals[0]
	}
	slip.Fault = faultOf(a, end, slip.Goal)
	if slip.Fault.Kind == NoFault {
		return nil
	}
	return slip
}

func hasIdleMove(start solitaire.Position, line []solitaire.Move, goal steps.Goal) bool {
	for i := range line {
		if end := start.After(slices.Delete(slices.Clone(line), i, i+1)...); goal.HoldAt(&end) {
			return true
		}
	}
	return false
}

// reaches reports whether the player's turn reached a goal. A draw covers the waste, so the table before it counts.
func (t turn) reaches(goal steps.Goal) bool {
	end := t.end
	if last := t.forks[len(t.forks)-1]; last.rest[0] == solitaire.Draw() {
		end = last.table
	}
	return goal.HoldAt(&end)
}
