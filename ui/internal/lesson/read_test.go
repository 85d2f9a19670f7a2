package lesson

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

const sample = `
title.en = "Title"
[[step]]
goal = { up = "2H", move = { from = "row" } }
lazy = "draw"
[step.table]
rows = ["## KD | 3C 2H", "9S", "", "", "", "", "", ""]
foundations = "AH 2S 3S"
waste = "## JD"
stock = "QC 4D"
`

func readText(text string) (Lesson, error) {
	return read(fstest.MapFS{"09-a-sample.toml": {Data: []byte(text)}}, "09-a-sample.toml")
}

func TestAFileSetsItsTable(t *testing.T) {
	l, err := readText(sample)
	require.NoError(t, err)
	require.Equal(t, "a-sample", l.Name)
	require.Equal(t, "Title", l.Title("fo"), "English stands in")
	s := l.Steps[0].Start(solitaire.Position{}).State()
	require.Equal(t, solitaire.RowState{Down: []string{"6C", "KD"}, Up: []string{"3C", "2H"}}, s.Rows[0])
	require.Equal(t, [...]int{2, 3, 1, 0, 0, 0, 0, 0}, s.Foundations)
	require.Equal(t, []string{"6H", "JD"}, s.Waste)
	require.Equal(t, []string{"QC", "4D", "TS"}, s.Stock[:3])
}

func TestFaultsInAFileAreNamed(t *testing.T) {
	for _, c := range []struct{ sound, faulty, message string }{
		{"up =", "upp =", "unknown key step.goal.upp"},
		{`"2H",`, `"1H",`, `"1H" is not a card`},
		{`"row"`, `"hand"`, `"hand" is none of`},
		{`"draw"`, `"turn"`, `step 1: "turn" is not a move`},
		{"3C 2H", "4C 2H", "row r1 cannot arise in play"},
		{"QC 4D", "AS", "appears three times"},
		{"AH 2S", "AS 2S", "no foundation is left for 3S"},
		{"goal =", "# goal =", "the goal is missing"},
		{"[step.table]", "[[step]]\n[step.table]", "the first step must set a table"},
	} {
		_, err := readText(strings.Replace(sample, c.sound, c.faulty, 1))
		require.ErrorContains(t, err, c.message)
	}
}
