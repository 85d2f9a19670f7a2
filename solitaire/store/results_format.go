package store

import (
	"errors"
	"fmt"
	"strconv"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

const (
	resultsVersion = 1
	resultFields   = 8
	resultsHeader  = "diplomat-results %d %d\n" // the version, and the number of results
)

func outcome(r play.Result) string {
	if r.Won {
		return "won"
	}
	return "lost"
}

func encodeResults(results []play.Result) []byte {
	data := fmt.Appendf(nil, resultsHeader, resultsVersion, len(results))
	for _, r := range results {
		line := fmt.Sprintf("%v %v %s %s %v %d %d %v",
			r.ID, r.Seed, r.Date.UTC().Format(time.RFC3339), outcome(r), r.Time, r.Moves, r.SingleMoves, r.Aids)
		data = appendChecked(data, line)
	}
	return data
}

// decodeResults returns every sound line, even beside an error.
func decodeResults(data []byte) ([]play.Result, error) {
	return decodeChecked(data, resultsHeader, resultsVersion, resultFields, decodeResult)
}

// decodeResult refuses what no game can have given, even under a sound checksum.
func decodeResult(words []string) (r play.Result, err error) {
	var seed int
	var errs [resultFields]error
	r.ID, errs[0] = play.ParseID(words[0])
	seed, errs[1] = strconv.Atoi(words[1])
	r.Date, errs[2] = time.Parse(time.RFC3339, words[2])
	r.Won = words[3] == "won"
	r.Time, errs[4] = time.ParseDuration(words[4])
	r.Moves, errs[5] = strconv.Atoi(words[5])
	r.SingleMoves, errs[6] = strconv.Atoi(words[6])
	r.Aids, errs[7] = play.ParseAids(words[7])
	r.Seed = solitaire.Seed(seed)

	isSeed := seed >= 1 && seed <= int(solitaire.MaxSeed)
	if !isSeed || words[3] != outcome(r) || r.Time < 0 || r.Moves < 0 || r.SingleMoves < 0 {
		return r, errDamagedFile
	}
	return r, errors.Join(errs[:]...)
}
