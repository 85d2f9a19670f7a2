package puzzles

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/deals"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
)

// A number keeps its position and its task. Only its level may change, and puzzles may be added.
func TestTheReleasedPuzzlesNeverChange(t *testing.T) {
	sum := sha256.New()
	pinned := map[Number]string{1000: "50a5239411de33419520c49d6fa6d5ef", 1843: "a8ce798d9cefcff51fd4e7b2aab8b807"}
	for n := Number(1); int(n) <= Count(); n++ {
		p := n.Puzzle()
		goal := p.Solution.Goal
		fmt.Fprintln(sum, p.Theme, p.Record.Seed, goal.Kind, int(goal.Card), goal.Count, goal.EmptyRows,
			p.Solution.Moves, p.Record.Moves)
		if want, found := pinned[n]; found {
			require.Equal(t, want, fmt.Sprintf("%.16x", sum.Sum(nil)), n)
		}
	}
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
		require.Equal(t, p.Theme == Win, p.Solution.Goal.Kind == steps.Win)
		require.True(t, p.Theme != Win || start.Hidden() == 0, i+1)
		requireJudgedByItsSentence(t, p.Solution.Goal)
		require.Less(t, IdeaOf(start, p.Solution.Moves).Kind, NumIdeas)
		require.Equal(t, deals.Random, deals.GradeOf(p.Record.Seed), "a puzzle must not give a graded deal away")
		_, daily := deals.DayOfSeed(p.Record.Seed)
		require.False(t, daily)
		levels[p.Level] = true
		themes[p.Theme] = true
	}
	require.Len(t, levels, Levels)
	require.Len(t, themes, len(Themes))
}

func TestOnlyAPuzzlesNumberIsRead(t *testing.T) {
	number, err := ParseNumber(" Puzzle #17\n")
	require.NoError(t, err)
	require.EqualValues(t, 17, number)
	number, _ = ParseNumber("1 000")
	require.EqualValues(t, 1000, number)
	for _, text := range []string{"", "0", "-1", "1.5", "seven", fmt.Sprint(Count() + 1), strings.Repeat("9", 5000)} {
		_, err := ParseNumber(text)
		require.ErrorContains(t, err, "numbered from 1 to")
		require.Less(t, len(err.Error()), 100)
	}
}

// requireJudgedByItsSentence checks that a goal's conditions are what its sentence says, and no others.
func requireJudgedByItsSentence(t *testing.T, goal steps.Goal) {
	said := steps.Conditions{EmptyRows: goal.EmptyRows}
	switch goal.Kind {
	case steps.TurnCard:
		said.FaceDown = goal.FaceDown
		said.Row = &steps.ShortRow{Number: goal.From.Pile.Index() + 1, Cards: goal.From.Index}
	case steps.DigWaste, steps.PlayFromWaste:
		require.NotNil(t, goal.Talon)
		said.Talon = goal.Talon
	case steps.SendCardsUp, steps.Win:
		require.Positive(t, goal.CardsUp)
		said.CardsUp = goal.CardsUp
	}
	require.Equal(t, said, goal.Conditions, goal)
}

func TestThereAreEndgamesAndEveryLevelIsStocked(t *testing.T) {
	var inSets [Levels + 1]int
	endgames := 0
	for n := Number(1); int(n) <= Count(); n++ {
		switch kind := n.Kind(); {
		case kind.Theme == Win:
			require.Greater(t, n, Number(1000))
			endgames++
		case !kind.Obvious:
			inSets[kind.Level]++
		}
	}
	require.GreaterOrEqual(t, endgames, 300)
	require.GreaterOrEqual(t, slices.Min(inSets[1:]), 150)
	require.True(t, Number(9).Kind().Obvious, "it plays the waste's top card six times")
}

func TestIdeas(t *testing.T) {
	kings := []string{"KC", "KC", "KD", "KD", "KH"}
	for want, c := range map[IdeaKind]struct{ first, second, third, line string }{
		StaysDown:  {"2H", "5S/AS", "KH", "r2-r1"},
		LendsRow:   {"7C 6D", "8S", "", "r1-r3 r1-r2 r3-r2"},
		SpendsRow:  {"9S 8D", "KS", "", "r1-r3"},
		FreesPlace: {"9S 8D", "9H", "5S/8C", "r1-r2 r3-r1"},
	} {
		p := solitairetest.Table(t, append([]string{c.first, c.second, c.third}, kings...), "QS QC", 0, 0, 1)
		require.Equal(t, want, IdeaOf(p, solitairetest.Moves(t, c.line)).Kind)
	}
}
