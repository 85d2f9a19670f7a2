package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/gofrs/flock"

	"diplomat/solitaire/disk"
)

// stagingName is the folder in which a change waits until it is complete.
const stagingName = "restoring"

// ErrRestoreRunning refuses a restore while another is working in the same folder.
var ErrRestoreRunning = errors.New("a backup is being restored already")

// change replaces many files, all or none. It writes them to a staging folder
// first, so a full disk stops it before anything that the player has is touched.
type change struct {
	staging string
	lock    *flock.Flock
	files   []stagedFile
}

type stagedFile struct {
	target string
	next   string
	former string // a copy of what the target held, or "" if there was no such file
}

func beginChange(dir string) (*change, error) {
	c := &change{staging: filepath.Join(dir, stagingName), lock: flock.New(filepath.Join(dir, stagingName+".lock"))}
	_ = os.MkdirAll(dir, 0o700) // The lock reports a failure.
	locked, err := c.lock.TryLock()
	if err != nil {
		return nil, err
	}
	if !locked {
		return nil, ErrRestoreRunning
	}
	_ = os.RemoveAll(c.staging) // A kill may have left one. What cannot be removed is written over.
	if err := os.MkdirAll(c.staging, 0o700); err != nil {
		c.end()
		return nil, err
	}
	return c, nil
}

// sweepStaging removes what a kill left of a change, unless another copy is at work there.
func sweepStaging(dir string) {
	if !exists(filepath.Join(dir, stagingName)) {
		return
	}
	if c, err := beginChange(dir); err == nil {
		c.end()
	}
}

// put stages a file's new content.
func (c *change) put(target string, data []byte) error {
	file := stagedFile{target: target, next: filepath.Join(c.staging, strconv.Itoa(len(c.files)))}
	if exists(target) {
		former, err := disk.ReadFile(target)
		if err != nil {
			return err
		}
		file.former = file.next + ".former"
		if err := disk.WriteSynced(file.former, disk.Bytes(former)); err != nil {
			return err
		}
	}
	c.files = append(c.files, file)
	return disk.WriteSynced(file.next, disk.Bytes(data))
}

// commit moves the files into place, in the order in which they were put. If
// one cannot be moved, it puts back those before it.
func (c *change) commit() error {
	folders := map[string]bool{}
	for i, file := range c.files {
		folder := filepath.Dir(file.target)
		if !folders[folder] {
			_ = os.MkdirAll(folder, 0o700) // The rename reports a failure.
			folders[folder] = true
		}
		if err := disk.Rename(file.next, file.target); err != nil {
			putBack(c.files[:i])
			return err
		}
	}
	for folder := range folders {
		disk.SyncFolder(folder)
	}
	return nil
}

// putBack does what it can. What it cannot undo has only added to the player's data.
func putBack(moved []stagedFile) {
	for _, file := range slices.Backward(moved) {
		if file.former == "" {
			_ = os.Remove(file.target)
		} else {
			_ = disk.Rename(file.former, file.target)
		}
	}
}

// end throws away whatever was not committed.
func (c *change) end() {
	_ = os.RemoveAll(c.staging)
	_ = c.lock.Unlock()
}
