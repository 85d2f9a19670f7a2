package main

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

func cli(input, command string) (code int, out, errOut string) {
	var stdout, stderr strings.Builder
	code = console{strings.NewReader(input), &stdout, &stderr}.run(strings.Fields(command))
	return code, stdout.String(), stderr.String()
}

func TestJSONMatchesTheVectors(t *testing.T) {
	check := func(v solitairetest.Vector, command string) {
		code, out, _ := cli(v.Record(t).String(), command)
		var state solitaire.State
		require.Zero(t, code)
		require.NoError(t, json.Unmarshal([]byte(out), &state))
		require.Equal(t, v.State, state)
		require.NotContains(t, out, "null")
	}
	for _, v := range solitairetest.Vectors(t, "deals.json") {
		check(v, "deal -json "+v.Seed.String())
	}
	for _, v := range solitairetest.Vectors(t, "games.json") {
		check(v, "replay - -json")
	}
}

func TestDealPrintsTheTable(t *testing.T) {
	_, out, _ := cli("", "deal #1")
	require.Contains(t, out, "r1     [6H 6C TS] 5S\n")
}

func TestIllegalMoveIsNamed(t *testing.T) {
	code, out, errOut := cli("diplomat 1\nseed 1\nr4-f5\nw-r7\n", "replay -")
	require.Equal(t, 1, code)
	require.Empty(t, out)
	require.Equal(t, "diplomat-cli: line 4: w-r7: wrong rank\n", errOut)
}

func TestWrongUsageExits2(t *testing.T) {
	commands := []string{
		"", "shuffle", "deal", "deal 0", "deal 1 2", "deal -x 1", "replay",
		"solve 0", "solve -limit 3 1", "survey all", "survey -count 0 play", "survey -no-takebacks solve",
	}
	for _, command := range commands {
		code, _, errOut := cli("", command)
		require.Equal(t, 2, code, command)
		require.Contains(t, errOut, "usage:")
	}
}

func TestSolveAndPlayPrintRecordsThatReplay(t *testing.T) {
	for _, command := range []string{"solve -limit 1h 6", "solve -limit 1h -", "play 6"} {
		code, record, _ := cli("diplomat 1 seed 6 r4-f5", command)
		require.Zero(t, code)
		_, table, _ := cli(record, "replay -")
		require.Contains(t, table, ", won", command)
	}
}

func TestSolveWithoutAWinExits1(t *testing.T) {
	code, out, _ := cli("diplomat 1 seed 1 "+strings.Repeat("draw ", 71), "solve -limit 1ns -")
	require.Equal(t, 1, code)
	require.Equal(t, "unknown\n", out)
}

func TestSurvey(t *testing.T) {
	code, out, _ := cli("", "survey -from 5 -count 4 -limit 1h solve")
	require.Zero(t, code)
	require.Contains(t, out, "seeds       5 to 8\nwon         4 of 4: 100.00% (95% interval 51.01% to 100.00%)\n")
}

func TestTakeBacksAreCountedAndCanBeForbidden(t *testing.T) {
	_, record, _ := cli("", "play 3")
	takeBacks := regexp.MustCompile(`f\d-r`)
	count := len(takeBacks.FindAllString(record, -1))
	require.Positive(t, count)
	_, out, _ := cli("", "survey -from 3 -count 1 play")
	require.Contains(t, out, fmt.Sprintf("take-backs  mean %d.00 in a game\n", count))

	_, record, _ = cli("", "play -no-takebacks 3")
	require.NotRegexp(t, takeBacks, record)
	_, out, _ = cli("", "survey -from 3 -count 1 -no-takebacks play")
	require.Contains(t, out, "take-backs  mean 0.00 in a game\n")
}
