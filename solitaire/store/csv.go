package store

import (
	"encoding/csv"
	"io"
	"strconv"
	"time"

	"diplomat/solitaire/play"
)

// WriteCSV exports results for a spreadsheet.
func WriteCSV(w io.Writer, results []play.Result) error {
	return csv.NewWriter(w).WriteAll(csvRows(results, time.RFC3339, "true", "false"))
}

// WriteSemicolonCSV exports results for a spreadsheet in a country with decimal
// commas, such as Denmark. Its dates and flags are values there, not text.
func WriteSemicolonCSV(w io.Writer, results []play.Result) error {
	writer := csv.NewWriter(w)
	writer.Comma, writer.UseCRLF = ';', true
	return writer.WriteAll(csvRows(results, time.DateTime, "1", "0"))
}

func csvRows(results []play.Result, dateLayout, yes, no string) [][]string {
	words := map[bool]string{true: yes, false: no}
	rows := [][]string{{
		"date", "seed", "outcome", "seconds", "moves", "single_moves",
		"undo", "hint", "take_back", "played_before", "clean_win",
	}}
	for _, r := range results {
		row := []string{
			r.Date.UTC().Format(dateLayout), r.Seed.String(), outcome(r),
			strconv.Itoa(int(r.Time.Seconds())), strconv.Itoa(r.Moves), strconv.Itoa(r.SingleMoves),
		}
		flags := []bool{
			r.Aids.Has(play.Undo), r.Aids.Has(play.Hint), r.Aids.Has(play.TakeBack), r.Aids.Has(play.Repeat), r.Clean(),
		}
		for _, flag := range flags {
			row = append(row, words[flag])
		}
		rows = append(rows, row)
	}
	return rows
}
