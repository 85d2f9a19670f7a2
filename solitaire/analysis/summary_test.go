package analysis

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// game gives turns their chances, from a first one, and ends them with an empty turn.
func game(chance float64, turns ...Turn) []Turn {
	turns = append(slices.Clone(turns), Turn{})
	for i := range turns {
		turns[i].Move = i
		turns[i].Chance = chance
		chance += turns[i].Luck - turns[i].Cost
	}
	return turns
}

func TestStories(t *testing.T) {
	slips := func(n int, last Turn) []Turn { return append(slices.Repeat([]Turn{{Cost: 0.04}}, n), last) }
	onlyDrawing := slices.Repeat([]Turn{{Cost: 0.002, Luck: -0.02, Hasty: true}}, 40)
	madeGood := append(slips(12, Turn{Luck: 0.58}), Turn{Cost: 0.5, Luck: -0.5})
	for name, c := range map[string]struct {
		turns   []Turn
		outcome Outcome
		want    Story
	}{
		"no turns":         {nil, Lost, WellPlayed},
		"clean win":        {game(0.9, slips(2, Turn{Luck: 0.18})...), Won, WellPlayed},
		"lucky win":        {game(0.9, Turn{Cost: 0.3, Luck: 0.4}), Won, Mistakes},
		"blunder":          {game(0.9, Turn{Cost: 0.7, Luck: -0.2}), Lost, Mistakes},
		"slips":            {game(0.9, slips(20, Turn{Luck: -0.1})...), Lost, SmallSlips},
		"slips, then luck": {game(0.9, slips(9, Turn{Luck: -0.54})...), Lost, SmallSlips},
		"mostly slips":     {game(0.9, slips(19, Turn{Cost: 0.14})...), Lost, SmallSlips},
		"both":             {game(0.9, slips(10, Turn{Cost: 0.5})...), Lost, MistakesAndSlips},
		"bad cards":        {game(0.9, Turn{Cost: 0.1, Luck: -0.8}), Lost, BadCards},
		"only drawing":     {game(0.9, onlyDrawing...), Lost, SmallSlips},
		"bad cards so far": {game(0.9, Turn{Luck: -0.8}), Unfinished, BadCards},
		"still open":       {game(0.9, Turn{Luck: -0.4}), Unfinished, WellPlayed},
		"going well":       {game(0.9, slips(12, Turn{Luck: 0.58})...), Unfinished, WellPlayed},
		"slips made good":  {game(0.9, madeGood...), Lost, Mistakes},
		"hard deal":        {game(0.4, Turn{Luck: -0.4}), Lost, HardDeal},
		"given up":         {game(0.9, Turn{Cost: 0.1}), Lost, GaveUpEarly},
	} {
		require.Equal(t, c.want, Summarize(c.turns, c.outcome).Story, name)
	}
}
