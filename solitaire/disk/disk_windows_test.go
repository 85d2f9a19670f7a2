package disk

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestARenameWaitsForAReader(t *testing.T) {
	old := filepath.Join(t.TempDir(), "old")
	next := old + ".tmp"
	require.NoError(t, os.WriteFile(old, []byte("old"), 0o600))
	require.NoError(t, os.WriteFile(next, []byte("new"), 0o600))
	reader, err := os.Open(old)
	require.NoError(t, err)
	require.ErrorIs(t, Rename(next, old), ErrInUse)

	letGo := func(time.Duration) { _ = reader.Close() }
	require.NoError(t, patiently(func() error { return os.Rename(next, old) }, blocksRename, letGo))
	data, err := ReadFile(old)
	require.NoError(t, err)
	require.Equal(t, "new", string(data))
}

func TestWindowsOwnNumbersForAFullDisk(t *testing.T) {
	for _, number := range []syscall.Errno{39, 112} {
		require.True(t, IsFull(&fs.PathError{Op: "write", Err: number}), number)
	}
	require.False(t, IsFull(syscall.ERROR_ACCESS_DENIED))
}
