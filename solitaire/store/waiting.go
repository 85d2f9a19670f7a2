package store

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"diplomat/solitaire/disk"
	"diplomat/solitaire/play"
)

const waitingName = "waiting"

// Waiting is an unfinished game that is not on this copy's table.
type Waiting struct {
	// Game must not be changed.
	*play.Game
	// Elsewhere says that it is on the table of another running copy.
	Elsewhere bool

	// file is its name in the folder of waiting games. The name follows from the content, so a file never changes
	// and copies need not agree on who may write it. One game can have two, if it went two ways on two devices.
	file string
}

func newWaiting(g *play.Game) Waiting {
	content := encodeGame(g.Record())
	return Waiting{Game: g, file: fmt.Sprintf("%v-%08x%s", g.ID(), crc32.ChecksumIEEE(content), gameEnding)}
}

// outdates reports whether another waiting game is only an earlier state of this one, as a kill can leave.
// Of two with the same moves it picks the same one in every copy, or each might delete the other's.
func (w Waiting) outdates(other Waiting) bool {
	if !w.Continues(other.Game) {
		return false
	}
	return !other.Continues(w.Game) || cmp.Or(cmp.Compare(w.Aids(), other.Aids()), cmp.Compare(w.file, other.file)) > 0
}

// fileChanges says which waiting games are yet to be written, and with nil which files are yet to be removed.
type fileChanges map[string]*play.Game

// Waiting lists the unfinished games that are not on this copy's table, the one played last first. It reads no file.
func (s *Store) Waiting() []Waiting {
	s.memory.Lock()
	defer s.memory.Unlock()
	all := slices.Clone(s.waiting)
	for _, g := range s.elsewhere {
		if g.Unfinished() {
			all = append(all, Waiting{Game: g, Elsewhere: true})
		}
	}
	slices.SortStableFunc(all, func(a, b Waiting) int { return b.LastPlayed().Compare(a.LastPlayed()) })
	return all
}

// SetAside makes a game a waiting one, in place of any earlier state of it. It does not wait for the disk.
func (s *Store) SetAside(g *play.Game) {
	added := newWaiting(g.Copy())
	s.update(func() {
		s.dropWaiting(func(w Waiting) bool { return added.Continues(w.Game) })
		s.waiting = append(s.waiting, added)
		s.unsaved.waiting[added.file] = added.Game
	})
}

// TakeUp makes a waiting game the saved one, and returns it to be played on. The game that was saved is replaced,
// so the caller sets that aside first.
func (s *Store) TakeUp(g *play.Game) *play.Game {
	taken := g.Copy()
	s.update(func() {
		// The game may have been given more aids since it was listed, and then waits as another copy.
		s.dropWaiting(func(w Waiting) bool {
			same := g.Continues(w.Game)
			if same {
				taken.Note(w.Aids())
			}
			return same
		})
		s.game = taken.Copy()
		s.unsaved.game = true
	})
	return taken
}

// Discard ends a waiting game without a result.
func (s *Store) Discard(g *play.Game) {
	s.update(func() { s.dropWaiting(func(w Waiting) bool { return w.Game == g }) })
}

// dropWaiting needs the memory lock.
func (s *Store) dropWaiting(unwanted func(Waiting) bool) {
	var kept []Waiting
	for _, w := range s.waiting {
		if unwanted(w) {
			s.unsaved.waiting[w.file] = nil
		} else {
			kept = append(kept, w)
		}
	}
	s.waiting = kept
}

func (s *Store) waitingPath(file string) string { return filepath.Join(s.dir, waitingName, file) }

func (s *Store) writeWaitingGame(w Waiting) error {
	_ = os.MkdirAll(filepath.Join(s.dir, waitingName), 0o700) // Writing reports a failure.
	return disk.Replace(s.waitingPath(w.file), encodeGame(w.Record()))
}

// writeWaiting writes the games that were set aside, and takes them off the list of changes.
func (s *Store) writeWaiting(todo fileChanges) error {
	for file, g := range todo {
		if g == nil {
			continue
		}
		if err := s.writeWaitingGame(Waiting{Game: g, file: file}); err != nil {
			return err
		}
		delete(todo, file)
	}
	return nil
}

// removeWaiting follows writeWaiting, and removes the files of the games that no longer wait.
func (s *Store) removeWaiting(todo fileChanges) error {
	for file := range todo {
		if err := os.Remove(s.waitingPath(file)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		delete(todo, file)
	}
	return nil
}
