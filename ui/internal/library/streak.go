package library

import (
	"slices"
	"strings"
	"time"

	"diplomat/solitaire/deals"
	"diplomat/solitaire/store"
)

const dayPrefix = "day-"

// A day's level is its time zone, in minutes east of a zone that lies a whole day behind UTC. That keeps it above 0.
const minutesPerDay = 24 * 60

// KeepDay notes that the player has played on the local date of a moment.
func (p Progress) KeepDay(now time.Time) {
	day := store.Item(dayPrefix + deals.DayOf(now).String())
	if p.store.LevelOf(day) == 0 {
		_, secondsEast := now.Zone()
		p.store.Advance(day, store.Level(minutesPerDay+secondsEast/60))
	}
}

// playedDay is a local date on which the player played.
type playedDay struct {
	date  deals.Day
	zone  *time.Location
	first time.Time // when they began
}

// isFollowedBy reports whether no day was skipped up to a moment of a later date. A traveller's calendar can jump,
// so it is enough that none was skipped by the calendar of the place that they left.
func (d playedDay) isFollowedBy(date deals.Day, moment time.Time) bool {
	return date <= d.date+1 || deals.DayOf(moment.In(d.zone)) <= d.date+1
}

// hasCome reports whether the date has begun, here or where it was played. If not, the clock was wrong that day.
func (d playedDay) hasCome(now time.Time) bool {
	return d.date <= max(deals.DayOf(now), deals.DayOf(now.In(d.zone)))
}

// Streak is the number of days in a row on which the player has played, up to today or yesterday.
// It goes by dates and never by hours, so summer time cannot break it.
func (p Progress) Streak(now time.Time) (days int) {
	var played []playedDay
	for _, item := range p.store.Advances(dayPrefix) {
		if date, err := deals.ParseDay(strings.TrimPrefix(string(item.Item), dayPrefix)); err == nil {
			zone := time.FixedZone("", (int(item.Level)-minutesPerDay)*60)
			played = append(played, playedDay{date, zone, item.Since})
		}
	}
	played = slices.DeleteFunc(played, func(d playedDay) bool { return !d.hasCome(now) })
	slices.SortFunc(played, func(a, b playedDay) int { return int(b.date - a.date) })
	later := playedDay{date: deals.DayOf(now), first: now}
	for _, day := range played {
		if !day.isFollowedBy(later.date, later.first) {
			break
		}
		days++
		later = day
	}
	return days
}
