package store

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"diplomat/solitaire"
	"diplomat/solitaire/disk"
	"diplomat/solitaire/play"
)

const maxSlots = 32

// slots are the files for games in progress. Each running copy locks one:
// the first current.diplomat, the next current-2.diplomat, and so on.
type slots struct {
	dir     string
	now     func() time.Time
	isOver  func(*play.Game) bool
	own     atomic.Pointer[slot] // nil until one could be locked
	filled  bool                 // the own slot should have a file
	opened  play.ID              // the game that this copy went on with
	trouble Trouble
}

type slot struct {
	path, clockPath string
	lock            *flock.Flock
}

// inUse reports whether a running copy has the slot.
func (s *slot) inUse() bool {
	locked, err := s.lock.TryLock()
	_ = s.lock.Unlock()
	return err == nil && !locked
}

func (s *slot) tryLock() bool {
	locked, _ := s.lock.TryLock() // A slot that cannot be locked is of no use either.
	return locked
}

// stillLocked is false once the lock's file is deleted, even if another copy
// has made a new one.
func (s *slot) stillLocked() bool {
	held, heldErr := s.lock.Stat()
	there, err := os.Stat(s.lock.Path())
	return heldErr == nil && err == nil && os.SameFile(held, there)
}

func (s *slots) isOwn(place *slot) bool {
	own := s.own.Load()
	return own != nil && own.path == place.path
}

// games yields the game in each slot. It needs no lock.
func (s *slots) games() iter.Seq2[*slot, *play.Game] {
	return func(yield func(*slot, *play.Game) bool) {
		for number := 1; number <= maxSlots; number++ {
			place := s.at(number)
			if g := s.read(place).game; g != nil && !yield(place, g) {
				return
			}
		}
	}
}

func (s *slots) at(number int) *slot {
	name := "current"
	if number > 1 {
		name += "-" + strconv.Itoa(number)
	}
	name = filepath.Join(s.dir, name)
	return &slot{path: name + gameEnding, clockPath: name + ".clock", lock: flock.New(name + ".lock")}
}

// claim locks the first free slot whose game may be taken over. In a folder
// that cannot be written it returns the game beside the error.
func (s *slots) claim(mayTake func(*play.Game) bool) (*play.Game, error) {
	_ = os.MkdirAll(s.dir, 0o700) // the lock reports a failure
	for number := 1; number <= maxSlots; number++ {
		candidate := s.at(number)
		locked, err := candidate.lock.TryLock()
		if err == nil && !locked {
			continue
		}
		file := s.read(candidate)
		if file.newer {
			s.trouble |= NewerFiles
		}
		if err == nil && (file.newer || file.unreadable || !mayTake(file.game)) {
			_ = candidate.lock.Unlock()
			continue
		}
		if file.game != nil && mayTake(file.game) {
			s.opened = file.game.ID()
		}
		if err == nil && file.damaged {
			err = s.mend(candidate, file)
		}
		if err != nil {
			_ = candidate.lock.Unlock()
			return file.game, err
		}
		s.own.Store(candidate)
		s.filled = file.game != nil
		return file.game, nil
	}
	return nil, s.errFull()
}

func (s *slots) mend(damaged *slot, file gameFile) error {
	if err := keepAside(damaged.path, file.data); err != nil {
		return err
	}
	s.trouble |= GameDamaged
	if file.game == nil {
		return os.Remove(damaged.path)
	}
	return replace(damaged.path, encodeGame(file.game.Record()))
}

func (s *slots) underWay(g *play.Game) bool { return g != nil && g.Started() && !s.isOver(g) }

// lost reports whether the own slot's files were deleted. It gives up a lock
// that no longer keeps other copies out.
func (s *slots) lost() bool {
	own := s.own.Load()
	if own != nil && !own.stillLocked() {
		_ = s.release()
		return true
	}
	return own != nil && s.filled && !exists(own.path)
}

// hold returns the own slot, which it claims if need be.
func (s *slots) hold() (own *slot, err error) {
	if s.own.Load() == nil {
		_, err = s.claim(func(g *play.Game) bool { return !s.underWay(g) || g.ID() == s.opened })
	}
	return s.own.Load(), err
}

func (s *slots) save(record solitaire.Record) error {
	own, err := s.hold()
	if err == nil {
		err = replace(own.path, encodeGame(record))
	}
	if err == nil {
		s.opened, _ = play.ParseID(record.Notes["game"])
		s.filled = true
	}
	return err
}

func (s *slots) errFull() error { return fmt.Errorf("no free place for a game in %s", s.dir) }

func (s *slots) release() error {
	if own := s.own.Swap(nil); own != nil {
		return own.lock.Unlock()
	}
	return nil
}

// lockEmpty locks a slot that no copy is using, and that has no file.
func (s *slots) lockEmpty() *slot {
	for number := 1; s.own.Load() != nil && number <= maxSlots; number++ {
		other := s.at(number)
		if exists(other.path) || !other.tryLock() {
			continue
		}
		if s.read(other).missing {
			return other
		}
		_ = other.lock.Unlock()
	}
	return nil
}

// lockWaiting locks a slot that no copy is using, and that holds a wanted game under way.
func (s *slots) lockWaiting(wanted func(*play.Game) bool) (*slot, *play.Game) {
	for number := 1; s.own.Load() != nil && number <= maxSlots; number++ {
		other := s.at(number)
		if !exists(other.path) || !other.tryLock() {
			continue
		}
		if g := s.read(other).game; s.underWay(g) && wanted(g) {
			return other, g
		}
		_ = other.lock.Unlock()
	}
	return nil, nil
}

func anyGame(*play.Game) bool { return true }

func (s *slots) anyWaiting() bool {
	other, _ := s.lockWaiting(anyGame)
	return other != nil && other.lock.Unlock() == nil
}

// vacate moves the own slot's game to an empty slot, if it is under way.
func (s *slots) vacate() error {
	own := s.own.Load()
	if !s.underWay(s.read(own).game) {
		return nil
	}
	empty := s.lockEmpty()
	if empty == nil {
		return s.errFull()
	}
	defer empty.lock.Close()
	if err := rename(own.path, empty.path); err != nil {
		return err
	}
	s.filled = false
	return nil
}

// swap moves a waiting game into the own slot. It only renames, so each game
// is in exactly one file at every instant.
func (s *slots) swap(wanted func(*play.Game) bool) (*play.Game, error) {
	other, game := s.lockWaiting(wanted)
	if other == nil {
		return nil, nil
	}
	defer other.lock.Close()
	if err := s.vacate(); err != nil {
		return nil, err
	}
	if err := rename(other.path, s.own.Load().path); err != nil {
		return nil, err
	}
	s.opened = game.ID()
	s.filled = true
	return game, nil
}

// gameFile is what a slot turned out to hold.
type gameFile struct {
	data                                []byte
	game                                *play.Game // as much as could be read, or nil
	missing, unreadable, newer, damaged bool
}

func (s *slots) read(from *slot) gameFile {
	data, err := disk.ReadFile(from.path)
	if err != nil {
		missing := errors.Is(err, fs.ErrNotExist)
		return gameFile{missing: missing, unreadable: !missing}
	}
	record, fault := decodeGame(data)
	file := gameFile{data: data, newer: errors.Is(fault, errNewerFile)}
	if record.Seed != 0 {
		file.game, err = play.Restore(record, s.now)
		readClockNote(from.clockPath).catchUp(file.game)
	}
	file.damaged = !file.newer && (fault != nil || err != nil)
	return file
}
