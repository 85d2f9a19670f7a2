package steps

import (
	"context"
	"fmt"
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
		steps := Cut(l.start, l.explorer.Route(end.ID))
		for len(steps) > 0 && steps[len(steps)-1].Goal.Kind == Shift {
			steps = steps[:len(steps)-1]
		}
		if !slices.ContainsFunc(steps, hasNoReason) && l.weigh(MovesOf(steps)).Merit > l.drawing.Merit {
			return steps
		}
	}
	return nil
}

func hasNoReason(s Step) bool { return s.Goal.Kind == Shift }

// MovesOf returns the moves of some steps, one after another.
func MovesOf(steps []Step) (moves []solitaire.Move) {
	for _, step := range steps {
		moves = append(moves, step.Moves...)
	}
	return moves
}

// ways returns short lines from the start of the best ones, in which each move and each step has a reason.
func (l look) ways() (all [][]Step) {
	known := map[string]bool{}
	add := func(line []solitaire.Move) {
		if key := fmt.Sprint(line); !known[key] {
			known[key] = true
			steps := Cut(l.start, line)
			if len(steps) <= mostStepsInAWay && !slices.ContainsFunc(steps, hasNoReason) {
				all = append(all, steps)
			}
		}
	}
	for _, end := range l.better[:min(len(l.better), 2*linesTried)] {
		steps := Cut(l.start, l.explorer.Route(end.ID))
		for count := 1; count <= min(len(steps), mostStepsInAWay); count++ {
			add(MovesOf(steps[:count]))
		}
	}
	return all
}

const mostStepsInAWay = 2

// Ways returns good lines that a person could find from a table with a card to draw: at most two steps, and no card
// taken back. It looks one step ahead, or two.
func Ways(ctx context.Context, start solitaire.Position, twoAhead bool) [][]Step {
	try := oneStep
	if twoAhead {
		try = twoSteps
	}
	l := lookAt(ctx, start, try)
	defer l.close()
	return l.ways()
}

// Won is the log-odds of a game that is won.
const Won = 30

// Odds is the net's log-odds of a win after the moves of a turn, before the new card shows. Unless the moves show a
// card themselves, a draw is taken to follow.
func Odds(start solitaire.Position, line []solitaire.Move) float64 {
	line, end := withinTurn(start, line)
	if end.Won() {
		return Won
	}
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	var board search.Board
	e.Deal, board = search.Seen(start.View())
	e.Start()
	e.Add(board)
	return float64(e.Weigh(search.TrainedNet(), search.FullTrust, line).Odds)
}
