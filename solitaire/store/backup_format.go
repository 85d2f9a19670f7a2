package store

import (
	"bytes"
	"context"
	"errors"
	"path"
	"strings"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

const (
	backupGames      = "games"
	settingsName     = "settings.json"
	maxSettingsBytes = 64 << 10
)

// backup is all that a player has earned.
type backup struct {
	made     time.Time
	results  []play.Result
	seen     []mark[solitaire.Seed]
	progress []mark[entry]
	archived records
	games    map[string][]byte // by their names in the zip
	settings []byte
	notes    notes
}

// decodeBackup checks all of a zip, or of the bare results that a reset leaves.
func decodeBackup(ctx context.Context, data []byte, report func(share float64)) (b backup, err error) {
	text := bytes.TrimPrefix(data, []byte(byteOrderMark))
	if len(data) <= MaxBackupBytes && beginsLike(text, "diplomat-results ") {
		b.results, err = decodeResults(data)
		return b, refusal(err)
	}
	files, made, err := unpack(data)
	if err != nil {
		return b, err
	}
	if files[resultsName] == nil || files[seenName] == nil {
		return b, ErrBackupDamaged
	}
	b = backup{made: made, archived: records{}, games: map[string][]byte{}, notes: notes{}}
	steps := counter{ctx: ctx, report: report, total: len(files)}
	var faults []error
	for name, content := range files {
		faults = append(faults, b.decodeFile(name, content))
		if err := steps.next(nil); err != nil {
			return b, err
		}
	}
	return b, refusal(errors.Join(faults...))
}

// beginsLike reports whether a file begins with a signature, or was cut short before the signature's end.
func beginsLike(data []byte, signature string) bool {
	return strings.HasPrefix(signature, string(data[:min(len(data), len(signature))]))
}

// decodeFile passes over a file that it does not know, since that is a later version's.
func (b *backup) decodeFile(name string, data []byte) (err error) {
	folder := path.Dir(name)
	id, isGame := gameNamed(path.Base(name))
	switch {
	case name == resultsName:
		b.results, err = decodeResults(data)
	case name == seenName:
		b.seen, err = seenFile.decode(data)
	case name == progressName:
		b.progress, err = progressFile.decode(data)
	case folder == archiveName && isGame:
		b.archived[id] = data
		_, err = decodeGame(data)
	case name == settingsName:
		b.settings = data
		if len(data) > maxSettingsBytes {
			err = errDamagedFile
		}
	case folder == backupGames && path.Ext(name) == gameEnding:
		b.games[name] = data
		_, err = decodeGame(data)
	case folder == notesName:
		b.notes[strings.TrimSuffix(path.Base(name), noteEnding)], err = decodeNote(data)
	}
	return err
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
