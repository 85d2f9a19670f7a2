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
	require.Equal(t, map[string]int{"face_down": 4}, puzzle.Goal)
	moves := strings.Join(append(puzzle.Moves, puzzle.Solution...), " ")
	record, err := solitaire.ReadRecord(strings.NewReader(fmt.Sprint("diplomat 1 seed ", puzzle.Seed, " ", moves)))
	require.NoError(t, err)
	end, err := record.Replay()
	require.NoError(t, err)
	require.Equal(t, 4, end.Hidden()-end.Len(solitaire.Stock))
}

func TestAPuzzleIsPrintedWithItsTaskAndAWrongNumberRefused(t *testing.T) {
	require.Contains(t, output(t, "", "puzzle", "1"), "puzzle 1, level 1: Turn the card under the king of spades (par 2)")
	code, out, errOut := cli("", "puzzle 0")
	require.Equal(t, 2, code)
	require.Empty(t, out)
	require.Contains(t, errOut, `there is no puzzle "0"`)
}
