package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"

	"diplomat/solitaire/disk"
)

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
	return disk.Replace(fmt.Sprintf("%s.damaged-%08x", path, crc32.ChecksumIEEE(data)), data)
}
