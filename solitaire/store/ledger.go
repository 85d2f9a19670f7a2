package store

import (
	"bytes"
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/gofrs/flock"

	"diplomat/solitaire/disk"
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
// Whatever changes it needs its lock.
type ledger struct {
	dir     string
	results []play.Result // as last merged, to write again if the files lose any
	// cleared counts how often each result was cleared or brought back: odd is
	// cleared. That tells a reset from a loss.
	cleared marks[play.ID]
	newer   bool
	trouble Trouble
}

func (l *ledger) path() string {
	if l.newer {
		return filepath.Join(l.dir, besideNewerName)
	}
	return filepath.Join(l.dir, resultsName)
}

func (l *ledger) lock() (unlock func(), err error) {
	_ = os.MkdirAll(l.dir, 0o700) // the lock reports a failure
	patience, cancel := context.WithTimeout(context.Background(), lockPatience)
	defer cancel()
	lock := flock.New(filepath.Join(l.dir, "results.lock"))
	_, err = lock.TryLockContext(patience, 5*time.Millisecond)
	return func() { _ = lock.Unlock() }, err
}

// load learns what the files hold, without changing them.
func (l *ledger) load() (resultFiles, error) {
	cleared, clearedErr := clearedFile.read(l.dir)
	l.cleared.raise(cleared.list...)
	files, err := l.read()
	l.results = slices.DeleteFunc(weave(weave(files.results, files.spare), l.results), l.isCleared)
	return files, errors.Join(clearedErr, err)
}

func (l *ledger) isCleared(r play.Result) bool { return l.cleared.level(r.ID)%2 == 1 }

// merge leaves the files and the memory with the same results, each game once,
// and the added ones last.
func (l *ledger) merge(added []play.Result) error {
	files, err := l.load()
	if err != nil {
		return err
	}
	if _, err := clearedFile.merge(l.dir, l.cleared.list); err != nil {
		return err
	}
	if files.damaged != nil {
		if err := keepAside(l.path(), files.damaged); err != nil {
			return err
		}
	}
	results := slices.DeleteFunc(union(l.results, added), l.isCleared)
	if files.damaged != nil || !sameGames(results, files.results) || !sameGames(results, files.spare) {
		if err := l.write(results); err != nil {
			return err
		}
	}
	l.results = results
	if files.damaged != nil {
		l.trouble |= ResultsDamaged
	}
	return nil
}

// stage adds a backup's results, cleared ones too, as part of a change. It must follow a merge under the same lock.
func (l *ledger) stage(c *change, results []play.Result, now time.Time) (added int, err error) {
	cleared := slices.DeleteFunc(slices.Clone(results), func(r play.Result) bool { return !l.isCleared(r) })
	if err := clearedFile.stage(c, l.dir, l.flipped(cleared, now)); err != nil {
		return 0, err
	}
	all := weave(l.results, results)
	data := encodeResults(all)
	if err := c.put(l.path(), data); err != nil {
		return 0, err
	}
	return len(all) - len(l.results), c.put(l.path()+spareSuffix, data)
}

// flipped returns the marks that clear results, or bring cleared ones back.
func (l *ledger) flipped(results []play.Result, now time.Time) []mark[play.ID] {
	flipped := make([]mark[play.ID], len(results))
	for i, r := range results {
		flipped[i] = mark[play.ID]{r.ID, l.cleared.level(r.ID) + 1, now.Truncate(time.Second)}
	}
	return flipped
}

// resultFiles is what the file and its spare turned out to hold.
type resultFiles struct {
	results, spare []play.Result
	damaged        []byte // the file's bytes, if so
}

func (l *ledger) read() (files resultFiles, err error) {
	data, err := readIfThere(l.path())
	if err != nil {
		return files, err
	}
	var fault, spareFault error
	files.results, fault = decodeResults(data)
	spare, err := readIfThere(l.path() + spareSuffix)
	files.spare = files.results
	spareFault = fault
	if !bytes.Equal(spare, data) {
		files.spare, spareFault = decodeResults(spare)
	}
	switch newer := errors.Is(fault, errNewerFile) || errors.Is(spareFault, errNewerFile); {
	case newer && l.newer:
		return resultFiles{}, errNewerFile
	case newer:
		l.newer, l.trouble = true, l.trouble|NewerFiles
		return l.read()
	case fault == nil:
		return files, nil // a spare that cannot be read is written again
	case data != nil || spare != nil:
		files.damaged = append([]byte{}, data...)
	}
	return files, err
}

func (l *ledger) write(results []play.Result) error {
	data := encodeResults(results)
	if err := disk.Replace(l.path(), data); err != nil {
		return err
	}
	return disk.Replace(l.path()+spareSuffix, data)
}

func sameGames(a, b []play.Result) bool {
	return slices.EqualFunc(a, b, func(a, b play.Result) bool { return a.ID == b.ID })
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

// weave is a union in date order. A list that gains nothing keeps the order in
// which it was played, whatever the system's clock said.
func weave(results, others []play.Result) []play.Result {
	if len(others) == 0 || sameGames(results, others) {
		return slices.Clone(results)
	}
	all := union(results, others)
	if len(all) == len(results) {
		return all
	}
	slices.SortStableFunc(all, func(a, b play.Result) int { return a.Date.Compare(b.Date) })
	return all
}
