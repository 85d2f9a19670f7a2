package solitaire

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

const recordVersion = 1

// Record is a game as text holds it: the content of a .diplomat file.
type Record struct {
	Seed  Seed
	Moves []Move
	// Redo holds moves that were played after Moves and then undone.
	Redo []Move
	// Notes are the "name value" lines of a saved game.
	Notes map[string]string
}

// Replay returns the position after the record's moves. At an illegal move it
// stops and returns the [Refusal].
func (r Record) Replay() (p Position, err error) {
	p = Deal(r.Seed)
	for _, m := range r.Moves {
		p, err = p.Play(m)
		if err != nil {
			break
		}
	}
	return p, err
}

// String returns the record's text, which [ReadRecord] reads back.
func (r Record) String() string {
	const movesPerLine = 10
	var text strings.Builder
	fmt.Fprintf(&text, "diplomat %d\nseed %v\n", recordVersion, r.Seed)
	for _, name := range slices.Sorted(maps.Keys(r.Notes)) {
		fmt.Fprintln(&text, name, r.Notes[name])
	}
	writeMoves := func(prefix string, moves []Move) {
		for line := range slices.Chunk(moves, movesPerLine) {
			words := make([]string, len(line))
			for i, m := range line {
				words[i] = m.String()
			}
			fmt.Fprintln(&text, prefix+strings.Join(words, " "))
		}
	}
	writeMoves("redo ", r.Redo)
	writeMoves("", r.Moves)
	return text.String()
}
