package deals

import (
	"cmp"
	_ "embed"
	"slices"
	"sync"
	"time"

	"diplomat/solitaire"
)

const (
	firstDaily Day = 20_788 // 1 December 2026

	// A day outside the list takes its seed from those within otherReach of otherDays.
	otherDays  = 400_000_000
	otherReach = 100_000_000
)

// dailyText has a seed for each day from firstDaily on, rising. cmd/daily wrote
// it once. It must never change, and so has no go:generate line.
//
//go:embed daily.txt
var dailyText string

var dailies = sync.OnceValue(func() []solitaire.Seed { return parseSeeds(dailyText) })

// Daily returns the deal of a day, the same in every release. Those of the ten
// years from 1 December 2026 are proved winnable; any other is a random deal.
func Daily(day Day) solitaire.Seed {
	if day >= firstDaily && int(day-firstDaily) < len(dailies()) {
		return dailies()[day-firstDaily]
	}
	return solitaire.Seed(otherDays + day%otherReach)
}

// DayOfSeed returns the day of those ten years whose deal a seed is, if any.
func DayOfSeed(seed solitaire.Seed) (Day, bool) {
	i, found := slices.BinarySearch(dailies(), seed)
	if !found {
		return 0, false
	}
	return firstDaily + Day(i), true
}

// DayUpTo returns the day whose deal a seed is, if that is today or an earlier day, and else 0.
func DayUpTo(seed solitaire.Seed, today Day) Day {
	if seed == Daily(today) {
		return today
	}
	if day, daily := DayOfSeed(seed); daily && day < today {
		return day
	}
	return 0
}

// DayBegunBy is [DayUpTo] for a moment whose time zone is not known. It goes by where days begin first.
func DayBegunBy(seed solitaire.Seed, moment time.Time) Day {
	const farthestEast = 14 * time.Hour
	latest := DayOf(moment.UTC().Add(farthestEast))
	return cmp.Or(DayUpTo(seed, DayOf(moment)), DayUpTo(seed, latest))
}
