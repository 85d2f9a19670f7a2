package library

import (
	"slices"
	"time"

	"diplomat/solitaire/deals"
	"diplomat/solitaire/store"
)

// isFollowedBy reports whether no day was skipped between two days of play. A traveller's calendar can jump,
// so it is enough that none was skipped by the calendar of the place that they left.
func isFollowedBy(day, later store.PlayedDay) bool {
	return later.Date <= day.Date+1 || deals.DayOf(later.First.In(day.Zone)) <= day.Date+1
}

// hasCome reports whether a date has begun, here or where it was played. If not, the clock was wrong that day.
func hasCome(day store.PlayedDay, now time.Time) bool {
	return day.Date <= max(deals.DayOf(now), deals.DayOf(now.In(day.Zone)))
}

// Streak is the number of days in a row on which the player has played, up to today or yesterday.
// It goes by dates and never by hours, so summer time cannot break it.
func (p Progress) Streak(now time.Time) (days int) {
	played := slices.DeleteFunc(p.PlayedDays(), func(day store.PlayedDay) bool { return !hasCome(day, now) })
	slices.SortFunc(played, func(a, b store.PlayedDay) int { return int(b.Date - a.Date) })
	later := store.PlayedDay{Date: deals.DayOf(now), First: now}
	for _, day := range played {
		if !isFollowedBy(day, later) {
			break
		}
		days++
		later = day
	}
	return days
}
