package deals

import (
	"fmt"
	"time"
)

// Day is a calendar date, counted in days from 1 January 1970. The day after d is d+1.
type Day int32

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date of t in t's own location.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// ParseDay reads a date such as "2026-12-25".
func ParseDay(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%.24q is not a date (dates look like 2026-12-25)", text)
	}
	return DayOf(t), nil
}

// Time returns the start of the day in UTC, where no clock change can skip it.
func (d Day) Time() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// String returns the form that [ParseDay] reads.
func (d Day) String() string { return d.Time().Format(time.DateOnly) }
