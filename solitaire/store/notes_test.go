package store

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestNotesOutlastALostFolderAndTravelInBackups(t *testing.T) {
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/notes-v1")))
	s, _ := open(dir)
	require.Equal(t, "done", string(s.Note("lesson-rows")))
	s.KeepNote("game-1", []byte("first"))
	early := backUp(t, s)
	s.KeepNote("game-1", []byte("second"))
	s.KeepNote("../outside", []byte("refused"))
	late := backUp(t, s)
	require.NoError(t, os.RemoveAll(dir))
	require.NoError(t, s.Close())
	s, _ = open(dir)
	require.Equal(t, "second", string(s.Note("game-1")))
	require.NoError(t, s.Close())

	other, _ := open(t.TempDir())
	restore(t, other, late)
	restore(t, other, early)
	require.Equal(t, []string{"game-1", "lesson-rows"}, other.noteNames(""))
	require.Equal(t, "second", string(other.Note("game-1")), "an older backup takes nothing away")
	require.NoError(t, other.Close())
}

func TestADamagedNoteIsNoNote(t *testing.T) {
	for _, data := range damages(read(t, "testdata/notes-v1/notes/lesson-rows.txt")) {
		_, err := decodeNote(data)
		require.Error(t, err, "%q", data)
	}
}
