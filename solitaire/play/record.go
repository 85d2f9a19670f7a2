package play

import (
	"errors"
	"slices"
	"strconv"
	"time"

	"diplomat/solitaire"
)

// Record returns all that [Restore] needs to bring the game back.
func (g *Game) Record() solitaire.Record {
	moves := slices.Clone(g.moves)
	record := solitaire.Record{
		Seed: g.seed, Moves: moves[:g.played()], Redo: moves[g.played():],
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
	return record
}

// Restore brings back a saved game, with its clock paused. If moves or notes
// are damaged it returns an error beside as much of the game as they give.
func Restore(record solitaire.Record, now func() time.Time) (*Game, error) {
	g := New(record.Seed, now)
	g.positions = slices.Grow(g.positions, len(record.Moves)+len(record.Redo))
	var moveErr error
	for _, m := range slices.Concat(record.Moves, record.Redo) {
		if moveErr = g.Play(m); moveErr != nil {
			break
		}
	}
	g.positions = g.positions[:min(len(record.Moves), g.played())+1]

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
	g.id, g.standing = newID(), Practice
	return g
}
