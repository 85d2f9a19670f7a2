// Package store keeps the game in progress and the results safe on disk, from
// kills, damaged files, full disks and other copies of the program.
// docs/formats.md describes its files.
package store

import (
	"errors"
	"slices"
	"sync"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

const retryDelay = 2 * time.Second

// Trouble is a set of things that the player should be told.
type Trouble uint8

// The troubles. All but NotSaved are reported once.
const (
	GameDamaged    Trouble = 1 << iota // and recovered as far as possible
	ResultsDamaged                     // likewise
	NewerFiles                         // were found, and are left alone
	NotSaved                           // holds until a report without it
)

// Found is what a store held when it was opened.
type Found struct {
	// Game is the game to go on with, or nil.
	Game *play.Game
	// Finished says that Game is nil because the last game was over.
	Finished bool
	// Waiting says that another copy left a game under way; see [Store.Switch].
	Waiting bool
	Trouble Trouble
}

// Store saves in the background. Its methods are safe for concurrent use.
type Store struct {
	report func(Trouble)
	wake   chan struct{}
	closed chan struct{}

	memory  sync.Mutex // never held while waiting for the disk
	game    *solitaire.Record
	clock   *clockNote
	unsaved []play.Result
	results []play.Result // saved, then unsaved
	reread  bool

	disk     sync.Mutex
	slots    slots
	ledger   ledger
	reported Trouble
}

// Open reads the store in a folder, which it creates if need be. It cannot
// fail: without a usable folder it goes on in memory and keeps trying. Later
// changes in [Trouble] go to report, on any goroutine.
func Open(dir string, now func() time.Time, report func(Trouble)) (*Store, Found) {
	s := &Store{
		report: report, wake: make(chan struct{}, 1), closed: make(chan struct{}),
		slots: slots{dir: dir, now: now}, ledger: ledger{dir: dir},
	}
	var ledgerErr, slotErr error
	var found Found
	s.results, ledgerErr = s.ledger.merge(nil)
	s.reread = ledgerErr != nil
	s.slots.isOver = s.isOver
	found.Game, slotErr = s.slots.claim(func(*play.Game) bool { return true })
	if found.Game != nil && s.isOver(found.Game) {
		found.Game, found.Finished = nil, true
	}
	found.Waiting = s.slots.anyWaiting()
	found.Trouble = s.takeTrouble(errors.Join(ledgerErr, slotErr))
	go s.keepSaving()
	return s, found
}

// isOver also knows a game whose result was saved just before a kill.
func (s *Store) isOver(g *play.Game) bool {
	return g.Position().Won() || !g.Practice() && slices.ContainsFunc(s.Results(), func(r play.Result) bool { return r.ID == g.ID() })
}

// Save makes g the game in progress. It does not wait for the disk.
func (s *Store) Save(g *play.Game) {
	record := g.Record()
	s.update(func() { s.game = &record })
}

// SaveClock notes how long the saved game has lasted by now. It is cheap enough
// to call several times a second.
func (s *Store) SaveClock(g *play.Game) {
	note := clockNote{g.ID(), g.Clock().Elapsed()}
	s.update(func() { s.clock = &note })
}

// Conclude records the result of g, if it has one to give.
func (s *Store) Conclude(g *play.Game) {
	if result, counts := g.Conclude(); counts {
		s.update(func() { s.unsaved, s.results = append(s.unsaved, result), append(s.results, result) })
	}
}

// Reread picks up, in the background, results that other copies have added.
func (s *Store) Reread() { s.update(func() { s.reread = true }) }

// Results returns every result, oldest first. The caller must not change them.
func (s *Store) Results() []play.Result {
	s.memory.Lock()
	defer s.memory.Unlock()
	return slices.Clip(s.results)
}

func (s *Store) update(change func()) {
	s.memory.Lock()
	change()
	s.memory.Unlock()
	select {
	case s.wake <- struct{}{}:
	default:
	}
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
		if retry = nil; s.Flush() != nil {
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
	before, err := s.reported, s.write()
	if trouble := s.takeTrouble(err); trouble != before {
		s.report(trouble)
	}
	if err != nil {
		return err
	}
	return job()
}

// write saves results before the game. A kill in between then leaves an old
// game that is known to be over, never a finished game without its result.
func (s *Store) write() error {
	s.memory.Lock()
	game, clock, unsaved, reread := s.game, s.clock, s.unsaved, s.reread
	s.clock = nil
	s.memory.Unlock()

	if clock != nil && s.slots.own != nil {
		clock.write(s.slots.own.clockPath)
	}
	if len(unsaved) > 0 || reread {
		saved, err := s.ledger.merge(unsaved)
		if err != nil && len(unsaved) > 0 {
			return err
		}
		s.memory.Lock()
		if err == nil {
			s.unsaved, s.reread = s.unsaved[len(unsaved):], false
			s.results = slices.Concat(saved, s.unsaved)
		}
		s.memory.Unlock()
	}
	if game == nil {
		return nil
	}
	if err := s.slots.save(*game); err != nil {
		return err
	}
	s.memory.Lock()
	defer s.memory.Unlock()
	if s.game == game {
		s.game = nil
	}
	return nil
}

func (s *Store) takeTrouble(saveErr error) Trouble {
	if s.reported = 0; saveErr != nil {
		s.reported = NotSaved
	}
	trouble := s.reported | s.slots.trouble | s.ledger.trouble
	s.slots.trouble, s.ledger.trouble = 0, 0
	return trouble
}

// Switch returns the game that another copy left under way, or nil if it has
// gone. The present game, if under way, waits in its turn.
func (s *Store) Switch() (g *play.Game, err error) {
	err = s.afterFlush(func() error {
		g, err = s.slots.swap()
		return err
	})
	return g, err
}

// Reset forgets all results, and returns the path of their backup.
func (s *Store) Reset() (backup string, err error) {
	err = s.afterFlush(func() error {
		if backup, err = s.ledger.reset(s.slots.now()); err == nil {
			s.update(func() { s.results = slices.Clone(s.unsaved) })
		}
		return err
	})
	return backup, err
}

// Close flushes the store and gives up its locks. It must be the last call.
func (s *Store) Close() error {
	close(s.closed)
	err := s.Flush()
	s.disk.Lock()
	defer s.disk.Unlock()
	s.memory.Lock()
	s.game, s.unsaved, s.reread = nil, nil, false // leaves a last wake-up nothing to write
	s.memory.Unlock()
	return errors.Join(err, s.slots.release())
}
