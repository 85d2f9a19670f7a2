package puzzling

import (
	"fmt"
	"math"
	"math/rand/v2"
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
	for _, n := range sample(solitairetest.Repeats(3, 15, puzzles.Count())) {
		require.NoError(t, Prove(n.Puzzle()), "puzzle %d", n)
		require.Equal(t, n.Kind(), Rate(n.Puzzle()).Kind, "puzzle %d", n)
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
	for _, n := range sample(solitairetest.Repeats(10, 100, puzzles.Count())) {
		p := n.Puzzle()
		if par := len(p.Solution.Moves); par <= longestPar && p.Theme != puzzles.Win {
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

// gambles is a program that had no part in the rating. It knows nothing of what is obvious: it looks two moves ahead
// for what the goal lacks least, and chooses among equals at random.
func gambles(p puzzles.Puzzle, random *rand.Rand) bool {
	goal := p.Solution.Goal
	start := p.Start()
	nextTables := func(from solitaire.Position) (tables []solitaire.Position) {
		for _, m := range from.LegalMoves() {
			next := from.After(m)
			if m != solitaire.Draw() && !m.From.IsFoundation() && (!start.EndsTurn(next) || goal.HoldAt(&next)) {
				tables = append(tables, next)
			}
		}
		return tables
	}
	lack := func(table solitaire.Position) float64 { return float64(goal.LackAt(&table).Total()) }
	table := start
	for range 2*len(p.Solution.Moves) + spareMoves {
		least := math.Inf(1)
		for _, next := range nextTables(table) {
			if goal.HoldAt(&next) {
				return true
			}
			outlook := lack(next)
			for _, after := range nextTables(next) {
				outlook = min(outlook, lack(after))
			}
			if outlook += random.Float64() / 2; outlook < least {
				least = outlook
				table = next
			}
		}
	}
	return false
}

// gamblersShares returns how often that program solves a puzzle of each level, with the obvious ones as level 0.
func gamblersShares(numbers []puzzles.Number, tries int, endgames bool) (shares [puzzles.Levels + 1]float64) {
	var tried [puzzles.Levels + 1]float64
	random := rand.New(rand.NewPCG(1, 2))
	for _, n := range numbers {
		p := n.Puzzle()
		if p.Obvious {
			p.Level = 0
		}
		for try := 0; try < tries && (p.Theme == puzzles.Win) == endgames; try++ {
			tried[p.Level]++
			if gambles(p, random) {
				shares[p.Level]++
			}
		}
	}
	for level := range shares {
		shares[level] /= max(tried[level], 1)
	}
	return shares
}

func TestAnotherProgramFindsTheHigherLevelsHarder(t *testing.T) {
	shares := gamblersShares(sample(300), 2, false)
	require.Greater(t, shares[1], shares[3])
	require.Greater(t, shares[3], shares[5])
}

func BenchmarkLevels(b *testing.B) {
	for b.Loop() {
		for name, endgames := range map[string]bool{"par": false, "win": true} {
			for level, share := range gamblersShares(sample(puzzles.Count()), 10, endgames) {
				b.ReportMetric(100*share, fmt.Sprint("%-", name, level))
			}
		}
	}
}
