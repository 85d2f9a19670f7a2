package steps

import (
	"context"
	"slices"
	"sync"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

// effort is how hard a search for steps looks.
type effort struct {
	moves     int          // in the longest line
	patience  int          // boards beyond the best that it has found
	boards    int          // in all, which bounds the time
	shortlist int          // lines that the net weighs
	thrift    search.Score // what a move must gain to be worth making
}

var (
	// oneStep finds what a person can see ahead.
	oneStep = effort{moves: MostMoves, patience: 2000, boards: 12_000, shortlist: 140, thrift: 115}
	// twoSteps also finds a step that pays only through the next.
	twoSteps = effort{moves: 2 * MostMoves, patience: 4000, boards: 12_000, shortlist: 300, thrift: 70}
	// threeSteps is for a game in danger, when the coach may not be asked.
	threeSteps = effort{moves: 3 * MostMoves, patience: 12_000, boards: 40_000, shortlist: 800, thrift: 40}
)

var explorers = sync.Pool{New: func() any {
	return &search.Explorer{Judge: search.Trained(), NoTakeBacks: true}
}}

// look is a search from a table on which a card can be drawn.
type look struct {
	explorer *search.Explorer
	start    solitaire.Position
	// drawing is the net's view of a draw without any move.
	drawing search.Candidate
	// better holds the ends of lines that it likes more, the best first.
	better []search.Candidate
}

// lookAt searches. The caller must close the look.
func lookAt(ctx context.Context, start solitaire.Position, try effort) look {
	e := explorers.Get().(*search.Explorer)
	var board search.Board
	e.Deal, board = search.Seen(start.View())
	e.Thrift = try.thrift
	e.MostMoves = try.moves
	best := e.Plan(ctx, board, try.patience, try.boards)
	l := look{explorer: e, start: start, drawing: e.Weigh(search.TrainedNet(), search.FullTrust, nil)}
	l.better = e.Shortlist(search.TrainedNet(), search.FullTrust, best, try.shortlist)
	l.better = slices.DeleteFunc(l.better, func(c search.Candidate) bool { return c.Merit <= l.drawing.Merit })
	return l
}

func (l look) close() { explorers.Put(l.explorer) }

func (l look) weigh(line []solitaire.Move) search.Candidate {
	return l.explorer.Weigh(search.TrainedNet(), search.FullTrust, line)
}

// linesTried is how many of the best lines are cut into steps before a look gives up.
const linesTried = 4

// plan returns the steps of the best line in which each has a reason, or none if a draw is as good.
// They always lead to a table that the search likes more, so following plans cannot go round in circles.
func (l look) plan() []Step {
	for _, end := range l.better[:min(len(l.better), linesTried)] {
		steps := cut(l.start, l.explorer.Route(end.ID))
		for len(steps) > 0 && steps[len(steps)-1].Goal.Kind == Shift {
			steps = steps[:len(steps)-1]
		}
		hasNoReason := func(s Step) bool { return s.Goal.Kind == Shift }
		if !slices.ContainsFunc(steps, hasNoReason) && l.weigh(MovesOf(steps)).Merit > l.drawing.Merit {
			return steps
		}
	}
	return nil
}

// MovesOf returns the moves of some steps, one after another.
func MovesOf(steps []Step) (moves []solitaire.Move) {
	for _, step := range steps {
		moves = append(moves, step.Moves...)
	}
	return moves
}

// These are in log-odds of a win, which see a slip at 99% where points do not.
const (
	// leastGain is what a step must gain over a draw to be a chance.
	leastGain = 0.3
	// Nothing matters much in a game that is surer than this, won or lost.
	decided = 6
)

// chance returns the single step that gains most over a draw, if that is enough to matter.
func (l look) chance() (best Chance, found bool) {
	if l.drawing.Odds > decided {
		return best, false
	}
	for _, end := range l.better[:min(len(l.better), 2*linesTried)] {
		line, _ := l.explorer.Line(end.ID, false)
		all := picksFrom(l.start, line)
		for _, p := range all[1:] {
			c := change{&l.start, &p.after}
			goals := c.gains()
			if len(goals) == 0 { // Beside a gain, a tidier row would not be the real reason.
				goals = c.tidyings()
			}
			step, named := all.step(p, goals)
			if !named {
				continue
			}
			after := l.weigh(step.Moves)
			gain := float64(after.Odds - l.drawing.Odds)
			if gain >= leastGain && gain > best.Gain && after.Odds > -decided && after.Merit > l.drawing.Merit {
				best = Chance{Step: step, Gain: gain}
				found = true
			}
		}
	}
	return best, found
}
