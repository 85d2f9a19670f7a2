// Package store keeps the game in progress and the results safe on disk, from
// kills, damaged files, full disks and other copies of the program.
// docs/formats.md describes its files.
package store

import (
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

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

	archive archive

	// The memory holds all that it has saved, too, in case the folder is deleted.
	memory    sync.Mutex // never held while waiting for the disk
	game      *solitaire.Record
	clock     clockNote
	results   []play.Result // saved, then unsaved
	concluded records       // since the launch
	seen      marks[solitaire.Seed]
	progress  marks[Item]
	saveErr   error // why the latest save failed, if it did
	notes     notes // since the launch
	unsaved   unsaved

	disk     sync.Mutex
	slots    slots
	ledger   ledger
	reported Trouble
	released bool
}

// Open reads the store in a folder, which it creates if need be. It cannot
// fail: without a usable folder it goes on in memory and keeps trying. Later
// changes in [Trouble] go to report, on any goroutine.
func Open(dir string, now func() time.Time, report func(Trouble)) (*Store, Found) {
	s := &Store{
		report: report, wake: make(chan struct{}, 1), closed: make(chan struct{}),
		slots: slots{dir: dir, now: now}, ledger: ledger{dir: dir},
		archive: archive(filepath.Join(dir, archiveName)), concluded: records{}, notes: notes{},
		unsaved: unsaved{archived: records{}, notes: notes{}},
	}
	var slotErr error
	var found Found
	sweepStaging(dir)
	s.seeEarlierResets()
	s.lookAround()
	s.progressMarks()
	ledgerErr := s.mergeResults(nil)
	if ledgerErr != nil {
		_, _ = s.ledger.load() // a folder that cannot be written may still be read
		s.adoptResults(0)
		s.unsaved.reread = true
	}
	s.slots.isOver = s.isOver
	found.Game, slotErr = s.slots.claim(anyGame)
	if found.Game != nil && s.isOver(found.Game) {
		found.Game, found.Finished = nil, true
	}
	s.remember(found.Game)
	found.Waiting = s.slots.anyWaiting()
	found.Trouble = s.takeTrouble(errors.Join(ledgerErr, slotErr))
	go s.keepSaving()
	return s, found
}

// isOver also knows a game whose result was saved just before a kill.
func (s *Store) isOver(g *play.Game) bool {
	return g.Position().Won() || !g.Practice() && s.gaveResult(g.ID())
}

// gaveResult needs the disk lock.
func (s *Store) gaveResult(id play.ID) bool {
	return s.ledger.cleared.level(id) > 0 || s.hasResult(id)
}

func (s *Store) hasResult(id play.ID) bool {
	return slices.ContainsFunc(s.Results(), func(r play.Result) bool { return r.ID == id })
}

// remember notes the game that the own slot holds already, if any.
func (s *Store) remember(g *play.Game) {
	if g != nil {
		record := g.Record()
		s.update(func() { s.game = &record })
	}
}

// Save makes g the game in progress. It does not wait for the disk.
func (s *Store) Save(g *play.Game) {
	s.seeGame(g)
	record := g.Record()
	s.update(func() { s.game, s.unsaved.game = &record, true })
}

// SaveClock notes how long the saved game has lasted by now. It is cheap enough
// to call several times a second.
func (s *Store) SaveClock(g *play.Game) {
	note := clockNote{g.ID(), g.Clock().Elapsed()}
	s.update(func() { s.clock, s.unsaved.clock = note, true })
}

// Conclude records the result of g and archives its moves, if it has a result to give.
func (s *Store) Conclude(g *play.Game) {
	result, counts := g.Conclude()
	if !counts || s.hasResult(result.ID) { // a backup may have brought it from another device
		return
	}
	s.seeGame(g)
	data := encodeGame(g.Record())
	s.update(func() {
		s.results, s.unsaved.results = append(s.results, result), append(s.unsaved.results, result)
		s.concluded[result.ID], s.unsaved.archived[result.ID] = data, data
	})
}

// Reread picks up, in the background, results that other copies have added.
func (s *Store) Reread() { s.update(func() { s.unsaved.reread = true }) }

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

// Switch returns the game that another copy left under way, or nil if it has
// gone. The present game, if under way, waits in its turn.
func (s *Store) Switch() (g *play.Game, err error) { return s.switchTo(anyGame) }

// WhyNotSaved returns the cause of [NotSaved], or nil while saving works.
func (s *Store) WhyNotSaved() error {
	s.memory.Lock()
	defer s.memory.Unlock()
	return s.saveErr
}

// Reset forgets all results, and returns the path of a file from which
// [Store.Restore] brings them back. The archive and the insights stay.
func (s *Store) Reset() (backup string, err error) {
	err = s.afterFlush(func() error {
		return s.rework(func() error {
			backup, err = s.ledger.reset(s.slots.now())
			return err
		})
	})
	return backup, err
}

// Close flushes the store and gives up its locks. It must be the last call.
func (s *Store) Close() error {
	close(s.closed)
	err := s.Flush()
	s.disk.Lock()
	defer s.disk.Unlock()
	s.released = true // a last wake-up must write nothing
	return errors.Join(err, s.slots.release())
}
