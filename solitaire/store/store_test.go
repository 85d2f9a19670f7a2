package store

import (
	"bytes"
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/disk"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
)

func open(dir string) (*Store, Found) { return Open(dir, time.Now, func(Trouble) {}) }

// peek opens a store as the next launch would, and closes it again.
func peek(t *testing.T, dir string) (Found, []play.Result) {
	s, found := open(dir)
	require.NoError(t, s.Close())
	return found, s.Results()
}

func begun(seed solitaire.Seed) *play.Game {
	g := play.New(seed, time.Now)
	_ = g.Play(solitaire.Draw())
	g.Pause()
	return g
}

// fixture copies the files that a released version wrote.
func fixture(t *testing.T) string {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/v1")))
	return dir
}

func read(t *testing.T, path ...string) []byte {
	data, err := os.ReadFile(filepath.Join(path...))
	require.NoError(t, err)
	return data
}

func write(t *testing.T, data []byte, path ...string) {
	require.NoError(t, os.WriteFile(filepath.Join(path...), data, 0o600))
}

func TestVersion1FilesOpenWhole(t *testing.T) {
	found, results := peek(t, fixture(t))
	require.Zero(t, found.Trouble)
	record := found.Game.Record()
	require.Equal(t, solitairetest.Moves(t, "r4-f5 r3-f5 r6-r3 r8-r3 r1-f5 r1-f7 r8-r3 r8-f7 r4-r3 r4-r8 r4-r1 r7-r1 "+
		"r7-f3 r7-r4 r7-r6 w-r1 w-r8 r2-r1 r2-r1 r2-r4 r6-r1x2"), record.Moves)
	require.Equal(t, solitairetest.Moves(t, "r5-r8 r4-r2x2"), record.Redo)
	notes := map[string]string{"game": "00000000000000aa", "clock": "1m5.25s", "aids": "undo+hint", "practice": "false"}
	delete(record.Notes, "played") // That is the date of the file.
	require.Equal(t, notes, record.Notes)
	require.False(t, found.Game.Clock().Running())
	require.Len(t, results, 4)
	require.Equal(t, play.Result{
		ID: 2, Seed: 999999999, Date: time.Date(2026, 12, 2, 10, 0, 0, 0, time.UTC), Won: true,
		Time: 500 * time.Second, Moves: 240, SingleMoves: 390,
		Aids: play.Undo | play.Hint | play.TakeBack | play.Repeat,
	}, results[1])
	summary := Summary{
		Played: 4, Won: 3, CleanWins: 2, Streak: 1, BestStreak: 2,
		BestTime: 754321 * time.Millisecond, FewestMoves: 220,
	}
	require.Equal(t, summary, Summarize(results), "the quicker win had help")
	require.Equal(t, []float64{1, 0.5, 0.5}, RecentWinRates(results, 3, 2))

	var csv strings.Builder
	require.NoError(t, WriteCSV(&csv, results))
	row := strings.Split(csv.String(), "\n")[2]
	require.Equal(t, "2026-12-02T10:00:00Z,999999999,won,500,240,390,true,true,true,true,false", row)
}

func TestTheClockIsKeptBetweenMoves(t *testing.T) {
	dir := fixture(t)
	clockAtLaunch := func() time.Duration {
		found, _ := peek(t, dir)
		require.Zero(t, found.Trouble)
		return found.Game.Clock().Elapsed()
	}
	note := func(g *play.Game, elapsed time.Duration) {
		s, found := open(dir)
		g = cmp.Or(g, found.Game)
		g.Clock().CatchUp(elapsed)
		s.SaveClock(g)
		require.NoError(t, s.Close())
	}
	atLastMove := clockAtLaunch()
	note(begun(1), time.Hour)
	require.Equal(t, atLastMove, clockAtLaunch(), "that was another game's clock")
	note(nil, time.Hour)
	require.Equal(t, time.Hour, clockAtLaunch())
	require.Equal(t, "00000000000000aa 000000003600000 17a9f89d\n", string(read(t, dir, "current.clock")))
	for _, data := range damages(read(t, dir, "current.clock")) {
		write(t, data, dir, "current.clock")
		require.Equal(t, atLastMove, clockAtLaunch())
	}
}

// damages returns a file emptied, zero-filled, replaced and cut short at many places.
func damages(data []byte) [][]byte {
	all := [][]byte{{}, make([]byte, len(data)), []byte("\x89PNG\r\n\x1a garbage \xff")}
	stride := solitairetest.Repeats(29, 7, 3)
	for cut := len(data) - 2; cut > 0; cut -= stride {
		all = append(all, data[:cut], append(bytes.Clone(data[:cut]), make([]byte, len(data)-cut)...))
	}
	return all
}

func requireKeptAside(t *testing.T, dir, name string, data []byte) {
	aside, _ := filepath.Glob(filepath.Join(dir, name+".damaged-*"))
	require.Len(t, aside, 1)
	require.Equal(t, data, read(t, aside[0]))
	again, _ := peek(t, dir)
	require.Zero(t, again.Trouble, "the player is told once")
}

func TestADamagedGameIsRecoveredAsFarAsItGoes(t *testing.T) {
	whole, _ := peek(t, fixture(t))
	most := 0
	for _, data := range damages(read(t, "testdata/v1/current.diplomat")) {
		dir := fixture(t)
		write(t, data, dir, "current.diplomat")
		found, _ := peek(t, dir)
		require.Equal(t, GameDamaged, found.Trouble, "%q", data)
		if found.Game != nil {
			record := found.Game.Record()
			require.Equal(t, whole.Game.Seed(), record.Seed)
			require.ElementsMatch(t, whole.Game.Record().Moves[:len(record.Moves)], record.Moves)
			most = max(most, len(record.Moves))
		}
		requireKeptAside(t, dir, "current.diplomat", data)
	}
	require.Equal(t, 20, most)
}

func TestDamagedResultsComeBackFromTheSpare(t *testing.T) {
	_, want := peek(t, fixture(t))
	for _, data := range damages(read(t, "testdata/v1", resultsName)) {
		dir := fixture(t)
		write(t, data, dir, resultsName)
		found, results := peek(t, dir)
		require.Equal(t, ResultsDamaged, found.Trouble, "%q", data)
		require.Equal(t, want, results)
		requireKeptAside(t, dir, resultsName, data)
	}
}

func TestOneBadLineCostsOneResult(t *testing.T) {
	dir := fixture(t)
	require.NoError(t, os.Remove(filepath.Join(dir, resultsName+spareSuffix)))
	write(t, bytes.Replace(read(t, dir, resultsName), []byte("lost"), []byte("won"), 1), dir, resultsName)
	_, results := peek(t, dir)
	require.Len(t, results, 3)
}

func TestNotepadDoesNoDamage(t *testing.T) {
	dir := fixture(t)
	for _, name := range []string{resultsName, "current.diplomat"} {
		withCRLF := bytes.ReplaceAll(read(t, dir, name), []byte("\n"), []byte("\r\n"))
		write(t, append([]byte("\ufeff"), withCRLF...), dir, name)
	}
	found, results := peek(t, dir)
	require.Zero(t, found.Trouble)
	require.Len(t, results, 4)
}

func TestNewerFilesAreNeverOverwritten(t *testing.T) {
	dir := t.TempDir()
	newer := map[string]string{"current.diplomat": "diplomat 2\n???", resultsName: "diplomat-results 2\n???"}
	for name, text := range newer {
		write(t, []byte(text), dir, name)
	}
	s, found := open(dir)
	require.Equal(t, NewerFiles, found.Trouble)
	s.Conclude(begun(1))
	s.Save(begun(2))
	require.NoError(t, s.Close())
	for name, text := range newer {
		require.Equal(t, text, string(read(t, dir, name)))
	}
	found, results := peek(t, dir)
	require.Equal(t, solitaire.Seed(2), found.Game.Seed())
	require.Len(t, results, 1)
}

func TestSavingResumesWhenItCan(t *testing.T) {
	blocker := filepath.Join(t.TempDir(), "in the way")
	write(t, nil, blocker)
	dir, reports := filepath.Join(blocker, "data"), make(chan Trouble, 9)
	s, found := Open(dir, time.Now, func(trouble Trouble) { reports <- trouble })
	require.Equal(t, NotSaved, found.Trouble)
	s.Conclude(begun(1))
	s.Save(begun(2))
	require.Error(t, s.Flush())
	require.Len(t, s.Results(), 1)

	require.NoError(t, os.Remove(blocker))
	require.Zero(t, <-reports, "it tries again by itself")
	require.NoError(t, s.Close())
	found, results := peek(t, dir)
	require.Equal(t, solitaire.Seed(2), found.Game.Seed())
	require.Len(t, results, 1)
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	if !exists("/dev/full") {
		t.Skip("needs /dev/full")
	}
	path := filepath.Join(fixture(t), resultsName)
	require.NoError(t, os.Symlink("/dev/full", path+".saving"))
	require.ErrorContains(t, disk.Replace(path, []byte("new")), "no space")
	require.Equal(t, read(t, "testdata/v1", resultsName), read(t, path))
	require.NoError(t, disk.Replace(path, []byte("new")))
}

func TestTwoCopiesLoseNothing(t *testing.T) {
	dir := t.TempDir()
	first, _ := open(dir)
	second, _ := open(dir)
	var copies sync.WaitGroup
	for i, s := range []*Store{first, second} {
		copies.Go(func() {
			for range 25 {
				s.Conclude(begun(9))
				_ = s.Flush() // Close reports a lasting failure
			}
			s.Save(begun(solitaire.Seed(i + 1)))
		})
	}
	copies.Wait()
	require.NoError(t, first.Close())
	require.NoError(t, second.Close())

	for _, want := range [][2]solitaire.Seed{{1, 2}, {2, 1}} {
		s, found := open(dir)
		require.Len(t, s.Results(), 50)
		other := takeUpOnly(t, s)
		s.SetAside(found.Game)
		require.Equal(t, want, [2]solitaire.Seed{found.Game.Seed(), other.Seed()})
		require.NoError(t, s.Close())
	}
}

func TestAGameWithAResultIsNotResumed(t *testing.T) {
	dir := fixture(t)
	s, found := open(dir)
	s.Conclude(found.Game) // and the program dies before it saves the next game
	require.NoError(t, s.Close())
	found, results := peek(t, dir)
	require.Equal(t, Found{Finished: true}, found)
	require.Len(t, results, 5)
}

func TestResetKeepsEveryBackup(t *testing.T) {
	dir := fixture(t)
	s, _ := open(dir)
	backup, err := s.Reset()
	require.NoError(t, err)
	_, err = s.Reset()
	require.NoError(t, err)
	require.Empty(t, s.Results())
	require.NoError(t, s.Close())
	require.Equal(t, read(t, "testdata/v1", resultsName), read(t, backup))
	_, results := peek(t, dir)
	require.Empty(t, results)
}

func BenchmarkOpen100000Results(b *testing.B) {
	results := make([]play.Result, 100_000)
	for i := range results {
		results[i] = play.Result{
			ID: play.ID(i), Seed: solitaire.Seed(i + 1), Date: time.Now(), Won: i%9 > 0, Time: time.Hour, Moves: 250,
		}
	}
	l := ledger{dir: b.TempDir()}
	require.NoError(b, l.write(results))
	for b.Loop() {
		s, _ := open(l.dir)
		require.Len(b, s.Results(), len(results))
		require.NoError(b, s.Close())
	}
}
