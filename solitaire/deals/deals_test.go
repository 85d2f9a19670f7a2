package deals

import (
	"flag"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/weak"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/solver"
)

var all = flag.Bool("all", false, "try every listed deal, not a sample")

// sample returns every nth deal of a grade.
func sample(grade Grade, n int) []solitaire.Seed { return everyNth(catalogue()[grade], n) }

func everyNth(list []solitaire.Seed, n int) (seeds []solitaire.Seed) {
	for i, seed := range list {
		if *all || i%n == 0 {
			seeds = append(seeds, seed)
		}
	}
	return seeds
}

func TestEveryDealHasOneGrade(t *testing.T) {
	for grade := Easy; grade <= VeryHard; grade++ {
		seeds := catalogue()[grade]
		require.GreaterOrEqual(t, len(slices.Compact(slices.Clone(seeds))), 500)
		for _, seed := range seeds {
			require.Equal(t, grade, GradeOf(seed))
		}
	}
	require.Equal(t, Random, GradeOf(1))
}

func TestDealsAreWinnable(t *testing.T) {
	var seeds []solitaire.Seed
	for grade := Easy; grade <= VeryHard; grade++ {
		seeds = append(seeds, sample(grade, solitairetest.Repeats(250, 50, 1))...)
	}
	for i, verdict := range parallel.Map(len(seeds), func(i int) solver.Verdict {
		verdict, _ := solver.Solve(t.Context(), solitaire.Deal(seeds[i]), solver.Budget{Positions: 3_000_000})
		return verdict
	}) {
		require.Equal(t, solver.Winnable, verdict, seeds[i])
	}
}

func TestANoviceFindsTheGradesInOrder(t *testing.T) {
	grades := []Grade{Easy, Medium, Hard, VeryHard}
	if testing.Short() {
		// A small sample cannot tell neighbouring grades apart.
		grades = []Grade{Easy, VeryHard}
	}
	easier := 1.0
	for _, grade := range grades {
		seeds := sample(grade, solitairetest.Repeats(40, 5, 1))
		outcomes := parallel.Map(len(seeds), func(i int) bool {
			_, won := weak.NovicePlayer(0).Play(seeds[i])
			return won
		})
		rate := float64(len(slices.DeleteFunc(outcomes, func(won bool) bool { return !won }))) / float64(len(seeds))
		t.Logf("grade %d: the novice wins %.1f%%", grade, 100*rate)
		require.Less(t, rate, easier)
		easier = rate
	}
}

func TestPlayedDealsComeLast(t *testing.T) {
	var played []solitaire.Seed
	for range catalogue()[Hard] {
		played = append(played, Pick(Hard, played))
	}
	require.ElementsMatch(t, catalogue()[Hard], played)
	require.Equal(t, played[0], Pick(Hard, played))
}
