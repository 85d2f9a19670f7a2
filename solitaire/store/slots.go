package store

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"time"

	"github.com/gofrs/flock"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

const maxSlots = 32

// slots are the files for games in progress. Each running copy locks one:
// the first current.diplomat, the next current-2.diplomat, and so on.
type slots struct {
	dir     string
	now     func() time.Time
	isOver  func(*play.Game) bool
	own     *slot   // nil until one could be locked
	opened  play.ID // the game that this copy went on with
	trouble Trouble
}

type slot struct {
	path, clockPath string
	lock            *flock.Flock
}

func (s *slots) at(number int) *slot {
	name := "current"
	if number > 1 {
		name += "-" + strconv.Itoa(number)
	}
	name = filepath.Join(s.dir, name)
	return &slot{path: name + ".diplomat", clockPath: name + ".clock", lock: flock.New(name + ".lock")}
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
		s.own = candidate
		return file.game, nil
	}
	return nil, fmt.Errorf("no free place for a game in %s", s.dir)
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

func (s *slots) save(record solitaire.Record) error {
	if s.own != nil {
		if _, err := os.Stat(s.own.lock.Path()); err != nil { // the folder went away, and the lock with it
			_ = s.release()
		}
	}
	if s.own == nil {
		if _, err := s.claim(func(g *play.Game) bool { return !s.underWay(g) || g.ID() == s.opened }); err != nil {
			return err
		}
	}
	err := replace(s.own.path, encodeGame(record))
	if err == nil {
		s.opened, _ = play.ParseID(record.Notes["game"])
	}
	return err
}

func (s *slots) release() error {
	own := s.own
	if s.own = nil; own == nil {
		return nil
	}
	return own.lock.Unlock()
}

// lockOther locks a slot that no copy is using, and which either holds a game
// under way or has no file.
func (s *slots) lockOther(withGame bool) (*slot, *play.Game) {
	for number := 1; s.own != nil && number <= maxSlots; number++ {
		other := s.at(number)
		if _, err := os.Stat(other.path); (err == nil) != withGame {
			continue
		}
		if locked, _ := other.lock.TryLock(); !locked {
			continue
		}
		if file := s.read(other); withGame && s.underWay(file.game) || !withGame && file.missing {
			return other, file.game
		}
		_ = other.lock.Unlock()
	}
	return nil, nil
}

func (s *slots) anyWaiting() bool {
	other, _ := s.lockOther(true)
	return other != nil && other.lock.Unlock() == nil
}

// swap moves a waiting game into the own slot. It only renames, so each game
// is in exactly one file at every instant.
func (s *slots) swap() (*play.Game, error) {
	other, game := s.lockOther(true)
	if other == nil {
		return nil, nil
	}
	defer other.lock.Close()
	if s.underWay(s.read(s.own).game) {
		spare, _ := s.lockOther(false)
		if spare == nil {
			return nil, fmt.Errorf("no free place for a game in %s", s.dir)
		}
		defer spare.lock.Close()
		if err := rename(s.own.path, spare.path); err != nil {
			return nil, err
		}
	}
	return game, rename(other.path, s.own.path)
}

// gameFile is what a slot turned out to hold.
type gameFile struct {
	data                                []byte
	game                                *play.Game // as much as could be read, or nil
	missing, unreadable, newer, damaged bool
}

// encodeGame adds the number of moves, which shows if the file is cut short.
func encodeGame(record solitaire.Record) []byte {
	record.Notes["length"] = strconv.Itoa(len(record.Moves) + len(record.Redo))
	return []byte(record.String())
}

func (s *slots) read(from *slot) gameFile {
	data, err := os.ReadFile(from.path)
	if err != nil {
		missing := errors.Is(err, fs.ErrNotExist)
		return gameFile{missing: missing, unreadable: !missing}
	}
	whole := data
	if bytes.HasPrefix(data, []byte("diplomat 1\n")) { // half a word may be another move, or another seed
		whole = data[:bytes.LastIndexAny(data, " \n")+1]
	}
	record, err := solitaire.ReadRecord(bytes.NewReader(whole))
	file := gameFile{data: data, newer: errors.Is(err, solitaire.ErrRecordIsNewer)}
	file.damaged = !file.newer
	if record.Seed == 0 {
		return file
	}
	complete := err == nil && record.Notes["length"] == strconv.Itoa(len(record.Moves)+len(record.Redo))
	if !complete {
		record.Redo = nil // they followed a move that is gone
	}
	file.game, err = play.Restore(record, s.now)
	if note := readClockNote(from.clockPath); note.game == file.game.ID() {
		file.game.Clock().CatchUp(note.elapsed)
	}
	file.damaged = !complete || err != nil
	return file
}
