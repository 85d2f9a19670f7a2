// Package solitairetest gives the tests of every package the same games and
// positions. Its vectors come from a separate implementation of the rules.
package solitairetest

import (
	"embed"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

//go:embed testdata
var testdata embed.FS

// Vector is one entry of a vector file; each file fills the fields it needs.
type Vector struct {
	Seed      solitaire.Seed
	Line      string
	State     solitaire.State
	Move, Why string
	Counts    []int
}

// Vectors reads a file of vectors, such as "games.json".
func Vectors(t require.TestingT, name string) []Vector {
	data, err := testdata.ReadFile("testdata/" + name)
	require.NoError(t, err)
	var vectors []Vector
	require.NoError(t, json.Unmarshal(data, &vectors))
	require.NotEmpty(t, vectors)
	return vectors
}

// Wins returns the games that end in a win, shortest first.
func Wins(t require.TestingT) []Vector {
	wins := slices.DeleteFunc(Vectors(t, "games.json"), func(v Vector) bool { return !v.State.Won })
	slices.SortFunc(wins, func(a, b Vector) int { return a.State.Moves - b.State.Moves })
	return wins
}

// Record returns the vector's seed and line.
func (v Vector) Record(t require.TestingT) solitaire.Record {
	return solitaire.Record{Seed: v.Seed, Moves: Moves(t, v.Line)}
}

// Position returns the table after the vector's line.
func (v Vector) Position(t require.TestingT) solitaire.Position {
	p, err := v.Record(t).Replay()
	require.NoError(t, err)
	return p
}

// Moves parses a line of moves.
func Moves(t require.TestingT, line string) (moves []solitaire.Move) {
	for word := range strings.FieldsSeq(line) {
		m, err := solitaire.ParseMove(word)
		require.NoError(t, err)
		moves = append(moves, m)
	}
	return moves
}

// Table builds a position from rows written as "down cards/up cards", the
// waste and the foundations' heights. All other cards make up the stock.
func Table(t require.TestingT, rows []string, waste string, foundations ...int) solitaire.Position {
	s := solitaire.State{Waste: strings.Fields(waste)}
	copy(s.Foundations[:], foundations)
	used := slices.Clone(s.Waste)
	for i, row := range rows {
		down, up, found := strings.Cut(row, "/")
		if !found {
			down, up = "", row
		}
		s.Rows[i] = solitaire.RowState{Down: strings.Fields(down), Up: strings.Fields(up)}
		used = slices.Concat(used, s.Rows[i].Down, s.Rows[i].Up)
	}
	for i, height := range s.Foundations {
		for rank := range solitaire.Rank(height) {
			used = append(used, (rank+1).String()+solitaire.Foundation(i).Suit().String())
		}
	}
	for card := range solitaire.Card(solitaire.NumCards) {
		if i := slices.Index(used, card.String()); i >= 0 {
			used = slices.Delete(used, i, i+1)
		} else {
			s.Stock = append(s.Stock, card.String())
		}
	}
	p, err := s.Position()
	require.NoError(t, err)
	return p
}

// Main runs a package's tests with a fixed seed for its property tests, unless
// the command line gives another with -rapid.seed.
func Main(m interface{ Run() int }) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
