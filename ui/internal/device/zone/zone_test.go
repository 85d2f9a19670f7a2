//go:build cgo && linux

package zone

import (
	"testing"
	"time"
	_ "time/tzdata" // The machine may have no zone files.

	"github.com/stretchr/testify/require"
)

func TestTheZoneAgreesWithTheSystemAtEveryHour(t *testing.T) {
	now := time.Date(2026, 12, 29, 14, 0, 0, 0, time.UTC)
	for _, name := range []string{"UTC", "America/Los_Angeles", "Australia/Lord_Howe", "Africa/Casablanca"} {
		system, err := time.LoadLocation(name)
		require.NoError(t, err)
		offsetAt := func(unix int64) int {
			_, offset := time.Unix(unix, 0).In(system).Zone()
			return offset
		}
		ours, err := locationFrom(offsetAt, now)
		require.NoError(t, err)

		end := now.AddDate(yearsAhead, 0, 0)
		for hour := now.AddDate(-yearsBack, 0, 0); hour.Before(end); hour = hour.Add(time.Hour) {
			for _, moment := range []time.Time{hour, hour.Add(time.Hour - time.Second)} {
				_, offset := moment.In(ours).Zone()
				if offset != offsetAt(moment.Unix()) {
					t.Fatalf("in %s, %v is %v", name, moment.In(system), moment.In(ours))
				}
			}
		}
	}
}

// Go does not understand a zone that is written as a rule, so only the C library can give these answers.
func TestTheDayTurnsAtMidnightAfterAJourney(t *testing.T) {
	clockAt := func(month time.Month, hour, minute int) string {
		return time.Date(time.Now().Year(), month, 2, hour, minute, 0, 0, time.UTC).In(Local()).Format("Jan 2 15:04")
	}
	t.Setenv("TZ", "PST8PDT,M3.2.0,M11.1.0")
	require.NoError(t, Read())
	require.Equal(t, "Jan 1 23:59", clockAt(time.January, 7, 59))
	require.Equal(t, "Jul 2 00:00", clockAt(time.July, 7, 0))

	t.Setenv("TZ", "JST-9")
	require.NoError(t, Read())
	require.Equal(t, "Jan 3 00:00", clockAt(time.January, 15, 0))
}
