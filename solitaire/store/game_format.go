package store

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"strconv"

	"diplomat/solitaire"
)

const gameEnding = ".diplomat"

// encodeGame adds the notes that show if the file is cut short.
func encodeGame(record solitaire.Record) []byte {
	record.Notes = maps.Clone(record.Notes)
	record.Notes["length"], record.Notes["check"] = lengthNote(record), checkNote(record)
	return []byte(record.String())
}

func lengthNote(r solitaire.Record) string { return strconv.Itoa(len(r.Moves) + len(r.Redo)) }

func checkNote(r solitaire.Record) string {
	return fmt.Sprint(crc32.ChecksumIEEE(fmt.Append(nil, r.Moves)))
}

// decodeGame returns as much as it can trust, even beside an error.
func decodeGame(data []byte) (solitaire.Record, error) {
	record, err := solitaire.ReadRecord(bytes.NewReader(data))
	whole := err == nil && record.Notes["length"] == lengthNote(record)
	// Half a word may be another move, or another seed.
	if cut := bytes.LastIndexAny(data, " \n") + 1; cut < len(data) && bytes.HasPrefix(data, []byte("diplomat 1\n")) {
		if check, has := record.Notes["check"]; !whole || has && check != checkNote(record) {
			record, _ = solitaire.ReadRecord(bytes.NewReader(data[:cut]))
			whole = false
		}
	}
	switch {
	case whole:
		return record, nil
	case errors.Is(err, solitaire.ErrRecordIsNewer):
		return record, errNewerFile
	}
	record.Redo = nil // they followed a move that is gone
	return record, errDamagedFile
}
