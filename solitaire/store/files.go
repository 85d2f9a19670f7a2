package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
)

// replace swaps a file's content so that a kill or a power cut leaves the old
// or the new. The caller holds the file's lock, so one temporary name is enough
// and kills leave no litter.
func replace(path string, data []byte) error {
	temporary := path + ".tmp"
	file, err := os.Create(temporary)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		_ = os.Remove(temporary) // frees what it took of a full disk
		return err
	}
	return rename(temporary, path)
}

func rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(to)); err == nil {
		_ = folder.Sync() // Windows cannot sync a folder
		_ = folder.Close()
	}
	return nil
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

// readIfThere returns nil for a missing file, and only then.
func readIfThere(path string) ([]byte, error) {
	data, err := os.ReadFile(path)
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
