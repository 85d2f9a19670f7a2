package puzzling

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
)

// sample returns about so many numbers, evenly spread.
func sample(size int) (numbers []puzzles.Number) {
	for n := 1; n <= puzzles.Count(); n += puzzles.Count() / size {
		numbers = append(numbers, puzzles.Number(n))
	}
	return numbers
}

func TestASampleIsProvedAgain(t *testing.T) {
	for _, n := range sample(solitairetest.Repeats(3, 15, 1000)) {
		require.NoError(t, Prove(n.Puzzle()), "puzzle %d", n)
	}
}

// solvableWithin tries every legal move by the rules alone, so it shares nothing with the search that proves a par.
func solvableWithin(p solitaire.Position, moves int, goal steps.Goal) bool {
	if goal.HoldAt(&p) {
		return true
	}
	return moves > 0 && slices.ContainsFunc(p.LegalMoves(), func(m solitaire.Move) bool {
		next, _ := p.Play(m)
		return solvableWithin(next, moves-1, goal)
	})
}

func TestTheRulesAloneFindNoWayUnderPar(t *testing.T) {
	const longestPar = 4 // Beyond it, this plain search takes too long.
	for _, n := range sample(solitairetest.Repeats(10, 100, 1000)) {
		p := n.Puzzle()
		if par := len(p.Solution.Moves); par <= longestPar {
			start, _ := p.Record.Replay()
			require.False(t, solvableWithin(start, par-1, p.Solution.Goal), "puzzle %d", n)
		}
	}
}

func TestWhatIsNoPuzzleIsRefused(t *testing.T) {
	short := puzzles.Number(1).Puzzle()
	short.Solution.Moves = short.Solution.Moves[:1]
	require.ErrorIs(t, Prove(short), errUnsolved)

	aceUp := puzzles.Puzzle{Record: solitaire.Record{Seed: 6}}
	aceUp.Solution.Moves = solitairetest.Moves(t, "r4-f5")
	aceUp.Solution.Goal.CardsUp = 1
	require.ErrorIs(t, Prove(aceUp), errObvious)
}
