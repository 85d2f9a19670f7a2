package store

import (
	"bytes"
	"errors"
	"path"
	"strings"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

const backupGames = "games"

// backup is all that a player has earned.
type backup struct {
	results         []play.Result
	seen            []mark[solitaire.Seed]
	archived, games records
	notes           notes
}

func (b backup) folders() map[string]records {
	return map[string]records{archiveName: b.archived, backupGames: b.games}
}

func (b backup) encode(now time.Time) ([]byte, error) {
	files := map[string][]byte{resultsName: encodeResults(b.results), seenName: seenFile.encode(b.seen)}
	for folder, games := range b.folders() {
		for id, data := range games {
			files[path.Join(folder, id.String()+gameEnding)] = data
		}
	}
	for name, n := range b.notes {
		files[path.Join(notesName, name+noteEnding)] = n.encode()
	}
	return pack(files, now)
}

// decodeBackup checks all of a zip, or of the bare results that a reset leaves.
// It passes over files that it does not know: they are a later version's.
func decodeBackup(data []byte) (b backup, err error) {
	if len(data) <= MaxBackupBytes && bytes.HasPrefix(bytes.TrimPrefix(data, []byte("\ufeff")), []byte("diplomat-results ")) {
		b.results, err = decodeResults(data)
		return b, refusal(err)
	}
	files, err := unpack(data)
	if err != nil {
		return b, err
	}
	var resultsErr, seenErr error
	b.results, resultsErr = decodeResults(files[resultsName])
	b.seen, seenErr = seenFile.decode(files[seenName])
	b.archived, b.games, b.notes = records{}, records{}, notes{}
	faults, folders := []error{resultsErr, seenErr}, b.folders()
	for name, data := range files {
		games, known := folders[path.Dir(name)]
		if id, named := gameNamed(path.Base(name)); known && named {
			_, err := decodeGame(data)
			games[id], faults = data, append(faults, err)
		} else if path.Dir(name) == notesName {
			n, err := decodeNote(data)
			b.notes[strings.TrimSuffix(path.Base(name), noteEnding)], faults = n, append(faults, err)
		}
	}
	return b, refusal(errors.Join(faults...))
}

func refusal(fault error) error {
	switch {
	case errors.Is(fault, errNewerFile):
		return ErrBackupIsNewer
	case fault != nil:
		return ErrBackupDamaged
	}
	return nil
}
