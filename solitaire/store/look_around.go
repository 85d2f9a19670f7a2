package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

// Reread learns what other copies have done: their results, games, insights and progress. It waits for the disk.
func (s *Store) Reread() {
	s.update(func() { s.unsaved.reread = true })
	_ = s.Flush() // A folder that cannot be written may still be read, and the failure is reported.
	s.disk.Lock()
	defer s.disk.Unlock()
	if !s.released {
		s.lookAround()
	}
}

// lookAround brings the memory up to date with the files that other copies change, but for the results.
// It needs the disk lock.
func (s *Store) lookAround() {
	seen, _ := seenFile.read(s.dir) // If a file cannot be read, what is in memory must do.
	progress, _ := progressFile.read(s.dir)
	lessons := s.noteNames(lessonPrefix)
	lastReset := s.findLastReset()
	found, elsewhere := s.visitOtherSlots()
	found = append(s.readWaiting(), found...)
	for _, w := range found {
		s.seeGame(w.Game)
	}
	for _, g := range elsewhere {
		s.seeGame(g)
	}
	over := slices.DeleteFunc(slices.Clone(found), func(w Waiting) bool { return !s.isOver(w.Game) })
	elsewhere = slices.DeleteFunc(elsewhere, s.isOver)

	s.update(func() {
		s.seen.raise(seen.list...)
		s.progress.raise(progress.list...)
		for _, name := range lessons {
			s.learnt[name] = true
		}
		s.lastReset = lastReset
		s.elsewhere = elsewhere
		all := s.withUnsavedChanges(found)
		s.waiting = all
		s.dropWaiting(func(w Waiting) bool {
			outdated := slices.ContainsFunc(all, func(later Waiting) bool { return later.outdates(w) })
			return outdated || slices.Contains(over, w)
		})
	})
}

// withUnsavedChanges returns the games that will wait once all is saved. It needs the memory lock.
func (s *Store) withUnsavedChanges(onDisk []Waiting) (all []Waiting) {
	for _, w := range onDisk {
		if _, changed := s.unsaved.waiting[w.file]; !changed {
			all = append(all, w)
		}
	}
	for file, g := range s.unsaved.waiting {
		if g != nil {
			all = append(all, Waiting{Game: g, file: file})
		}
	}
	return all
}

// visitOtherSlots returns the games on the tables of running copies. It moves the game of any copy that has ended
// to the waiting ones, and returns those that it could not move.
func (s *Store) visitOtherSlots() (unmoved []Waiting, elsewhere []*play.Game) {
	for _, other := range s.slots.others() {
		locked, err := other.lock.TryLock()
		file := s.slots.read(other)
		switch {
		case file.newer:
			s.noteNewerFile()
		case !file.isOurs(), s.slots.own == nil && s.slots.wasOpened(file):
		case err == nil && !locked:
			if file.game != nil {
				elsewhere = append(elsewhere, file.game)
			}
		case err != nil || s.moveToWaiting(other.path, file) != nil:
			if file.game != nil && file.game.Unfinished() {
				unmoved = append(unmoved, newWaiting(file.game))
			}
		}
		_ = other.lock.Unlock()
	}
	return unmoved, elsewhere
}

// moveToWaiting makes a file's game a waiting one, if it is unfinished, and removes the file.
func (s *Store) moveToWaiting(path string, file gameFile) error {
	if file.damaged {
		if err := keepAside(path, file.data); err != nil {
			return err
		}
		s.slots.trouble |= GameDamaged
	}
	if file.game != nil && file.game.Unfinished() {
		moved := newWaiting(file.game)
		err := s.writeWaitingGame(moved)
		if err != nil || path == s.waitingPath(moved.file) { // Mending may give back the very file that it was.
			return err
		}
	}
	return os.Remove(path)
}

// readWaiting returns the games in the folder of waiting ones. It reads only the files that it does not know.
func (s *Store) readWaiting() (found []Waiting) {
	s.memory.Lock()
	known := slices.Clone(s.waiting)
	s.memory.Unlock()
	entries, err := os.ReadDir(filepath.Join(s.dir, waitingName))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return known
	}
	for _, entry := range entries {
		name := entry.Name()
		if i := slices.IndexFunc(known, func(w Waiting) bool { return w.file == name }); i >= 0 {
			found = append(found, known[i])
		} else if w, sound := s.readWaitingFile(name); sound {
			found = append(found, w)
		}
	}
	return found
}

// readWaitingFile mends a file that is damaged, as far as it goes.
func (s *Store) readWaitingFile(name string) (w Waiting, sound bool) {
	if filepath.Ext(name) != gameEnding {
		return w, false
	}
	file := readGameFile(s.waitingPath(name), s.now)
	if file.newer {
		s.noteNewerFile()
	}
	w = Waiting{Game: file.game, file: name}
	if file.damaged && s.moveToWaiting(s.waitingPath(name), file) == nil && file.game != nil {
		w = newWaiting(file.game)
	}
	return w, file.isOurs() && file.game != nil && file.game.Unfinished()
}

// noteNewerFile tells of it only once, although it is met at every look.
func (s *Store) noteNewerFile() {
	if !s.toldOfNewer {
		s.toldOfNewer = true
		s.slots.trouble |= NewerFiles
	}
}

// LiveSeeds returns the seeds on the tables of other running copies. It reads no file.
func (s *Store) LiveSeeds() (seeds []solitaire.Seed) {
	s.memory.Lock()
	defer s.memory.Unlock()
	for _, g := range s.elsewhere {
		seeds = append(seeds, g.Seed())
	}
	return seeds
}
