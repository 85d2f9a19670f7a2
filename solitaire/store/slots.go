package store

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"diplomat/solitaire/disk"
	"diplomat/solitaire/play"
)

// slots are the files for the games on the tables. Each running copy locks one:
// the first current.diplomat, the next current-2.diplomat, and so on. They need the disk lock.
type slots struct {
	dir     string
	now     func() time.Time
	own     *slot   // nil until one could be locked
	filled  bool    // The own slot should have a file.
	opened  play.ID // the game that the own slot was last known to hold
	trouble Trouble
}

type slot struct {
	path, clockPath string
	lock            *flock.Flock
}

func (s *slots) named(name string) *slot {
	name = filepath.Join(s.dir, name)
	return &slot{path: name + gameEnding, clockPath: name + ".clock", lock: flock.New(name + ".lock")}
}

func (s *slots) numbered(number int) *slot {
	if number == 1 {
		return s.named("current")
	}
	return s.named("current-" + strconv.Itoa(number))
}

// others lists the slots that hold a file, but for the own one.
func (s *slots) others() (all []*slot) {
	names, _ := fs.Glob(os.DirFS(s.dir), "current*"+gameEnding) // The pattern is sound.
	for _, name := range names {
		other := s.named(strings.TrimSuffix(name, gameEnding))
		if s.own == nil || other.path != s.own.path {
			all = append(all, other)
		}
	}
	return all
}

func (s *slots) read(from *slot) gameFile {
	file := readGameFile(from.path, s.now)
	if file.game != nil {
		readClockNote(from.clockPath).catchUp(file.game)
	}
	return file
}

// claim locks the first free slot that is empty or whose file may be taken over, and returns its game.
// In a folder that cannot be written it returns the game beside the error.
func (s *slots) claim(mayTake func(gameFile) bool) (*play.Game, error) {
	_ = os.MkdirAll(s.dir, 0o700) // The lock reports a failure.
	for number := 1; ; number++ {
		candidate := s.numbered(number)
		locked, err := candidate.lock.TryLock()
		if err == nil && !locked {
			continue
		}
		file := s.read(candidate)
		usable := file.missing || file.isOurs() && mayTake(file)
		if err == nil && !usable {
			_ = candidate.lock.Unlock()
			continue
		}
		if usable && file.game != nil {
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
		s.filled = file.game != nil
		return file.game, nil
	}
}

func (s *slots) mend(damaged *slot, file gameFile) error {
	if err := keepAside(damaged.path, file.data); err != nil {
		return err
	}
	s.trouble |= GameDamaged
	if file.game == nil {
		return os.Remove(damaged.path)
	}
	return disk.Replace(damaged.path, encodeGame(file.game.Record()))
}

// wasOpened reports whether a file holds the game that this copy went on with.
func (s *slots) wasOpened(file gameFile) bool { return file.game != nil && file.game.ID() == s.opened }

// lost reports whether the own slot's files were deleted. It gives up a lock that no longer keeps other copies out.
func (s *slots) lost() bool {
	if s.own == nil {
		return false
	}
	held, heldErr := s.own.lock.Stat()
	there, thereErr := os.Stat(s.own.lock.Path())
	if errors.Join(heldErr, thereErr) != nil || !os.SameFile(held, there) {
		_ = s.release()
		return true
	}
	return s.filled && !exists(s.own.path)
}

// save writes the own slot, which it claims first if need be.
func (s *slots) save(g *play.Game) error {
	if s.own == nil {
		if _, err := s.claim(s.wasOpened); err != nil {
			return err
		}
	}
	if err := disk.Replace(s.own.path, encodeGame(g.Record())); err != nil {
		return err
	}
	s.opened = g.ID()
	s.filled = true
	return nil
}

func (s *slots) release() error {
	own := s.own
	if own == nil {
		return nil
	}
	s.own = nil
	return own.lock.Unlock()
}
