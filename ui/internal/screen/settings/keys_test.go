package settings

import (
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/mode/exercise"
)

func TestAPuzzleSetOfVersion1IsRead(t *testing.T) {
	const stored = `{"version":1,"choice":{"level":3,"theme":"win","first":[1001,1002,1003]},"outcomes":[2,0]}`
	set := Load(device.Values{"puzzleSet": []byte(stored)}).PuzzleSet
	want := exercise.Choice{Level: 3, Theme: puzzles.Win, First: []puzzles.Number{1001, 1002, 1003}}
	require.Equal(t, want, set.Choice)
	require.Equal(t, []exercise.Outcome{exercise.Starred, exercise.Unsolved}, set.Outcomes)
}
