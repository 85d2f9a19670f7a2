// Package puzzling finds puzzles in games, and proves what is promised of them.
package puzzling

import (
	"errors"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
	"diplomat/solitaire/internal/weak"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/steps"
)

// The par of a puzzle lies within these.
const (
	leastPar = 2
	mostPar  = 8
)

// Candidates returns what could be a puzzle in the game that the steps play on a deal. None is proved yet.
func Candidates(seed solitaire.Seed) (all []puzzles.Puzzle) {
	game := (&steps.Guide{StepsOnly: true}).Play(seed)
	start := solitaire.Deal(seed)
	for first, step := range game.Steps {
		for last := first; last < len(game.Steps); last++ {
			line := steps.MovesOf(game.Steps[first : last+1])
			if len(line) > mostPar || !staysInTurn(start, line) {
				break
			}
			goals := steps.GoalsOf(start, start.After(line...))
			if len(goals) > 0 && goals[0].Kind.IsGain() && len(line) >= leastPar {
				record := solitaire.Record{Seed: seed, Moves: game.Moves[:start.Moves()]}
				all = append(all, candidate(record, start, steps.Step{Moves: line, Goal: goals[0]}))
			}
		}
		start = start.After(step.Moves...)
	}
	return all
}

// staysInTurn reports whether a line needs no draw and no unseen card.
func staysInTurn(start solitaire.Position, line []solitaire.Move) bool {
	beforeLast := start.After(line[:len(line)-1]...)
	return !slices.Contains(line, solitaire.Draw()) && beforeLast.Hidden() == start.Hidden()
}

const (
	// longRun is the number of cards that make a run long.
	longRun = 4
	// lastCards is the most that the stock holds in the end game.
	lastCards = 8
)

// candidate gives the goal only conditions that count cards, so that the search can prove its par.
func candidate(record solitaire.Record, start solitaire.Position, solution steps.Step) puzzles.Puzzle {
	end := start.After(solution.Moves...)
	goal := &solution.Goal
	if goal.Up != nil {
		goal.CardsUp = end.CardsUp()
	}
	switch goal.Kind {
	case steps.SendUp:
		goal.Kind = steps.SendCardsUp
		goal.Count = end.CardsUp() - start.CardsUp()
	case steps.UpFromWaste: // The count could not tell that very card from another.
		goal.Kind = steps.PlayFromWaste
		goal.CardsUp = 0
	}
	goal.Up = nil
	goal.Row = nil

	theme := puzzles.ThemeOf(goal.Kind)
	switch {
	case start.Len(solitaire.Stock) <= lastCards:
		theme = puzzles.EndGame
	case slices.ContainsFunc(solution.Moves, func(m solitaire.Move) bool { return m.To.IsRow() && m.Count >= longRun }):
		theme = puzzles.LongRun
	}
	return puzzles.Puzzle{Level: levelOf(solution.Moves), Theme: theme, Record: record, Solution: solution}
}

// levelOf goes by the par: 2, 3, 4, 5, and 6 or more.
func levelOf(solution []solitaire.Move) puzzles.Level {
	return puzzles.Level(min(len(solution)-1, puzzles.Levels))
}

// The reasons why a candidate is no puzzle.
var (
	errUnsolved  = errors.New("its solution does not reach its goal, or needs a draw, a take-back or an unseen card")
	errObvious   = errors.New("the novice solves it, or a safe card is waiting to go up")
	errNotFewest = errors.New("its par is not proved the fewest")
)

// mostBoards bounds the proof of a par. A table with more ways to go would be a haystack to a person too.
const mostBoards = 30_000

// Prove checks all that is promised of a puzzle.
func Prove(p puzzles.Puzzle) error {
	start, err := p.Record.Replay()
	if err != nil {
		return err
	}
	line := p.Solution.Moves
	goal := p.Solution.Goal
	takesBack := slices.ContainsFunc(line, func(m solitaire.Move) bool { return m.From.IsFoundation() })
	end := start.After(line...)
	if end.Moves() != start.Moves()+len(line) || !goal.HoldAt(&end) || goal.HoldAt(&start) ||
		takesBack || !staysInTurn(start, line) {
		return errUnsolved
	}
	if _, free := start.SafeMove(); free || noviceSolves(start, goal) {
		return errObvious
	}
	if !search.NoneWithin(start, len(line)-1, reaches(goal.Conditions), mostBoards) {
		return errNotFewest
	}
	return nil
}

func reaches(c steps.Conditions) func(search.Counts) bool {
	atMost := func(count int, most *int) bool { return most == nil || count <= *most }
	return func(has search.Counts) bool {
		return has.EmptyRows >= c.EmptyRows && has.CardsUp >= c.CardsUp &&
			atMost(has.FaceDown, c.FaceDown) && atMost(has.Talon, c.Talon)
	}
}

// noviceSolves follows the novice's rules until they draw.
func noviceSolves(p solitaire.Position, goal steps.Goal) bool {
	novice := weak.NovicePlayer(0)
	for line := novice(p); len(line) > 0 && line[0] != solitaire.Draw(); line = novice(p) {
		for _, m := range line {
			p, _ = p.Play(m)
			if goal.HoldAt(&p) {
				return true
			}
		}
	}
	return false
}
