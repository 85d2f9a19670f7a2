// Package puzzling finds puzzles in games, and proves what is promised of them.
package puzzling

import (
	"context"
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
			if len(goals) > 0 && goals[0].Kind.IsGain() && goals[0].Kind != steps.Win && len(line) >= leastPar {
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

var themes = map[steps.Kind]puzzles.Theme{
	steps.TurnCard: puzzles.TurnACard, steps.EmptyRow: puzzles.EmptyARow, steps.SendCardsUp: puzzles.SendUp,
	steps.DigWaste: puzzles.DigWaste, steps.PlayFromWaste: puzzles.DigWaste,
}

// candidate gives the goal only conditions that its sentence says, and that the search can prove a par for.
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

	theme := themes[goal.Kind]
	switch {
	case start.Len(solitaire.Stock) <= lastCards:
		theme = puzzles.EndGame
	case slices.ContainsFunc(solution.Moves, func(m solitaire.Move) bool { return m.To.IsRow() && m.Count >= longRun }):
		theme = puzzles.LongRun
	}
	return puzzles.Puzzle{Kind: puzzles.Kind{Theme: theme, Crowd: crowdOf(start)}, Record: record, Solution: solution}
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
	if _, free := start.SafeMove(); free && p.Theme != puzzles.Win || noviceSolves(start, goal) {
		return errObvious
	}
	if p.Theme == puzzles.Win {
		return nil
	}
	if !search.NoneWithin(start, len(line)-1, reaches(goal.Conditions), mostBoards) {
		return errNotFewest
	}
	return nil
}

// reaches leaves out which card is turned. No way to turn any card in fewer moves means none to turn that one.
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

// LooksWrong reports whether a solution begins by giving up an empty row, or must leave a card that could go up.
func LooksWrong(p puzzles.Puzzle) bool {
	start := p.Start()
	first := p.Solution.Moves[0]
	if start.After(first).EmptyRows() < start.EmptyRows() {
		return true
	}
	return slices.ContainsFunc(start.LegalMoves(), func(m solitaire.Move) bool {
		if !m.To.IsFoundation() || m.Count > 1 || start.EndsTurn(start.After(m)) {
			return false
		}
		return steps.WayTo(context.Background(), start.After(m), p.Solution.Goal, len(p.Solution.Moves)) == nil
	})
}
