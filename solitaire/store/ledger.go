package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"diplomat/solitaire/play"
)

const (
	resultsName = "results.txt"
	// besideNewerName takes this format's results when a newer version owns results.txt.
	besideNewerName = "results-v1.txt"
	spareSuffix     = ".copy"
	lockPatience    = 3 * time.Second
)

// ledger is the file of results, which all running copies share, and its spare.
type ledger struct {
	dir     string
	newer   bool
	trouble Trouble
}

func (l *ledger) path() string {
	if l.newer {
		return filepath.Join(l.dir, besideNewerName)
	}
	return filepath.Join(l.dir, resultsName)
}

// merge adds results to those on disk, each game once, and returns them all.
// With an error it returns those that it could read.
func (l *ledger) merge(added []play.Result) ([]play.Result, error) {
	unlock, lockErr := l.lock()
	defer unlock()
	results, damaged, err := l.read()
	if err = errors.Join(lockErr, err); err != nil || damaged == nil && len(added) == 0 {
		return results, err
	}
	if damaged != nil {
		if err := keepAside(l.path(), damaged); err != nil {
			return results, err
		}
	}
	results = union(results, added)
	if err = l.write(results); err == nil && damaged != nil {
		l.trouble |= ResultsDamaged
	}
	return results, err
}

func (l *ledger) reset(now time.Time) (backup string, err error) {
	unlock, lockErr := l.lock()
	defer unlock()
	results, _, err := l.read()
	if err = errors.Join(lockErr, err); err != nil {
		return "", err
	}
	for ; backup == "" || exists(backup); now = now.Add(time.Second) {
		backup = filepath.Join(l.dir, now.Format("results-backup-2006-01-02-150405.txt"))
	}
	if err := replace(backup, encodeResults(results)); err != nil {
		return "", err
	}
	return backup, l.write(nil)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (l *ledger) lock() (unlock func(), err error) {
	_ = os.MkdirAll(l.dir, 0o700) // the lock reports a failure
	patience, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(l.dir, "results.lock"))
	_, err = lock.TryLockContext(patience, 5*time.Millisecond)
	return func() { _ = lock.Unlock() }, err
}

// read returns the results. If the file is damaged it fills in from the spare,
// and returns the file's bytes as well.
func (l *ledger) read() (results []play.Result, damaged []byte, err error) {
	data, err := os.ReadFile(l.path())
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, nil, err
	}
	missing := err != nil
	results, err = decodeResults(data)
	switch {
	case err == nil:
		return results, nil, nil
	case errors.Is(err, errNewerResults) && l.newer:
		return nil, nil, err
	case errors.Is(err, errNewerResults):
		l.newer, l.trouble = true, l.trouble|NewerFiles
		return l.read()
	}
	if missing && !exists(l.path()+spareSuffix) {
		return nil, nil, nil
	}
	spareData, err := os.ReadFile(l.path() + spareSuffix)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return results, nil, err
	}
	spare, err := decodeResults(spareData)
	if errors.Is(err, errNewerResults) && !l.newer {
		l.newer, l.trouble = true, l.trouble|NewerFiles
		return l.read()
	}
	return union(spare, results), append([]byte{}, data...), nil
}

func (l *ledger) write(results []play.Result) error {
	data := encodeResults(results)
	if err := replace(l.path(), data); err != nil {
		return err
	}
	return replace(l.path()+spareSuffix, data)
}

// union appends those added results whose game is not there already.
func union(results, added []play.Result) []play.Result {
	known := make(map[play.ID]bool, len(results))
	return slices.DeleteFunc(slices.Concat(results, added), func(r play.Result) bool {
		repeated := known[r.ID]
		known[r.ID] = true
		return repeated
	})
}
