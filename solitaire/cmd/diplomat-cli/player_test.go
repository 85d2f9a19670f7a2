package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

func output(t *testing.T, input string, args ...string) string {
	var out, errs bytes.Buffer
	require.Zero(t, console{strings.NewReader(input), &out, &errs}.run(args), errs.String())
	return out.String()
}

func TestPlayByStepsPrintsARecordWithAGoalOnEachStep(t *testing.T) {
	text := output(t, "", "play", "-steps", "6")
	record, err := solitaire.ReadRecord(strings.NewReader(text))
	require.NoError(t, err)
	end, _ := record.Replay()
	require.True(t, end.Won())
	lines := strings.Split(strings.TrimSpace(text), "\n")
	require.Equal(t, "r4-f5 # Turn the card under the ace of clubs", lines[2])
	for _, line := range lines[2 : len(lines)-1] {
		require.Regexp(t, `^(draw|([rw]\S+ ){1,6}# [A-Z].+)$`, line)
	}
	require.Contains(t, output(t, "", "survey", "-steps", "-from", "6", "-count", "1", "play"), "1 of 1")
}

func TestAnalyseListsASlip(t *testing.T) {
	var report struct{ Missed []missed }
	text := output(t, "diplomat 1 seed 18 draw", "analyse", "-json", "-") // The draw buries the ace of clubs.
	require.NoError(t, json.Unmarshal([]byte(text), &report))
	require.Equal(t, 0, report.Missed[0].Move)
	require.Equal(t, "w-f5", report.Missed[0].Line[0])
	require.NotEmpty(t, report.Missed[0].Goal)
}
