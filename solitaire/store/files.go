package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"

	"diplomat/solitaire/disk"
)

// replace swaps a file's content so that a kill or a power cut leaves the old
// or the new. The caller holds the file's lock, so one temporary name is enough
// and kills leave no litter.
func replace(path string, data []byte) error {
	defer syncFolder(filepath.Dir(path))
	return replaceInBatch(path, data)
}

// replaceInBatch leaves it to the caller to sync the folder, once for many files.
func replaceInBatch(path string, data []byte) error {
	temporary := path + ".tmp"
	if err := writeSynced(temporary, data); err != nil {
		return err
	}
	return disk.Rename(temporary, path)
}

func writeSynced(path string, data []byte) error {
	file, err := os.Create(path)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	err = errors.Join(err, file.Sync(), file.Close())
	if err != nil {
		_ = os.Remove(path) // This frees what it took of a full disk.
	}
	return err
}

func syncFolder(dir string) {
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder
		_ = folder.Close()
	}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// readIfThere returns nil for a missing file, and only then.
func readIfThere(path string) ([]byte, error) {
	data, err := disk.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return data, err
}

// keepAside copies a damaged file to a name made from its content, so that a
// second attempt makes no second copy.
func keepAside(path string, data []byte) error {
	return replace(fmt.Sprintf("%s.damaged-%08x", path, crc32.ChecksumIEEE(data)), data)
}
