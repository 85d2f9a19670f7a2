package store

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func progressOf(s *Store) map[Exercise]uint32 {
	s.Reread()
	levels := map[Exercise]uint32{}
	for _, m := range s.progressMarks() {
		levels[Exercise(m.key)] = m.level
	}
	return levels
}

func TestVersion1ProgressOpensWhole(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/progress-v1")))
	want := map[Exercise]uint32{Drill(0xaa, 12): done, Drill(0xaa, 40): 2026_12_28}
	require.Equal(t, want, progressOf(running(t, dir)))
}

func TestProgressMergesItemByItem(t *testing.T) {
	missed := time.Date(2026, 12, 28, 23, 0, 0, 0, time.UTC)
	dir := t.TempDir()
	here := running(t, dir)
	beside := running(t, dir)
	elsewhere := running(t, t.TempDir())
	here.Progress().Solve(Drill(1, 10))
	beside.Progress().Solve(Drill(1, 20))
	elsewhere.Progress().Miss(Drill(1, 10), missed)
	elsewhere.Progress().Miss(Drill(1, 30), missed)
	require.NoError(t, beside.Flush())
	restore(t, here, backUp(t, elsewhere))

	want := map[Exercise]uint32{Drill(1, 10): done, Drill(1, 20): done, Drill(1, 30): 2026_12_28}
	require.Equal(t, want, progressOf(here))
	require.Equal(t, want, progressOf(beside))
}

func TestDrillProgressInsideAnOldAnalysisOutlivesIt(t *testing.T) {
	const name = "analysis-00000000000000aa"
	old := note{3, []byte(`{"version":2,"moves":1,"turns":[],"drills":{"12":"solved","40":"2026-12-28"}}`)}.encode()
	want := map[Exercise]uint32{Drill(0xaa, 12): done, Drill(0xaa, 40): 2026_12_28}
	withOldAnalysis := func() (*Store, string) {
		dir := t.TempDir()
		require.NoError(t, os.Mkdir(dir+"/notes", 0o700))
		write(t, old, dir, notesName, name+noteEnding)
		return running(t, dir), dir
	}

	s, dir := withOldAnalysis()
	s.KeepNote(name, []byte(`{"version":99}`))
	require.NoError(t, s.Flush())
	require.Equal(t, want, progressOf(running(t, dir)), "when it is made anew")

	s, _ = withOldAnalysis()
	next := running(t, t.TempDir())
	restore(t, next, backUp(t, s))
	require.Equal(t, want, progressOf(next), "when a backup leaves it out")
	require.Nil(t, next.Note(name))

	next = running(t, t.TempDir())
	restore(t, next, amended(t, "notes/"+name+noteEnding, string(old)))
	want[Exercise(reviewed(0xaa))] = done // That game is unfinished in the backup.
	require.Equal(t, want, progressOf(next), "when an old backup brings it")
}
