package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"diplomat/solitaire/disk"
)

const (
	notesName   = "notes"
	noteEnding  = ".txt"
	noteVersion = 1
	noteHeader  = "diplomat-note %d %d %x\n" // the version, the revision and the checksum
)

var noteName = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,79}$`)

// note is something else that the player has earned. Of two with one name, the higher revision holds.
type note struct {
	revision int
	data     []byte
}

type notes map[string]note

func (n note) encode() []byte {
	return append(fmt.Appendf(nil, noteHeader, noteVersion, n.revision, crc32.ChecksumIEEE(n.data)), n.data...)
}

func decodeNote(file []byte) (n note, err error) {
	var version int
	var sum uint32
	_, err = fmt.Sscanf(string(file), noteHeader, &version, &n.revision, &sum)
	_, n.data, _ = bytes.Cut(file, []byte("\n"))
	switch {
	case version > noteVersion:
		return note{}, errNewerFile
	case err != nil || sum != crc32.ChecksumIEEE(n.data):
		return note{}, errDamagedFile
	}
	return n, nil
}

func (s *Store) notePath(name string) string {
	return filepath.Join(s.dir, notesName, name+noteEnding)
}

func (s *Store) noteOnDisk(name string) (note, error) {
	file, _ := disk.ReadFile(s.notePath(name)) // a missing one is as good as a damaged one
	return decodeNote(file)
}

// note returns the latest revision. Every note is read here before it is replaced or left out of a backup, so
// this is where the drill progress inside an old analysis moves to a file of its own.
func (s *Store) note(name string) note {
	onDisk, _ := s.noteOnDisk(name)
	for _, drill := range drillsInside(name, onDisk, s.now()) {
		s.Progress().raise(drill.key, drill.level)
	}
	s.memory.Lock()
	defer s.memory.Unlock()
	if own := s.notes[name]; own.revision >= onDisk.revision {
		return own
	}
	return onDisk
}

// Note returns what was last kept under a name, or nil.
func (s *Store) Note(name string) []byte { return s.note(name).data }

// KeepNote saves data in the background and, unless it is a cache, in backups. The name is of small letters,
// digits and dashes.
func (s *Store) KeepNote(name string, data []byte) {
	if !noteName.MatchString(name) {
		return
	}
	n := note{s.note(name).revision + 1, data}
	s.update(func() {
		s.notes[name] = n
		s.unsaved.notes[name] = n
	})
}

// noteNames lists the names that begin with a prefix, in order.
func (s *Store) noteNames(prefix string) []string {
	s.memory.Lock()
	names := slices.Collect(maps.Keys(s.notes))
	s.memory.Unlock()
	entries, _ := os.ReadDir(filepath.Join(s.dir, notesName)) // those in memory must do, then
	for _, entry := range entries {
		names = append(names, strings.TrimSuffix(entry.Name(), noteEnding))
	}
	names = slices.DeleteFunc(names, func(name string) bool {
		return !strings.HasPrefix(name, prefix) || !noteName.MatchString(name)
	})
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// writeNotes leaves alone what a newer version, or another copy since, has written.
func (s *Store) writeNotes(todo notes) error {
	for name, n := range todo {
		if onDisk, err := s.noteOnDisk(name); !errors.Is(err, errNewerFile) && onDisk.revision <= n.revision {
			_ = os.MkdirAll(filepath.Dir(s.notePath(name)), 0o700) // writing reports a failure
			if err := s.locked(func() error { return disk.Replace(s.notePath(name), n.encode()) }); err != nil {
				return err
			}
		}
		delete(todo, name)
	}
	return nil
}
