package device

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"diplomat/solitaire/disk"

	"github.com/stretchr/testify/require"
)

func TestAFailedSaveLeavesTheOldFileWhole(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "holiday.diplomat")
	require.NoError(t, replaceChosenFile(path, disk.Bytes([]byte("old"))))

	var limit syscall.Rlimit
	require.NoError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &limit))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 1 << 20, Max: limit.Max}))
	err := replaceChosenFile(path, disk.Bytes(make([]byte, 2<<20)))
	require.NoError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &limit))

	require.ErrorIs(t, err, syscall.EFBIG)
	require.Equal(t, "old", read(t, path))
	left, _ := os.ReadDir(dir)
	require.Len(t, left, 1)
}

func TestAPipeIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	_, err := openFile(path)
	require.ErrorIs(t, err, ErrNotAFile)
	require.ErrorIs(t, replaceChosenFile(path, disk.Bytes(nil)), ErrNotAFile)
}
