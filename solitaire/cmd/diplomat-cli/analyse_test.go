package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAnalyseGivesBetterLinesThatReplay(t *testing.T) {
	const deal = "diplomat 1 seed 1 "
	code, out, _ := cli(deal+strings.Repeat("draw ", 30), "analyse -json -")
	require.Zero(t, code)
	var r report
	require.NoError(t, json.Unmarshal([]byte(out), &r))
	require.Len(t, r.Chances, 31)
	require.NotEmpty(t, r.Mistakes)
	for _, m := range r.Mistakes {
		code, _, errOut := cli(deal+strings.Repeat("draw ", m.Move)+strings.Join(m.Better, " "), "replay -")
		require.Zero(t, code, errOut)
	}
}

func TestAnalyseABareDeal(t *testing.T) {
	_, out, _ := cli("diplomat 1 seed 1", "analyse -json -")
	require.Contains(t, out, `"chances":[{"move":0,"chance":0.`)
	require.Contains(t, out, `"mistakes":[]`)
	_, out, _ = cli("diplomat 1 seed 1", "analyse -")
	require.Contains(t, out, "mistakes: 0\n")
}
