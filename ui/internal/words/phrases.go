package words

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/disk"
)

// Number writes a count with the language's thousands separator.
func (w *Words) Number(n int) string {
	if n < 10_000 {
		return strconv.Itoa(n)
	}
	return grouped(strconv.Itoa(n), w.Get("format.thousands"))
}

// Seed writes a seed in groups of three, to be read aloud.
func Seed(seed solitaire.Seed) string { return grouped(seed.String(), " ") }

func grouped(digits, separator string) string {
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + separator + digits[i:]
	}
	return digits
}

// Clock writes a playing time as 4:05 or 1:04:05.
func Clock(d time.Duration) string {
	seconds := int(d / time.Second)
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// Duration writes a playing time as a sentence would have it.
func (w *Words) Duration(d time.Duration) string {
	form := Message("format.duration")
	if d < time.Minute {
		form = "format.seconds"
	}
	minutes := int(d / time.Minute)
	seconds := int(d/time.Second) % 60
	return w.Fill(form, With{"Minutes": strconv.Itoa(minutes), "Seconds": strconv.Itoa(seconds)})
}

// Refusal says why a move is not allowed in position p.
func (w *Words) Refusal(p solitaire.Position, r solitaire.Refusal) string {
	to := r.Move.To
	switch {
	case r.Reason == solitaire.TooFewEmptyRows:
		needs := Message("refusal.rows_needed")
		if p.Len(to) == 0 {
			needs = "refusal.other_rows_needed"
		}
		return w.Count("refusal.limit", r.Limit) + " " + w.Count(needs, r.RowsNeeded)
	case r.Reason == solitaire.NoSuchDestination && to == r.Move.From:
		return w.Get("refusal.nowhere")
	case r.Reason != solitaire.WrongRank:
		return w.Get([...]Message{
			solitaire.AlreadyWon:         "refusal.won",
			solitaire.StockEmpty:         "refusal.stock_empty",
			solitaire.NoSuchCards:        "refusal.no_cards",
			solitaire.NoSuchDestination:  "refusal.no_destination",
			solitaire.BetweenFoundations: "refusal.between_foundations",
			solitaire.WrongSuit:          "refusal.suit",
		}[r.Reason])
	case to.IsFoundation():
		return w.Get("refusal.foundation_rank")
	case p.FromTop(to, 1).Rank() == solitaire.Ace:
		return w.Get("refusal.on_ace")
	}
	top := p.FromTop(to, 1).Rank()
	return w.Fill("refusal.row_rank", With{"Top": w.Rank(top), "Fits": w.Rank(top - 1)})
}

// Rank names a rank with its article: "a queen", "an 8".
func (w *Words) Rank(rank solitaire.Rank) string {
	return strings.Split(w.Get("card.ranks"), ", ")[rank-1]
}

// SeedError says why a text is not a seed.
func (w *Words) SeedError(err solitaire.SeedError) string {
	return w.Get([...]Message{
		solitaire.SeedEmpty:     "seed.empty",
		solitaire.SeedZero:      "seed.is_zero",
		solitaire.SeedNegative:  "seed.negative",
		solitaire.SeedFraction:  "seed.fraction",
		solitaire.SeedNotDigits: "seed.not_digits",
		solitaire.SeedTooLong:   "seed.too_long",
	}[err])
}

// Percent writes a share from 0 to 1.
func (w *Words) Percent(share float64) string {
	return w.Fill("format.percent", With{"Number": strconv.FormatFloat(100*share, 'f', 0, 64)})
}

// Date writes a moment in local time.
func (w *Words) Date(t time.Time) string { return t.Format(w.Get("format.date")) }

// TimeOfDay writes the hour and the minute of a moment.
func (w *Words) TimeOfDay(t time.Time) string { return t.Format(w.Get("format.time")) }

// Month names the month of t, with its year.
func (w *Words) Month(t time.Time) string {
	return w.monthName(t) + " " + strconv.Itoa(t.Year())
}

// Day writes a date in words.
func (w *Words) Day(day deals.Day) string {
	return w.DayOfYear(day) + " " + strconv.Itoa(day.Time().Year())
}

// DayOfYear is [Words.Day] without the year.
func (w *Words) DayOfYear(day deals.Day) string {
	return w.Fill("format.day", With{"Day": strconv.Itoa(day.Time().Day()), "Month": w.monthName(day.Time())})
}

func (w *Words) monthName(t time.Time) string {
	return strings.Fields(w.Get("format.months"))[t.Month()-1]
}

// RecordError says why a file could not be opened. The record is the part that was read.
func (w *Words) RecordError(record solitaire.Record, err error) string {
	var line solitaire.LineError
	switch {
	case errors.Is(err, solitaire.ErrNotRecord):
		return w.Get("file.not_record")
	case errors.Is(err, solitaire.ErrRecordTooBig):
		return w.Get("file.too_big")
	case errors.Is(err, solitaire.ErrRecordIsNewer):
		return w.Get("file.newer")
	case !errors.As(err, &line):
		return w.Fill("file.cannot_read", With{"Cause": w.FileError(err)})
	}
	word, _ := errors.AsType[solitaire.NotAMove](err)
	cause := w.Fill("file.not_move", With{"Word": string(word)})
	if bad, found := errors.AsType[solitaire.SeedError](err); found {
		cause = w.SeedError(bad)
	} else if refusal, found := errors.AsType[solitaire.Refusal](err); found {
		record.Moves = slices.Concat(record.Moves, record.Redo)
		p, _ := record.Replay()
		cause = refusal.Move.String() + ": " + w.Refusal(p, refusal)
	}
	return w.Fill("file.fault", With{"Line": w.Number(line.Line), "Cause": cause})
}

// Grade names a grade.
func (w *Words) Grade(g deals.Grade) string {
	return w.Get([...]Message{"grade.random", "grade.easy", "grade.medium", "grade.hard", "grade.very_hard"}[g])
}

// FileError puts the usual faults of a disk in the player's language.
func (w *Words) FileError(err error) string {
	switch {
	case errors.Is(err, disk.ErrInUse):
		return w.Get("file.in_use")
	case disk.IsFull(err):
		return w.Get("file.disk_full")
	case disk.IsReadOnly(err):
		return w.Get("file.read_only")
	case errors.Is(err, fs.ErrNotExist):
		return w.Get("file.missing")
	case errors.Is(err, fs.ErrPermission):
		return w.Get("file.forbidden")
	case errors.Is(err, fs.ErrInvalid):
		return w.Get("file.not_ordinary")
	}
	// The system's own words are left without the path, which may be that of a temporary file.
	if number, found := errors.AsType[syscall.Errno](err); found {
		err = number
	}
	return strings.TrimSuffix(err.Error(), ".") + "."
}
