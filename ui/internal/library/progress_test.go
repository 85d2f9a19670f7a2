package library

import (
	"bytes"
	"os"
	"testing"
	"time"
	_ "time/tzdata"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/loop/looptest"
)

// clockLoop is a loop whose time the test sets.
type clockLoop struct {
	looptest.Loop
	now time.Time
}

func (l *clockLoop) Now() time.Time { return l.now }

func (l *clockLoop) WallClock() time.Time { return l.now }

func open(t *testing.T, dir string) (*Library, *clockLoop) {
	loop := &clockLoop{now: moment(t, "UTC", "2026-12-29 12:00")}
	l, _ := Open(loop, dir)
	t.Cleanup(func() { require.NoError(t, l.Close()) })
	return l, loop
}

func moment(t *testing.T, place, clock string) time.Time {
	zone, err := time.LoadLocation(place)
	require.NoError(t, err)
	at, err := time.ParseInLocation("2006-01-02 15:04", clock, zone)
	require.NoError(t, err)
	return at
}

func TestTheStreakGoesByLocalDates(t *testing.T) {
	const (
		home = "Europe/Copenhagen"
		west = "America/Los_Angeles"
		east = "Pacific/Auckland"
	)
	type visit struct{ place, clock string }
	for name, c := range map[string]struct {
		played []visit
		now    visit
		want   int
	}{
		"never": {nil, visit{home, "2027-01-05 09:00"}, 0},
		"twice in a day": {
			[]visit{{home, "2027-01-05 00:01"}, {home, "2027-01-05 23:59"}},
			visit{home, "2027-01-05 23:59"}, 1,
		},
		"not yet today": {
			[]visit{{home, "2027-01-04 09:00"}, {home, "2027-01-05 09:00"}},
			visit{home, "2027-01-06 23:00"}, 2,
		},
		"lapsed": {[]visit{{home, "2027-01-04 23:00"}}, visit{home, "2027-01-06 00:30"}, 0},
		"a day skipped": {
			[]visit{{home, "2027-01-03 23:50"}, {home, "2027-01-05 00:10"}},
			visit{home, "2027-01-05 09:00"}, 1,
		},
		"a day of 25 hours": {
			[]visit{{home, "2026-10-24 00:05"}, {home, "2026-10-25 23:55"}, {home, "2026-10-26 00:05"}},
			visit{home, "2026-10-26 09:00"}, 3,
		},
		"a day of 23 hours": {
			[]visit{{home, "2027-03-27 23:55"}, {home, "2027-03-28 00:05"}, {home, "2027-03-29 23:55"}},
			visit{home, "2027-03-29 23:58"}, 3,
		},
		"a date lost over the Pacific": {
			[]visit{{west, "2027-01-04 20:00"}, {east, "2027-01-06 09:00"}}, visit{east, "2027-01-06 10:00"}, 2,
		},
		"a day with the clock set ahead": {
			[]visit{{home, "2027-01-04 09:00"}, {home, "2031-05-05 09:00"}, {home, "2027-01-05 09:00"}},
			visit{home, "2027-01-05 10:00"}, 2,
		},
		"back to yesterday": {
			[]visit{{east, "2027-01-04 09:00"}, {east, "2027-01-05 09:00"}, {west, "2027-01-04 23:00"}},
			visit{west, "2027-01-04 23:30"}, 2,
		},
	} {
		t.Run(name, func(t *testing.T) {
			l, loop := open(t, t.TempDir())
			for _, v := range c.played {
				loop.now = moment(t, v.place, v.clock)
				l.Progress.KeepDay(loop.now)
			}
			require.Equal(t, c.want, l.Progress.Streak(moment(t, c.now.place, c.now.clock)))
		})
	}
}

// try makes first tries at so many puzzles of the player's level.
func try(l *Library, loop *clockLoop, count int, solved bool) {
	for n := puzzles.Number(1); count > 0; n++ {
		if n.Kind().Level == l.Progress.Puzzles().Level && !l.Progress.HasTried(store.Puzzle(n)) {
			loop.now = loop.now.Add(time.Minute)
			l.Progress.KeepPuzzle(n, solved, loop.now)
			count--
		}
	}
}

func TestTheLevelFollowsFirstTriesAlone(t *testing.T) {
	l, loop := open(t, t.TempDir())
	try(l, loop, 4, true)
	require.Equal(t, PuzzleStanding{Level: 2, Tried: 4, Solved: 4}, l.Progress.Puzzles())
	try(l, loop, 1, false)
	fallen := PuzzleStanding{Level: 1, Tried: 5, Solved: 4}
	require.Equal(t, fallen, l.Progress.Puzzles())
	for n := puzzles.Number(1); int(n) <= puzzles.Count(); n++ {
		if l.Progress.HasTried(store.Puzzle(n)) {
			l.Progress.KeepPuzzle(n, true, loop.now)
		}
	}
	require.Equal(t, fallen, l.Progress.Puzzles())
	try(l, loop, 40, true)
	require.EqualValues(t, puzzles.Levels, l.Progress.Puzzles().Level)
}

func TestPuzzlesAndDaysMergeBetweenDevices(t *testing.T) {
	here, hereLoop := open(t, t.TempDir())
	there, thereLoop := open(t, t.TempDir())
	thereLoop.now = hereLoop.now.AddDate(0, 0, -1)
	there.Progress.KeepDay(thereLoop.now)
	there.Progress.KeepPuzzle(1, true, thereLoop.now)
	here.Progress.KeepDay(hereLoop.now)
	here.Progress.KeepPuzzle(2, false, hereLoop.now)

	var backup bytes.Buffer
	require.NoError(t, there.BackUp(t.Context(), &backup, nil, func(float64) {}))
	_, err := here.Restore(t.Context(), &backup, func(float64) {})
	require.NoError(t, err)
	require.Equal(t, 2, here.Progress.Streak(hereLoop.now))
	require.Equal(t, PuzzleStanding{Level: 1, Tried: 2, Solved: 1}, here.Progress.Puzzles())
}

func TestVersion1PuzzlesAndDaysOpenWhole(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	l, loop := open(t, dir)
	require.Equal(t, 2, l.Progress.Streak(loop.now))
	require.Equal(t, PuzzleStanding{Level: 1, Tried: 2, Solved: 1}, l.Progress.Puzzles())
	require.False(t, l.Progress.IsDue(store.Puzzle(1), loop.now))
	require.True(t, l.Progress.IsDue(store.Puzzle(2), loop.now))
}

func TestAPuzzleMissedWithTheClockSetAheadComesBack(t *testing.T) {
	l, loop := open(t, t.TempDir())
	today := loop.now
	l.Progress.KeepPuzzle(1, false, today.AddDate(5, 0, 0))
	require.True(t, l.Progress.IsDue(store.Puzzle(1), today))
	l.Progress.KeepPuzzle(1, false, today)
	require.False(t, l.Progress.IsDue(store.Puzzle(1), today))
	require.True(t, l.Progress.IsDue(store.Puzzle(1), today.AddDate(0, 0, 1)))
}

func TestALevelThatWasReachedBeforeThePuzzlesWereRatedStays(t *testing.T) {
	l, loop := open(t, t.TempDir())
	for n := puzzles.Number(1); l.Progress.Puzzles().Tried < 16; n++ {
		if n.FirstLevel() == puzzles.Levels && n.Kind().Obvious {
			loop.now = loop.now.Add(time.Minute)
			l.Progress.KeepFirstTry(store.FirstTry{Puzzle: n, Solved: true}) // Version 1.2 stored no level.
		}
	}
	require.EqualValues(t, puzzles.Levels, l.Progress.Puzzles().Level)
}
