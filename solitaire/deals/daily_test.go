package deals

import (
	"crypto/sha256"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/search"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/solver"
)

func day(t *testing.T, text string) Day {
	d, err := ParseDay(text)
	require.NoError(t, err)
	return d
}

// Players compare their games of a day across releases, so these values are never to be updated.
func TestDailyDealsNeverChange(t *testing.T) {
	digest := fmt.Sprintf("%x", sha256.Sum256(fmt.Append(nil, dailies())))
	require.Equal(t, "29eb4d3a9b77e207d2f6a3207df14dbcbc08c33703d0c06a8881b52f3446e28c", digest)
	for date, seed := range map[string]solitaire.Seed{
		"0001-01-01": 399_280_838,
		"2026-11-30": 400_020_787,
		"2026-12-01": 20_000_001,
		"2026-12-25": 20_000_029,
		"2032-02-29": 20_002_601,
		"2036-12-31": 20_004_938,
		"2037-01-01": 400_024_472,
	} {
		require.Equal(t, seed, Daily(day(t, date)), date)
	}
}

func TestEachCoveredDayHasItsOwnUngradedDeal(t *testing.T) {
	first, last := day(t, "2026-12-01"), day(t, "2036-12-31")
	for d := first; d <= last; d++ {
		back, found := DayOfSeed(Daily(d))
		require.True(t, found)
		require.Equal(t, d, back)
		require.Equal(t, Random, GradeOf(Daily(d)))
	}
	for _, seed := range []solitaire.Seed{1, Daily(first - 1), Daily(last + 1), solitaire.MaxSeed} {
		_, found := DayOfSeed(seed)
		require.False(t, found, seed)
	}
}

// A later coach need not win them all, and the solver misses a few. The generator's quick player wins the rest.
func TestDailyDealsAreWinnable(t *testing.T) {
	seeds := everyNth(dailies(), solitairetest.Repeats(250, 50, 1))
	for i, won := range parallel.Map(len(seeds), func(i int) bool {
		verdict, _ := solver.Solve(t.Context(), solitaire.Deal(seeds[i]), solver.Budget{Positions: 3_000_000})
		if verdict == solver.Winnable {
			return true
		}
		if _, won := (coach.Coach{}).Play(seeds[i]); won {
			return true
		}
		deal, board := search.Known(solitaire.Deal(seeds[i]))
		won, _ := (&search.Explorer{Judge: search.Trained()}).PlayBlind(deal, board, 100)
		return won
	}) {
		assert.True(t, won, seeds[i])
	}
}

func TestADealIsNoDaysUntilThatDayHasCome(t *testing.T) {
	today := day(t, "2026-12-25")
	require.Equal(t, today-1, DayUpTo(Daily(today-1), today))
	require.Equal(t, today, DayUpTo(Daily(today), today))
	require.Zero(t, DayUpTo(Daily(today+1), today))
	require.Equal(t, today+1, DayBegunBy(Daily(today+1), time.Date(2026, 12, 25, 11, 0, 0, 0, time.UTC)))
}

func TestADayIsTheLocalDate(t *testing.T) {
	moment := time.Date(2026, 12, 25, 10, 30, 0, 0, time.UTC)
	for hours, date := range map[int]string{-11: "2026-12-24", 0: "2026-12-25", 14: "2026-12-26"} {
		require.Equal(t, date, DayOf(moment.In(time.FixedZone("", hours*3600))).String())
	}
	require.Equal(t, Day(-1), DayOf(time.Date(1969, 12, 31, 12, 0, 0, 0, time.UTC)))
	require.Equal(t, day(t, "2028-03-01"), day(t, "2028-02-28")+2)
}
