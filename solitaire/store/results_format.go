package store

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

const (
	resultsVersion = 1
	resultsHeader  = "diplomat-results %d %d\n" // the version, and the number of results
)

var (
	errNewerResults   = errors.New("the results are in a newer format")
	errDamagedResults = errors.New("the results are damaged")
)

func outcome(r play.Result) string {
	if r.Won {
		return "won"
	}
	return "lost"
}

func checksum(text string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), 16)
}

func encodeResults(results []play.Result) []byte {
	data := fmt.Appendf(nil, resultsHeader, resultsVersion, len(results))
	for _, r := range results {
		line := fmt.Sprintf("%v %v %s %s %v %d %d %v",
			r.ID, r.Seed, r.Date.UTC().Format(time.RFC3339), outcome(r), r.Time, r.Moves, r.SingleMoves, r.Aids)
		data = fmt.Appendln(data, line, checksum(line))
	}
	return data
}

// decodeResults returns every sound line, even beside an error.
func decodeResults(data []byte) (results []play.Result, err error) {
	text := strings.TrimPrefix(string(data), "\ufeff")
	var version, count int
	_, headerErr := fmt.Sscanf(text, resultsHeader, &version, &count)
	if version > resultsVersion {
		return nil, errNewerResults
	}
	lines := 0
	for line := range strings.Lines(text) {
		if words := strings.Fields(strings.Trim(line, "\x00")); len(words) > 0 {
			lines++
			if r, sound := decodeResult(words); sound {
				results = append(results, r)
			}
		}
	}
	if headerErr != nil || len(results) != count || lines != count+1 {
		return results, errDamagedResults
	}
	return results, nil
}

func decodeResult(words []string) (r play.Result, sound bool) {
	const fields = 8
	if len(words) != fields+1 || words[fields] != checksum(strings.Join(words[:fields], " ")) {
		return r, false
	}
	var seed int
	var errs [fields]error
	r.ID, errs[0] = play.ParseID(words[0])
	seed, errs[1] = strconv.Atoi(words[1])
	r.Date, errs[2] = time.Parse(time.RFC3339, words[2])
	r.Time, errs[4] = time.ParseDuration(words[4])
	r.Moves, errs[5] = strconv.Atoi(words[5])
	r.SingleMoves, errs[6] = strconv.Atoi(words[6])
	r.Aids, errs[7] = play.ParseAids(words[7])
	r.Seed, r.Won = solitaire.Seed(seed), words[3] == "won"
	return r, errors.Join(errs[:]...) == nil
}
