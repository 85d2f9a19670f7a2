package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

func TestAnalyseGivesBetterLinesThatReplay(t *testing.T) {
	const path = "../../teacher/testdata/novice-lost.diplomat"
	code, out, _ := cli("", "analyse -json "+path)
	require.Zero(t, code)
	var r report
	require.NoError(t, json.Unmarshal([]byte(out), &r))
	require.NotEmpty(t, r.Mistakes)
	require.Len(t, r.Missed, len(r.Mistakes))
	require.NotEmpty(t, r.Missed[0].Fault)
	require.Less(t, r.Accuracy, 70)
	game, err := console{}.readRecord(path)
	require.NoError(t, err)
	for _, m := range r.Mistakes {
		before := solitaire.Record{Seed: game.Seed, Moves: game.Moves[:m.Move]}
		code, _, errOut := cli(before.String()+strings.Join(m.Better, " "), "replay -")
		require.Zero(t, code, errOut)
	}
}

func TestAnalyseABareDeal(t *testing.T) {
	_, out, _ := cli("diplomat 1 seed 1", "analyse -json -")
	require.Contains(t, out, `"chances":[{"move":0,"chance":0.`)
	require.Contains(t, out, `"mistakes":[]`)
	_, out, _ = cli("diplomat 1 seed 1", "analyse -")
	require.Contains(t, out, "slips: 0\n")
}
