// Package store keeps the unfinished games and the results safe on disk, from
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
	// Game is the game that was on the table, or nil.
	Game *play.Game
	// Finished says that Game is nil because the last game was over.
	Finished bool
	Trouble  Trouble
}

// Store saves in the background. Its methods are safe for concurrent use.
type Store struct {
	dir    string
	now    func() time.Time
	report func(Trouble)
	wake   chan struct{}
	closed chan struct{}

	archive archive

	// The memory holds all that it has saved, too, in case the folder is deleted.
	memory    sync.Mutex // never held while waiting for the disk
	game      *play.Game // a copy of the one on the table
	waiting   []Waiting
	elsewhere []*play.Game // on the tables of other running copies
	clock     clockNote
	results   []play.Result // saved, then unsaved
	concluded records       // since the launch
	seen      marks[solitaire.Seed]
	progress  marks[entry]
	saveErr   error           // why the latest save failed, if it did
	notes     notes           // since the launch
	learnt    map[string]bool // by the names of the lessons' notes
	lastReset string
	unsaved   unsaved

	disk        sync.Mutex
	slots       slots
	ledger      ledger
	reported    Trouble
	released    bool
	toldOfNewer bool
}

// Open reads the store in a folder, which it creates if need be. It cannot
// fail: without a usable folder it goes on in memory and keeps trying. Later
// changes in [Trouble] go to report, on any goroutine.
func Open(dir string, now func() time.Time, report func(Trouble)) (*Store, Found) {
	s := &Store{
		dir: dir, now: now, report: report, wake: make(chan struct{}, 1), closed: make(chan struct{}),
		slots: slots{dir: dir, now: now}, ledger: ledger{dir: dir},
		archive: archive(filepath.Join(dir, archiveName)), concluded: records{}, notes: notes{},
		learnt: map[string]bool{}, unsaved: nothingUnsaved(),
	}
	sweepStaging(dir)
	s.seeEarlierResets()
	ledgerErr := s.mergeResults(nil)
	if ledgerErr != nil {
		_, _ = s.ledger.load() // A folder that cannot be written may still be read.
		s.adoptResults(0)
		s.unsaved.reread = true
	}
	saved, slotErr := s.slots.claim(func(gameFile) bool { return true })
	found := Found{Game: saved}
	if saved != nil && s.isOver(saved) {
		found = Found{Finished: true}
	} else if saved != nil {
		s.game = saved.Copy()
		s.seeGame(saved)
	}
	s.lookAround()
	s.noteOldReviews(func(name string) bool { return exists(s.notePath(name)) })
	found.Trouble = s.takeTrouble(errors.Join(ledgerErr, slotErr))
	go s.keepSaving()
	return s, found
}

// isOver also knows a game whose result was saved just before a kill, or came in a backup. It needs the disk lock.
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

// Save makes g the game on the table. It does not wait for the disk.
func (s *Store) Save(g *play.Game) {
	s.seeGame(g)
	saved := g.Copy()
	s.update(func() {
		s.game = saved
		s.unsaved.game = true
	})
}

// SaveClock notes how long the saved game has lasted by now. It is cheap enough
// to call several times a second.
func (s *Store) SaveClock(g *play.Game) {
	note := clockNote{g.ID(), g.Clock().Elapsed()}
	s.update(func() { s.clock, s.unsaved.clock = note, true })
}

// Conclude records the result of g and archives its moves, if it has a result to give. It then no longer waits.
func (s *Store) Conclude(g *play.Game) {
	result, counts := g.Conclude()
	if !counts || s.hasResult(result.ID) { // a backup may have brought it from another device
		return
	}
	s.seeGame(g)
	data := encodeGame(g.Record())
	s.update(func() {
		s.results = append(s.results, result)
		s.unsaved.results = append(s.unsaved.results, result)
		s.concluded[result.ID] = data
		s.unsaved.archived[result.ID] = data
		s.dropWaiting(func(w Waiting) bool { return w.ID() == result.ID })
	})
}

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

// WhyNotSaved returns the cause of [NotSaved], or nil while saving works.
func (s *Store) WhyNotSaved() error {
	s.memory.Lock()
	defer s.memory.Unlock()
	return s.saveErr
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
