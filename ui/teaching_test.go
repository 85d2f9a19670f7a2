package ui

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/steps"
	"diplomat/ui/internal/mode/modetest"
)

func TestAHintSaysItsMoveFirstAndKeepsItsGoalUpBetweenMoves(t *testing.T) {
	const seed = 6
	game := new(steps.Guide).Play(seed)
	long := slices.IndexFunc(game.Steps, func(step steps.Step) bool { return len(step.Moves) >= 3 })
	step := game.Steps[long]
	s := launch(t, seed)
	s.keys("H")
	s.wait(time.Second)
	s.says("Send the ace of clubs up, to turn the card under it.")
	s.keys("Escape")
	for range steps.MovesOf(game.Steps[:long]) {
		s.keys("H Return")
		s.wait(time.Second)
	}
	goal := s.app.frame.Goal(step.Goal)
	for i, move := range step.Moves {
		if i == 0 {
			s.keys("H")
		} else {
			s.says(goal)
			require.Nil(t, s.app.game.Pointer(), "the goal stays up, but the move is not given away")
			s.press("Show the move")
		}
		s.wait(time.Second)
		require.Equal(t, move, s.app.game.Pointer().Move)
		s.keys("Return")
		s.wait(time.Minute)
	}
	require.NotContains(t, s.text(), goal)
}

func TestTheReviewShowsEitherTheListOrOneSlip(t *testing.T) {
	s, lost := withHistory(t)
	s.command("Statistics")
	s.press("History")
	s.wait(time.Second)
	s.says("Accuracy ")
	s.keys("Escape")
	s.reviewFromHistory()
	s.wait(time.Second)
	s.says("After move 56: You laid the 3 of hearts where it blocked something better.")
	s.keys("End")
	s.says("To win\n0%")
	s.keys("Down")
	s.says("Slip 1 of 3\nYou laid the 3 of hearts where it blocked something better.\nBetter: Put the ")
	require.NotContains(t, s.text(), "Accuracy")
	s.press("Try again")
	s.playLine(lost.Moves[56:58]...)
	s.says("Not yet. You laid the 3 of hearts where it blocked something better.")
	s.keys("Escape")
	s.press("All slips")
	s.says("Accuracy")
}

func TestProgressLeadsFromTheCommonestFaultToItsLessonAndPuzzles(t *testing.T) {
	s, _ := withHistory(t)
	for button, then := range map[string]string{"Take its lesson": "Rows first", "Solve its puzzles": "Level"} {
		s.command("Statistics")
		s.press("Progress")
		s.wait(time.Second)
		s.says("Leaving cards in the waste")
		s.press(button)
		s.wait(time.Second)
		s.says(then)
	}
}

func TestTheTutorSaysWhatHappenedAndTakesItBack(t *testing.T) {
	lost := modetest.LostGame(t)
	s := launch(t, lost.Seed)
	s.playLine(lost.Moves[:57]...)
	s.command("Settings")
	s.press("The coach stops me before a slip (counts as help)")
	s.press("Close")
	s.keys("Space Space")
	s.says("Wait.\nYou laid the 3 of hearts where it blocked something better.")
	require.Nil(t, s.app.game.Pointer(), "the answer is kept for those who ask")
	s.keys("Return")
	require.Equal(t, 56, s.position().Moves())
	s.playLine(lost.Moves[56:58]...)
	s.press("Play on")
	require.Equal(t, 58, s.position().Moves())
}

func TestAHintThatIsAskedForWhileTheTutorThinksIsForTheNextTable(t *testing.T) {
	s := launch(t, 4711)
	s.app.game.Tutor.Set(true)
	for range 20 {
		s.app.game.Play(s.position().LegalMoves()[0])
		s.app.typedKey("H")
		s.wait(time.Second)
		if pointer := s.app.game.Pointer(); pointer != nil {
			require.True(t, s.position().Allows(pointer.Move))
		}
	}
}
