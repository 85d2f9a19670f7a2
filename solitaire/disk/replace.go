package disk

import (
	"errors"
	"io"
	"os"
	"path/filepath"
)

// savingEnding marks a file that is being written. It is always the same, so that kills leave no litter.
const savingEnding = ".saving"

// Replace swaps a file's content so that a failure, a kill or a power cut leaves the old or the new.
func Replace(path string, data []byte) error {
	return ReplaceBy(path, Bytes(data))
}

// Bytes returns a function that writes some data.
func Bytes(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// ReplaceBy is [Replace] for content that is written bit by bit. The file keeps its permissions.
func ReplaceBy(path string, write func(io.Writer) error) error {
	next := path + savingEnding
	if err := WriteSynced(next, write); err != nil {
		return err
	}
	if old, err := os.Stat(path); err == nil {
		_ = os.Chmod(next, old.Mode()) // Some disks know no modes.
	}
	if err := Rename(next, path); err != nil {
		_ = os.Remove(next)
		return err
	}
	SyncFolder(filepath.Dir(path))
	return nil
}

// WriteSynced makes a file, and waits until it is on the disk. After a failure there is no file.
func WriteSynced(path string, write func(io.Writer) error) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	err = errors.Join(write(file), file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(path) // This frees what it took of a full disk.
	}
	return err
}

// SyncFolder waits until the names in a folder are on the disk.
func SyncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder.
		_ = folder.Close()
	}
}
