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
	results                   []play.Result
	ledger, seen, game, clock bool
	progress                  bool
	reread                    bool // which is no loss if it fails
}

// putBack keeps what could not be written for the next attempt.
func (u *unsaved) putBack(failed unsaved) {
	maps.Copy(u.archived, failed.archived)
	maps.Copy(failed.notes, u.notes) // the later ones hold
	u.notes = failed.notes
	u.ledger, u.seen = u.ledger || failed.ledger, u.seen || failed.seen
	u.progress = u.progress || failed.progress
	u.game, u.reread = u.game || failed.game, u.reread || failed.reread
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

// write saves a finished game's moves, then its result, then the next game. A
// kill in between leaves an old game that is either resumed or known to be
// over, never a finished game without its result, or a result without its moves.
func (s *Store) write() error {
	lost := s.slots.lost() || len(s.ledger.results) > 0 && !exists(s.ledger.path())
	s.memory.Lock()
	todo, game, clock := s.unsaved, s.game, s.clock
	s.unsaved = unsaved{archived: records{}, notes: notes{}, results: todo.results} // results leave as they are merged
	if lost {
		todo.archived, todo.ledger, todo.game, todo.clock = maps.Clone(s.concluded), true, true, true
		todo.notes = maps.Clone(s.notes)
		todo.progress = true
	}
	s.memory.Unlock()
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
			todo.ledger, todo.reread, todo.seen = false, false, true
		} else if needed {
			return err
		}
	}
	if todo.seen {
		seenErr = s.locked(s.mergeSeen)
		todo.seen = seenErr != nil
	}
	if todo.game && game != nil {
		if err := s.slots.save(*game); err != nil {
			return err
		}
	}
	todo.game = false
	if own := s.slots.own.Load(); todo.clock && own != nil {
		clock.write(own.clockPath)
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
