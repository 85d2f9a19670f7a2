package store

import (
	"bytes"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
)

// running opens a store until the test ends.
func running(t testing.TB, dir string) *Store {
	s, _ := open(dir)
	t.Cleanup(func() { _ = s.Close() }) // some tests leave it unable to save
	return s
}

func blockedFolder(t *testing.T) string {
	blocker := filepath.Join(t.TempDir(), "in the way")
	write(t, nil, blocker)
	return filepath.Join(blocker, "data")
}

func concluded(s *Store, seed solitaire.Seed) *play.Game {
	g := begun(seed)
	s.Conclude(g)
	return g
}

func requireArchived(t *testing.T, s *Store, g *play.Game) {
	record, err := s.Archived(g.ID())
	require.NoError(t, err)
	require.Equal(t, g.Record().String(), record.String())
}

func seedsOf(results []play.Result) (seeds []solitaire.Seed) {
	for _, r := range results {
		seeds = append(seeds, r.Seed)
	}
	return seeds
}

func TestEveryResultKeepsItsMoves(t *testing.T) {
	dir := fixture(t)
	s := running(t, dir)
	g := concluded(s, 7)
	require.NoError(t, s.Flush())
	next := running(t, dir)
	requireArchived(t, next, g)
	_, err := next.Archived(1)
	require.ErrorIs(t, err, fs.ErrNotExist, "an old result has none")

	write(t, bytes.TrimSuffix(read(t, next.archive.path(g.ID())), []byte("draw\n")), next.archive.path(g.ID()))
	_, err = next.Archived(g.ID())
	require.ErrorIs(t, err, errDamagedFile)

	blocked := running(t, blockedFolder(t))
	requireArchived(t, blocked, concluded(blocked, 8))
}

func TestABlockedArchiveIsRetriedAndCostsNoResult(t *testing.T) {
	dir := t.TempDir()
	write(t, nil, dir, archiveName)
	s := running(t, dir)
	g := concluded(s, 7)
	require.Error(t, s.Flush())
	_, results := peek(t, dir)
	require.Len(t, results, 1)
	require.NoError(t, os.Remove(filepath.Join(dir, archiveName)))
	require.NoError(t, s.Flush())
	requireArchived(t, running(t, dir), g)
}

func TestADeletedFolderIsWrittenAgain(t *testing.T) {
	for _, order := range [][2]int{{0, 1}, {1, 0}} {
		dir := fixture(t)
		first, _ := open(dir)
		second, _ := open(dir)
		copies := [2]*Store{first, second}
		g := concluded(second, 7)
		second.Save(begun(8))
		first.See(9, Solved)
		require.NoError(t, errors.Join(first.Flush(), second.Flush()))
		first.disk.Lock() // keeps a late wake-up out of the deletion
		second.disk.Lock()
		require.NoError(t, os.RemoveAll(dir))
		first.disk.Unlock()
		second.disk.Unlock()
		flushed := errors.Join(copies[order[0]].Flush(), copies[order[1]].Flush())
		require.NoError(t, errors.Join(flushed, first.Close(), second.Close()))

		s, found := open(dir)
		require.Zero(t, found.Trouble)
		require.ElementsMatch(t, []solitaire.Seed{6, 999999999, 1, 42, 7}, seedsOf(s.Results()))
		requireArchived(t, s, g)
		require.Equal(t, Solved, s.InsightInto(9))
		other := takeUpOnly(t, s)
		require.ElementsMatch(t, []solitaire.Seed{6, 8}, []solitaire.Seed{found.Game.Seed(), other.Seed()})
		require.NoError(t, s.Close())
	}
}

func TestOlderResultsPutBackAreMergedWithTheSpare(t *testing.T) {
	dir := fixture(t)
	_, all := peek(t, dir)
	write(t, encodeResults(all[:2]), dir, resultsName)
	write(t, encodeResults(all[1:]), dir, resultsName+spareSuffix)
	found, results := peek(t, dir)
	require.Zero(t, found.Trouble)
	require.Equal(t, all, results)
	require.Equal(t, encodeResults(all), read(t, dir, resultsName))
}

func TestAResetOutlastsOtherCopiesAndOldFiles(t *testing.T) {
	dir := fixture(t)
	first, second := running(t, dir), running(t, dir)
	backup, err := first.Reset()
	require.NoError(t, err)
	concluded(second, 7)
	require.NoError(t, second.Flush())
	require.Equal(t, []solitaire.Seed{7}, seedsOf(second.Results()))

	write(t, read(t, "testdata/v1", resultsName), dir, resultsName)
	_, results := peek(t, dir)
	require.Equal(t, []solitaire.Seed{7}, seedsOf(results))

	require.Equal(t, Restored{Added: 4}, restore(t, first, read(t, backup)))
	second.Reread()
	require.NoError(t, second.Flush())
	require.Len(t, second.Results(), 5, "the other copy does not clear them again")
	_, err = second.Reset()
	require.NoError(t, err)
	first.Reread()
	require.NoError(t, first.Flush())
	require.Empty(t, first.Results())
}

func TestAGameWithoutItsLastNewlineOpensWhole(t *testing.T) {
	whole, _ := peek(t, fixture(t))
	files := [][]byte{
		read(t, "testdata/v1/current.diplomat"),
		encodeGame(whole.Game.Record()),
		encodeGame(play.New(1, time.Now).Record()),
	}
	for _, data := range files {
		dir := t.TempDir()
		write(t, data[:len(data)-1], dir, "current.diplomat")
		found, _ := peek(t, dir)
		require.Zero(t, found.Trouble)
		want, _ := decodeGame(data)
		require.Equal(t, lengthNote(want), lengthNote(found.Game.Record()))
	}
}

func TestARunCutToOneCardIsNotTakenForTheMove(t *testing.T) {
	for _, win := range solitairetest.Wins(t) {
		record := win.Record(t)
		record.Notes = map[string]string{}
		for i, m := range record.Moves {
			cut := record
			cut.Moves = record.Moves[:i+1]
			data := encodeGame(cut)
			data = data[:len(data)-len("x2\n")]
			if _, err := solitaire.ReadRecord(bytes.NewReader(data)); m.Count > 1 && err == nil {
				got, err := decodeGame(data)
				require.ErrorIs(t, err, errDamagedFile)
				require.Len(t, got.Moves, i)
				return
			}
		}
	}
	t.Fatal("no game has a run whose top card could go alone")
}

func TestSemicolonCSV(t *testing.T) {
	_, results := peek(t, fixture(t))
	var csv strings.Builder
	require.NoError(t, WriteSemicolonCSV(&csv, results[1:2]))
	require.Equal(t, "date;seed;outcome;seconds;moves;single_moves;undo;hint;take_back;played_before;clean_win\r\n"+
		"2026-12-02 10:00:00;999999999;won;500;240;390;1;1;1;1;0\r\n", csv.String())
}

func BenchmarkOpen10000Games(b *testing.B) {
	results := make([]play.Result, 10_000)
	for i := range results {
		results[i] = play.Result{ID: play.ID(i), Seed: solitaire.Seed(i + 1), Date: time.Now(), Moves: 250}
	}
	dir := b.TempDir()
	_, err := tryRestore(running(b, dir), encodeResults(results))
	require.NoError(b, err)
	launch := func(b *testing.B) {
		for b.Loop() {
			s, _ := open(dir)
			require.Len(b, s.Results(), len(results))
			require.NoError(b, s.Close())
		}
	}
	b.Run("no archive", launch)
	folder, data := archive(filepath.Join(dir, archiveName)), []byte(solitairetest.Wins(b)[0].Record(b).String())
	require.NoError(b, os.Mkdir(string(folder), 0o700))
	for _, r := range results {
		require.NoError(b, os.WriteFile(folder.path(r.ID), data, 0o600))
	}
	b.Run("archive", launch)
}
