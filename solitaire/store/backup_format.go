package store

import (
	"bytes"
	"context"
	"errors"
	"path"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

const backupGames = "games"

// backup is all that a player has earned.
type backup struct {
	results         []play.Result
	seen            []mark[solitaire.Seed]
	progress        []mark[Item]
	archived, games records
	notes           notes
}

// decodeBackup checks all of a zip, or of the bare results that a reset leaves.
func decodeBackup(ctx context.Context, data []byte, report func(share float64)) (b backup, err error) {
	text := bytes.TrimPrefix(data, []byte(byteOrderMark))
	if len(data) <= MaxBackupBytes && bytes.HasPrefix(text, []byte("diplomat-results ")) {
		b.results, err = decodeResults(data)
		return b, refusal(err)
	}
	files, err := unpack(data)
	if err != nil {
		return b, err
	}
	if files[resultsName] == nil || files[seenName] == nil {
		return b, ErrBackupDamaged
	}
	b = backup{archived: records{}, games: records{}, notes: notes{}}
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
	case folder == backupGames && isGame:
		b.games[id] = data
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
