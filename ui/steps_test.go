package ui

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/analysis"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

func TestAHintSaysItsGoalAndKeepsItUpBetweenMoves(t *testing.T) {
	const seed = 6
	game := new(steps.Guide).Play(seed)
	long := slices.IndexFunc(game.Steps, func(step steps.Step) bool { return len(step.Moves) >= 3 })
	step := game.Steps[long]
	s := launch(t, seed)
	for range steps.MovesOf(game.Steps[:long]) {
		s.keys("H Return")
		s.wait(time.Second)
	}
	goal := s.app.frame.Goal(step.Goal)
	for i, move := range step.Moves {
		progress := fmt.Sprintf("%s\nMove %d of %d\n", goal, i+1, len(step.Moves))
		if i == 0 {
			s.keys("H")
		} else {
			s.says(progress)
			require.Nil(t, s.app.game.Pointer(), "the goal stays up, but the move is not given away")
			s.press("Show the move")
		}
		s.wait(time.Second)
		s.says(progress)
		require.Equal(t, move, s.app.game.Pointer().Move)
		s.keys("Return")
		s.wait(time.Minute)
	}
	require.NotContains(t, s.text(), goal)
}

// The review is given an analysis in which no turn cost anything, so that only a missed chance can speak against it.
func TestAGameWithAMissedChanceIsNeverCalledFaultless(t *testing.T) {
	praise := []words.Message{
		"analysis.won_well", "analysis.well_so_far", "analysis.lost_well", "analysis.won_clean", "analysis.no_mistake",
	}
	isPraised := func(s *sitting) bool {
		return slices.ContainsFunc(praise, func(m words.Message) bool {
			return strings.Contains(s.text(), s.app.frame.Get(m))
		})
	}
	for line, faultless := range map[string]bool{"w-f5": true, "draw": false} {
		s := launch(t, 18) // The waste begins with the ace of clubs.
		moves := solitairetest.Moves(t, line)
		s.playLine(moves...)
		turns := []analysis.Turn{{End: len(moves), Chance: 0.99}}
		s.app.game.Library.Cache.Keep(s.app.game.Game().ID(), moves, library.Study{Turns: turns})
		s.keys("R")
		require.False(t, isPraised(s), "the chances are not known yet")
		s.wait(time.Second)
		require.Equal(t, faultless, isPraised(s), s.text())
		if !faultless {
			s.says("Move 0: Send the ace of clubs up from the waste")
		}
	}
}

func TestAtAMistakeTheHeaderShowsTheChanceThatItFellFrom(t *testing.T) {
	s, _ := withHistory(t)
	s.reviewFromHistory()
	s.wait(time.Second)
	fall := regexp.MustCompile(`chance to win fell from (\S+) to `)
	met := 0
	for s.app.frame.Commands.Run(mode.NextMoment) {
		from := fall.FindStringSubmatch(s.text())
		if from != nil {
			s.says("To win\n" + from[1] + "\n")
			met++
		}
	}
	require.Positive(t, met)
	require.Len(t, s.findings().Mistakes, met)
}

func TestAMissInTryAgainSaysWhatIsLacking(t *testing.T) {
	s, _ := withHistory(t)
	missed := s.reviewFirstMiss()
	s.press("Try again")
	s.says("Free the 7 of diamonds from the waste.")
	drawShortOfTheGoal := func(lacking string) {
		before := s.position()
		s.keys("Space")
		s.wait(time.Second)
		s.says("Not yet. Do it without drawing a card. " + lacking)
		require.Equal(t, before, s.position())
	}
	drawShortOfTheGoal("3 more cards must leave the waste.")
	last := len(missed.Moves) - 1
	s.playLine(missed.Moves[:last]...)
	require.NotContains(t, s.text(), "Not yet")
	drawShortOfTheGoal("1 more card must leave the waste.")
	s.playLine(missed.Moves[last])
	s.says("Well done")
}
