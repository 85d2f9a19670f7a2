//go:build cgo && linux

package zone

import (
	"os"
	"os/exec"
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

// The C library reads TZ once, so the test runs again in a process of its own. Go does not understand a
// zone that is written as a rule and takes UTC, as it does on an iPad.
func TestTheDayTurnsAtMidnightInCalifornia(t *testing.T) {
	const california = "PST8PDT,M3.2.0,M11.1.0"
	if os.Getenv("TZ") != california {
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(os.Environ(), "TZ="+california)
		report, err := child.CombinedOutput()
		require.NoError(t, err, "%s", report)
		return
	}
	local, err := System()
	require.NoError(t, err)
	year := time.Now().Year()
	winter := time.Date(year, time.January, 2, 7, 59, 0, 0, time.UTC)
	summer := time.Date(year, time.July, 2, 7, 0, 0, 0, time.UTC)
	require.Equal(t, "Jan 1 23:59", winter.In(local).Format("Jan 2 15:04"))
	require.Equal(t, "Jul 2 00:00", summer.In(local).Format("Jan 2 15:04"))
}
