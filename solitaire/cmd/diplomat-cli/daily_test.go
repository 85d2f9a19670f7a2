package main

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/deals"
)

func TestDailyPrintsTheSeedAlone(t *testing.T) {
	code, out, errOut := cli("", "daily 2037-01-01")
	require.Zero(t, code)
	require.Equal(t, "400024472\n", out+errOut)

	today := func() string { return deals.Daily(deals.DayOf(time.Now())).String() + "\n" }
	before := today()
	_, out, _ = cli("", "daily")
	require.Contains(t, []string{before, today()}, out) // midnight may pass
}

func TestABadDateIsWrongUsage(t *testing.T) {
	dates := []string{"2027-02-29", "2026-13-01", "2026-1-5", "25-12-2026", "today", "-x", "2026-12-25 2026-12-26"}
	for _, date := range dates {
		code, out, errOut := cli("", "daily "+date)
		require.Equal(t, 2, code, date)
		require.Empty(t, out)
		require.Contains(t, errOut, "usage:")
	}
}
