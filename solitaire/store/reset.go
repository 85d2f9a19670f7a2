package store

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"diplomat/solitaire/disk"
)

// A reset leaves the results in a file that is named for its date.
const (
	resetPattern = "results-backup-*.txt"
	resetLayout  = "results-backup-2006-01-02-150405.txt"
)

// Reset forgets all results, and returns the path of a file from which [Store.Restore] brings them back.
// All else stays: the unfinished games, the archive, the insights and the progress.
func (s *Store) Reset() (backup string, err error) {
	err = s.afterFlush(func() error {
		return s.rework(func() error {
			defer s.lookAround()
			backup = s.nextReset()
			return s.ledger.reset(backup, s.now())
		})
	})
	return backup, err
}

// LastReset returns the path of the file that the latest [Store.Reset] left, or "" if there is none.
func (s *Store) LastReset() string {
	s.memory.Lock()
	defer s.memory.Unlock()
	return s.lastReset
}

func (s *Store) findLastReset() string {
	names, _ := fs.Glob(os.DirFS(s.dir), resetPattern)
	if len(names) == 0 {
		return ""
	}
	return filepath.Join(s.dir, slices.Max(names))
}

// nextReset returns a path that sorts after the last one, even if the clock was ahead when that was made.
func (s *Store) nextReset() string {
	last, _ := time.Parse(resetLayout, filepath.Base(s.findLastReset())) // Without one, it is long ago.
	name := max(s.now().Format(resetLayout), last.Add(time.Second).Format(resetLayout))
	return filepath.Join(s.dir, name)
}

// reset must follow a merge under the same lock.
func (l *ledger) reset(backup string, now time.Time) error {
	if err := disk.Replace(backup, encodeResults(l.results)); err != nil {
		return err
	}
	if _, err := clearedFile.merge(l.dir, l.flipped(l.results, now)); err != nil {
		return err
	}
	return l.merge(nil)
}
