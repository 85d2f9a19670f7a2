package store

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/disk"
	"diplomat/solitaire/play"
)

const archiveName = "archive"

// records are saved games as their files hold them.
type records map[play.ID][]byte

// archive is the folder with a record for each game that gave a result. It
// needs no lock, since a game is on only one table.
type archive string

func (a archive) path(id play.ID) string { return filepath.Join(string(a), id.String()+gameEnding) }

func (a archive) write(games records) error {
	if len(games) == 0 {
		return nil
	}
	_ = os.MkdirAll(string(a), 0o700) // writing reports a failure
	for id, data := range games {
		if err := disk.Replace(a.path(id), data); err != nil {
			return err
		}
	}
	return nil
}

// sound returns a game's file, or nil unless it is there and whole.
func (a archive) sound(id play.ID) []byte {
	data, _ := disk.ReadFile(a.path(id))
	if _, err := decodeGame(data); err != nil {
		return nil
	}
	return data
}

func (a archive) list() (games []play.ID) {
	entries, _ := os.ReadDir(string(a)) // A broken folder must not stop a backup of what is in memory.
	for _, entry := range entries {
		if id, named := gameNamed(entry.Name()); named {
			games = append(games, id)
		}
	}
	return games
}

func gameNamed(name string) (play.ID, bool) {
	id, err := play.ParseID(strings.TrimSuffix(name, gameEnding))
	return id, err == nil && name == id.String()+gameEnding
}

// Archived returns the game that gave a result, as it stood then. For a result
// from before the archive, the error is [fs.ErrNotExist].
func (s *Store) Archived(id play.ID) (record solitaire.Record, err error) {
	s.memory.Lock()
	data := s.concluded[id]
	s.memory.Unlock()
	if data == nil {
		if !exists(s.archive.path(id)) {
			return record, fs.ErrNotExist
		}
		data, err = disk.ReadFile(s.archive.path(id))
		if err != nil {
			return record, err
		}
	}
	record, err = decodeGame(data)
	if err != nil {
		return record, fmt.Errorf("%s: %w", s.archive.path(id), err)
	}
	delete(record.Notes, "length")
	delete(record.Notes, "check")
	return record, nil
}
