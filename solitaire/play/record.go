package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"diplomat/solitaire"
)

// Record returns all that [Restore] needs to bring the game back.
func (g *Game) Record() solitaire.Record {
	record := solitaire.Record{
		Seed: g.seed, Moves: g.line.Moves(), Redo: g.line.Undone(),
		Notes: map[string]string{
			"game":     g.id.String(),
			"clock":    g.clock.Elapsed().Truncate(time.Millisecond).String(),
			"aids":     g.aids.String(),
			"practice": strconv.FormatBool(g.Practice()),
		},
	}
	if g.standing == Counted {
		record.Notes["counted"] = "true"
	}
	if !g.played.IsZero() {
		record.Notes["played"] = strconv.FormatInt(g.played.UnixMilli(), 10)
	}
	g.origin.addTo(record.Notes)
	if len(g.line.joined) > 0 {
		nearest := g.line.joined[max(len(g.line.joined)-mostJoined, 0):]
		record.Notes["joined"] = strings.Trim(fmt.Sprint(nearest), "[]")
	}
	return record
}

// mostJoined keeps a record within its size, however much was undone.
const mostJoined = 1000

// restoreJoined reads the note "joined", as far as it fits the moves.
func (g *Game) restoreJoined(note string) {
	below := g.line.Len()
	for word := range strings.FieldsSeq(note) {
		place, err := strconv.Atoi(word)
		if err == nil && place >= g.line.played && place < below {
			g.line.joined = append(g.line.joined, place)
			below = place
		}
	}
}

// Restore brings back a saved game, with its clock paused. If moves or notes
// are damaged it returns an error beside as much of the game as they give.
func Restore(record solitaire.Record, now func() time.Time) (*Game, error) {
	g := New(record.Seed, now)
	g.line.positions = slices.Grow(g.line.positions, len(record.Moves)+len(record.Redo))
	var moveErr error
	for _, m := range slices.Concat(record.Moves, record.Redo) {
		moveErr = g.Play(m)
		if moveErr != nil {
			break
		}
	}
	g.line.GoTo(len(record.Moves))
	g.restoreJoined(record.Notes["joined"])

	g.origin = originIn(record.Notes)
	g.played = time.Time{}
	if milliseconds, err := strconv.ParseInt(record.Notes["played"], 10, 64); err == nil {
		g.played = time.UnixMilli(milliseconds)
	}

	id, idErr := ParseID(record.Notes["game"])
	if idErr == nil {
		g.id = id
	}
	elapsed, clockErr := time.ParseDuration(record.Notes["clock"])
	g.clock = Clock{now: now, elapsed: max(elapsed, 0)}
	aids, aidsErr := ParseAids(record.Notes["aids"])
	g.Note(aids)
	practice, practiceErr := strconv.ParseBool(record.Notes["practice"])
	if practice {
		g.standing = Practice
	}
	if record.Notes["counted"] == "true" {
		g.standing = Counted
	}
	return g, errors.Join(moveErr, idErr, clockErr, aidsErr, practiceErr)
}

// Practise starts from a record that could be anybody's, and so yields no result.
func Practise(record solitaire.Record, now func() time.Time) *Game {
	g, _ := Restore(record, now) // a shared record need have no notes
	g.id = newID()
	g.standing = Practice
	g.origin = Origin{Day: g.origin.Day}
	g.Touch()
	return g
}
