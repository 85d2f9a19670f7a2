package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

func TestAPuzzlesJSONReplaysToItsGoal(t *testing.T) {
	var puzzle struct {
		Seed            solitaire.Seed
		Moves, Solution []string
		Level           int
		Goal            map[string]int
	}
	require.NoError(t, json.Unmarshal([]byte(output(t, "", "puzzle", "-json", "1")), &puzzle))
	require.Equal(t, 1, puzzle.Level)
	require.Equal(t, map[string]int{"empty_rows": 1, "talon": 51}, puzzle.Goal)
	moves := strings.Join(append(puzzle.Moves, puzzle.Solution...), " ")
	record, err := solitaire.ReadRecord(strings.NewReader(fmt.Sprint("diplomat 1 seed ", puzzle.Seed, " ", moves)))
	require.NoError(t, err)
	end, err := record.Replay()
	require.NoError(t, err)
	require.Equal(t, 51, end.Len(solitaire.Waste)+end.Len(solitaire.Stock))
	require.Equal(t, 1, end.EmptyRows())
}

func TestAPuzzleIsPrintedWithItsTaskAndAWrongNumberRefused(t *testing.T) {
	const task = "puzzle 1, level 1: Play the 9 of spades from the waste, and keep an empty row (par 2)"
	require.Contains(t, output(t, "", "puzzle", "1"), task)
	code, out, errOut := cli("", "puzzle 0")
	require.Equal(t, 2, code)
	require.Empty(t, out)
	require.Contains(t, errOut, `there is no puzzle "0"`)
}
