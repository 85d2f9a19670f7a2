package puzzles

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/deals"
)

// Puzzles may be added after these.
func TestTheReleasedPuzzlesNeverChange(t *testing.T) {
	released := strings.Join(lines()[:1000], "\n")
	require.Equal(t, "b69aa26a1aee823831615b984bb312b8", fmt.Sprintf("%.16x", sha256.Sum256([]byte(released))))
}

func TestEveryPuzzleIsReadWholeAndItsSolutionReachesItsGoal(t *testing.T) {
	levels := map[Level]bool{}
	themes := map[Theme]bool{}
	for i, line := range lines() {
		p := Number(i + 1).Puzzle()
		require.Equal(t, line, p.String())
		start, err := p.Record.Replay()
		require.NoError(t, err)
		require.False(t, p.Solution.Goal.HoldAt(&start), i+1)
		require.True(t, p.Solution.Goal.HoldAt(new(start.After(p.Solution.Moves...))), i+1)
		require.InDelta(t, 5, len(p.Solution.Moves), 3)
		require.Equal(t, deals.Random, deals.GradeOf(p.Record.Seed), "a puzzle must not give a graded deal away")
		_, daily := deals.DayOfSeed(p.Record.Seed)
		require.False(t, daily)
		levels[p.Level] = true
		themes[p.Theme] = true
	}
	require.Len(t, levels, Levels)
	require.Len(t, themes, 6)
}

func TestOnlyAPuzzlesNumberIsRead(t *testing.T) {
	number, err := ParseNumber(" Puzzle #17\n")
	require.NoError(t, err)
	require.EqualValues(t, 17, number)
	for _, text := range []string{"", "0", "-1", "1.5", "seven", fmt.Sprint(Count() + 1), strings.Repeat("9", 5000)} {
		_, err := ParseNumber(text)
		require.ErrorContains(t, err, "numbered from 1 to")
		require.Less(t, len(err.Error()), 100)
	}
}
