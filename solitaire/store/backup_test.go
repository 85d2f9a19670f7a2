package store

import (
	"archive/zip"
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
)

func backUp(t *testing.T, s *Store) []byte {
	var file bytes.Buffer
	require.NoError(t, s.BackUp(t.Context(), &file, nil, func(float64) {}))
	return file.Bytes()
}

func tryRestore(s *Store, data []byte) (Restored, error) {
	return s.Restore(context.Background(), bytes.NewReader(data), func(float64) {})
}

// takeUpOnly takes up the one game that waits.
func takeUpOnly(t *testing.T, s *Store) *play.Game {
	require.Len(t, s.Waiting(), 1)
	return s.TakeUp(s.Waiting()[0].Game)
}

func restore(t *testing.T, s *Store, data []byte) Restored {
	restored, err := tryRestore(s, data)
	require.NoError(t, err)
	return restored
}

func TestABackupMovesEverythingOnce(t *testing.T) {
	for name, dir := range map[string]string{"saved": t.TempDir(), "only in memory": blockedFolder(t)} {
		t.Run(name, func(t *testing.T) {
			old := running(t, dir)
			done, onTable := concluded(old, 7), begun(8)
			old.Save(onTable)
			onTable.Clock().CatchUp(time.Hour)
			old.SaveClock(onTable)
			old.See(9, Solved)
			data := backUp(t, old)
			if old.Flush() == nil {
				require.Equal(t, Restored{Known: 1}, restore(t, old, data))
			}

			dir := t.TempDir()
			s := running(t, dir)
			require.Equal(t, Restored{Added: 1, Games: 1}, restore(t, s, data))
			require.Equal(t, Restored{Known: 1}, restore(t, s, data))
			g := takeUpOnly(t, s)
			require.Equal(t, onTable.Record(), g.Record())
			s.Conclude(g)
			s.Save(play.New(1, time.Now))
			require.Equal(t, Restored{Known: 1}, restore(t, s, data), "the game is over by now")

			next := running(t, dir)
			require.Equal(t, old.Results(), next.Results()[:1])
			requireArchived(t, next, done)
			require.Equal(t, Solved, next.InsightInto(9))
		})
	}
}

func TestRestoreKeepsDateOrder(t *testing.T) {
	_, all := peek(t, fixture(t))
	s := running(t, t.TempDir())
	restore(t, s, encodeResults([]play.Result{all[1], all[3], all[3]}))
	require.Equal(t, Restored{Added: 2, Known: 2}, restore(t, s, read(t, "testdata/v1", resultsName)))
	require.Equal(t, all, s.Results())
}

func zipOf(t *testing.T, fill func(*zip.Writer)) []byte {
	var file bytes.Buffer
	w := zip.NewWriter(&file)
	fill(w)
	require.NoError(t, w.Close())
	return file.Bytes()
}

func zipWith(t *testing.T, name, text string) []byte {
	return zipOf(t, func(w *zip.Writer) {
		file, _ := w.Create(name) // Close reports a failure
		_, _ = file.Write([]byte(text))
	})
}

// amended returns the fixture's backup with one file put in.
func amended(t *testing.T, name, text string) []byte {
	files, _, err := unpack(read(t, "testdata/v2/backup.zip"))
	require.NoError(t, err)
	files[name] = []byte(text)
	var packed bytes.Buffer
	zip := newPacker(&packed, time.Time{})
	for name, data := range files {
		zip.add(name, data)
	}
	require.NoError(t, zip.finish())
	return packed.Bytes()
}

func TestARefusedBackupChangesNothing(t *testing.T) {
	good, dir := read(t, "testdata/v2/backup.zip"), t.TempDir()
	s := running(t, dir)
	require.NoError(t, s.Flush())
	before, _ := fs.Glob(os.DirFS(dir), "*")
	bomb := zipOf(t, func(w *zip.Writer) {
		_, _ = w.CreateRaw(&zip.FileHeader{Name: contentsName, UncompressedSize64: 1 << 63})
	})
	const game = "archive/00000000000000ff.diplomat"
	for want, files := range map[error][][]byte{
		ErrNotBackup: {read(t, "testdata/v1/current.diplomat"), zipWith(t, "letter.txt", "hello")},
		ErrBackupDamaged: {
			nil, good[:2], good[:len(good)/2], good[:len(good)-1], read(t, "testdata/v1", resultsName)[:99],
			amended(t, game, "diplomat 1\nseed"), amended(t, seenName, ""),
		},
		ErrBackupTooBig: {make([]byte, MaxBackupBytes+1), bomb},
		ErrBackupIsNewer: {
			zipWith(t, contentsName, "diplomat-backup 2\n"), []byte("diplomat-results 2\n"),
			amended(t, game, "diplomat 2\n"),
		},
	} {
		for i, data := range files {
			_, err := tryRestore(s, data)
			require.Equal(t, want, err, i)
		}
	}
	after, _ := fs.Glob(os.DirFS(dir), "*")
	require.Equal(t, before, after)
	require.Empty(t, s.Results())
	require.Empty(t, s.SeenSeeds())
}

func TestNoChangedByteGoesUnnoticed(t *testing.T) {
	good := read(t, "testdata/v2/backup.zip")
	want, err := decodeBackup(t.Context(), good, func(float64) {})
	require.NoError(t, err)
	for i := range good {
		data := bytes.Clone(good)
		data[i] ^= 4
		if got, err := decodeBackup(t.Context(), data, func(float64) {}); err == nil {
			got.made = want.made // It only dates old games in the list.
			require.Equal(t, want, got, i)
		}
	}
}

func TestLaterKindsOfDataArePassedOver(t *testing.T) {
	require.Equal(t, 1, restore(t, running(t, t.TempDir()), amended(t, "lessons.txt", "???")).Added)
}

func TestBackUpWritesNothingThatRestoreRefuses(t *testing.T) {
	s := running(t, t.TempDir())
	concluded(s, 7)
	require.NoError(t, s.Flush())
	write(t, []byte("diplomat 1\nse"), s.archive.path(1))
	require.Equal(t, Restored{Known: 1}, restore(t, s, backUp(t, s)))

	zip := newPacker(io.Discard, time.Time{})
	// Packing so many files is slow, so outside a soak most of them are only counted.
	packed := solitairetest.Repeats(10, 100, maxBackupFiles)
	zip.names = make([]string, maxBackupFiles-packed)
	for i := range packed {
		zip.add(strconv.Itoa(i), nil)
	}
	require.NoError(t, zip.err, "only the list of contents goes over the limit")
	require.Equal(t, ErrBackupTooBig, zip.finish())
}

func TestVersion2FilesOpenWhole(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/v2/games")))
	found, _ := peek(t, dir)
	require.Zero(t, found.Trouble)
	require.Equal(t, play.Counted, found.Game.Standing())
	write(t, read(t, "testdata/v1", resultsName), dir, resultsName) // cleared.txt lists these

	found.Game.SetLastPlayed(time.Time{})
	restored := running(t, t.TempDir())
	require.Equal(t, Restored{Added: 1, Games: 1}, restore(t, restored, read(t, "testdata/v2/backup.zip")))
	for _, s := range []*Store{running(t, dir), restored} {
		require.Equal(t, []solitaire.Seed{7}, seedsOf(s.Results()))
		requireArchived(t, s, found.Game)
		require.ElementsMatch(t, []solitaire.Seed{6, 999999999, 1, 42, 9, 7}, s.SeenSeeds())
		require.Equal(t, Solved, s.InsightInto(9))
	}
}
