package store

import (
	"errors"
	"io/fs"
	"maps"
	"slices"
	"time"

	"diplomat/solitaire/play"
)

const retryDelay = 2 * time.Second

// unsaved is what the disk still lacks of the memory.
type unsaved struct {
	archived                  records
	notes                     notes
	waiting                   fileChanges
	results                   []play.Result
	ledger, seen, game, clock bool
	progress                  bool
	reread                    bool // which is no loss if it fails
}

func nothingUnsaved() unsaved {
	return unsaved{archived: records{}, notes: notes{}, waiting: fileChanges{}}
}

// putBack keeps what could not be written for the next attempt.
func (u *unsaved) putBack(failed unsaved) {
	maps.Copy(u.archived, failed.archived)
	maps.Copy(failed.notes, u.notes) // the later ones hold
	u.notes = failed.notes
	maps.Copy(failed.waiting, u.waiting)
	u.waiting = failed.waiting
	u.ledger = u.ledger || failed.ledger
	u.seen = u.seen || failed.seen
	u.progress = u.progress || failed.progress
	u.game = u.game || failed.game
	u.reread = u.reread || failed.reread
}

func (s *Store) keepSaving() {
	var retry <-chan time.Time
	for {
		select {
		case <-s.closed:
			return
		case <-s.wake:
		case <-retry:
		}
		retry = nil
		if s.Flush() != nil {
			retry = time.After(retryDelay)
		}
	}
}

// Flush writes all that is unsaved, and waits for the disk.
func (s *Store) Flush() error { return s.afterFlush(func() error { return nil }) }

// afterFlush runs job with the disk to itself, unless saving fails.
func (s *Store) afterFlush(job func() error) error {
	s.disk.Lock()
	defer s.disk.Unlock()
	if s.released {
		return fs.ErrClosed
	}
	before, err := s.reported, s.write()
	if trouble := s.takeTrouble(err); trouble != before {
		s.report(trouble)
	}
	if err != nil {
		return err
	}
	return job()
}

// takeUnsaved hands over what is to be written. If the folder was deleted, that is all that the memory holds.
func (s *Store) takeUnsaved() (todo unsaved, game *play.Game, clock clockNote) {
	lost := s.slots.lost() || len(s.ledger.results) > 0 && !exists(s.ledger.path())
	s.memory.Lock()
	defer s.memory.Unlock()
	todo = s.unsaved
	s.unsaved = nothingUnsaved()
	s.unsaved.results = todo.results // They leave as they are merged.
	if lost {
		todo.archived = maps.Clone(s.concluded)
		todo.notes = maps.Clone(s.notes)
		for _, w := range s.waiting {
			todo.waiting[w.file] = w.Game
		}
		todo.ledger = true
		todo.game = true
		todo.clock = true
		todo.progress = true
	}
	return todo, s.game, s.clock
}

// write saves a finished game's moves, then its result, then the unfinished games. A kill in between leaves an old
// game that is either resumed or known to be over, never a finished game without its result, or a result without
// its moves.
func (s *Store) write() error {
	todo, game, clock := s.takeUnsaved()
	defer func() {
		s.memory.Lock()
		defer s.memory.Unlock()
		s.unsaved.putBack(todo)
	}()

	archiveErr := s.archive.write(todo.archived)
	if archiveErr == nil {
		todo.archived = nil
	}
	var seenErr error
	if needed := len(todo.results) > 0 || todo.ledger; needed || todo.reread {
		if err := s.mergeResults(todo.results); err == nil {
			todo.ledger = false
			todo.reread = false
			todo.seen = true
		} else if needed {
			return err
		}
	}
	if todo.seen {
		seenErr = s.locked(s.mergeSeen)
		todo.seen = seenErr != nil
	}
	if err := s.writeGames(&todo, game); err != nil {
		return err
	}
	if todo.clock && s.slots.own != nil {
		clock.write(s.slots.own.clockPath)
	}
	// The progress comes first, since a note may replace the analysis that it was moved out of.
	if todo.progress {
		if err := s.locked(s.mergeProgress); err != nil {
			return errors.Join(archiveErr, seenErr, err)
		}
		todo.progress = false
	}
	return errors.Join(archiveErr, seenErr, s.writeNotes(todo.notes))
}

// writeGames writes a game to its new place before it leaves the old one. So a kill can leave it in both,
// but never in neither.
func (s *Store) writeGames(todo *unsaved, onTable *play.Game) error {
	if err := s.writeWaiting(todo.waiting); err != nil {
		return err
	}
	if todo.game && onTable != nil {
		if err := s.slots.save(onTable); err != nil {
			return err
		}
	}
	todo.game = false
	return s.removeWaiting(todo.waiting)
}

// locked runs a job on the files that all running copies share.
func (s *Store) locked(job func() error) error {
	unlock, err := s.ledger.lock()
	defer unlock()
	if err != nil {
		return err
	}
	return job()
}

func (s *Store) mergeResults(added []play.Result) error {
	err := s.locked(func() error { return s.ledger.merge(added) })
	if err == nil {
		s.adoptResults(len(added))
	}
	return err
}

// adoptResults shows the ledger's results, which now hold so many of the unsaved.
func (s *Store) adoptResults(saved int) {
	s.memory.Lock()
	defer s.memory.Unlock()
	s.unsaved.results = s.unsaved.results[saved:]
	s.results = slices.Concat(s.ledger.results, s.unsaved.results)
	s.seeResults(s.ledger.results)
}

func (s *Store) mergeSeen() error {
	all, err := seenFile.merge(s.ledger.dir, s.seenMarks())
	s.memory.Lock()
	defer s.memory.Unlock()
	s.seen.raise(all.list...)
	return err
}

// rework runs a reset or a restore on the ledger. The insights are written
// first, with the seed of every result, since they must outlast a reset.
func (s *Store) rework(job func() error) error {
	return s.locked(func() error {
		defer s.adoptResults(0)
		if err := s.ledger.merge(nil); err != nil {
			return err
		}
		s.adoptResults(0)
		if err := s.mergeSeen(); err != nil {
			return err
		}
		return job()
	})
}

func (s *Store) takeTrouble(saveErr error) Trouble {
	s.memory.Lock()
	s.saveErr = saveErr
	s.memory.Unlock()
	s.reported = 0
	if saveErr != nil {
		s.reported = NotSaved
	}
	trouble := s.reported | s.slots.trouble | s.ledger.trouble
	s.slots.trouble, s.ledger.trouble = 0, 0
	return trouble
}

func (s *Store) mergeProgress() error {
	_, err := progressFile.merge(s.dir, s.progressMarks())
	return err
}

func (s *Store) progressMarks() []mark[entry] {
	s.memory.Lock()
	defer s.memory.Unlock()
	return s.progress.copy()
}
