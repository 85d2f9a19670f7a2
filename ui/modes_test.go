package ui

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/puzzles"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/mode/learning"
	"diplomat/ui/internal/mode/modetest"
	"diplomat/ui/internal/mode/review"
)

// withHistory has seed 6 under way, and a lost game in the history.
func withHistory(t *testing.T) (*sitting, modetest.Lost) {
	s := launch(t, 6)
	lost := modetest.LostGame(t)
	s.app.game.Library.Conclude(lost.Play(t))
	s.keys("Space")
	return s, lost
}

func (s *sitting) reviewFromHistory() {
	s.command("Statistics")
	s.press("History")
	s.press("Review")
	s.await("the review", func() bool { return !s.stage.HasSheet() })
}

// reviewFirstSlip opens the review from the history, and goes to its largest slip.
func (s *sitting) reviewFirstSlip() teacher.Slip {
	s.reviewFromHistory()
	s.wait(time.Second)
	s.keys("Down")
	return s.app.frame.Modes.Present().(*review.Mode).Slips()[0]
}

func (s *sitting) position() solitaire.Position { return s.app.frame.Modes.Present().Position() }

func (s *sitting) playLine(moves ...solitaire.Move) {
	for _, m := range moves {
		s.app.frame.Modes.Present().Play(m)
	}
	s.wait(time.Second)
}

func TestCommandsActOnTheGameThatIsShown(t *testing.T) {
	s, lost := withHistory(t)
	s.reviewFromHistory()
	s.says("Seed\n" + lost.Seed.String() + "\n")
	s.command("Challenge a friend")
	require.Contains(t, s.clipboard(), "Diplomat #"+lost.Seed.String()+":")
	s.command("Restart")
	require.Len(t, s.app.game.Library.Results(), 1)
	require.Equal(t, solitaire.Deal(lost.Seed), s.position())

	s.command("Lessons")
	s.press("Start lesson 1")
	for _, c := range []mode.Command{mode.Restart, mode.SaveFile, mode.CopyChallenge, mode.Review, mode.Watch} {
		require.False(t, s.app.frame.Commands.Action(c).Enabled, c)
	}
}

func TestAReviewClosesBackToWhereItWasOpenedFrom(t *testing.T) {
	s, _ := withHistory(t)
	s.keys("R")
	s.says("Move\n1 / 1\n")
	s.keys("Escape")
	require.False(t, s.stage.HasSheet())
	s.says("Moves\n1\n")

	goal := s.app.frame.Goal(s.reviewFirstSlip().Goal)
	s.keys("Return")
	s.says(goal + "\nIt can be done in")
	s.keys("Escape")
	s.says("Slip 1 of")
	s.keys("Escape Escape")
	s.says("Play this deal")
	require.True(t, s.stage.HasSheet() && s.app.frame.Modes.InGame())
}

func TestUndoRedoAndTheSpreadWorkInEveryMode(t *testing.T) {
	s, _ := withHistory(t)
	try := func(move solitaire.Move) {
		before := s.position()
		s.playLine(move)
		after := s.position()
		require.NotEqual(t, before, after)
		s.command("Undo")
		require.Equal(t, before, s.position())
		s.command("Redo")
		require.Equal(t, after, s.position())
		s.keys("S")
		require.True(t, s.app.frame.Board.Table.WasteIsSpread())
		s.keys("Escape")
	}
	better := s.reviewFirstSlip().Better[0].Moves[0]
	try(better)
	s.press("Leave the side line")
	s.press("Try again")
	try(better)
	s.command("Lessons")
	s.press("7. Rows first")
	try(s.position().MoveUp(solitaire.Row(3), 1))
}

func TestNoKeyButEscapeEndsADrill(t *testing.T) {
	s, _ := withHistory(t)
	s.command("Practise my mistakes")
	s.wait(time.Second)
	s.says("Puzzle\n1 of 3\n")
	s.says("It can be done in")
	s.move("w-r3 draw")
	s.wait(time.Second)
	s.says("Not yet")
	s.keys("Space Right Left Home End Down Up")
	s.wait(time.Second)
	s.says("Not yet")
	presses := []string{"Show the card", "Undo", "Show one move", "Show the solution", "Stop", "Show the solution"}
	for _, help := range presses {
		s.press(help)
		s.wait(100 * time.Millisecond)
	}
	s.wait(time.Minute)
	s.says("Puzzle\n1 of 3\n")
	s.says("That is the way")
	s.keys("Escape Escape") // The first puts the cursor away.
	s.says("Moves\n1\n")
}

func TestASlowSearchForADrillTakesNothingOver(t *testing.T) {
	s, _ := withHistory(t)
	release := s.clock.Hold()
	s.command("Practise my mistakes")
	s.command("Seed")
	s.paste("77")
	s.wait(time.Second)
	s.keys("Return")
	release()
	s.wait(time.Second)
	require.Equal(t, solitaire.Deal(77), s.position())
}

func TestNoMessageMovesOrCoversTheCards(t *testing.T) {
	for _, size := range []fyne.Size{fyne.NewSize(1280, 800), fyne.NewSize(800, 1280), fyne.NewSize(731, 428)} {
		s := launch(t, 6)
		s.keys("Space")
		s.wait(time.Second)
		s.stage.Resize(size)
		table := s.app.frame.Board.Table
		require.Empty(t, kit.Find[*kit.Plate](s.stage), "with nothing to say there is plain felt")
		rows, _ := table.Middle()
		for _, command := range []string{"Hint", "Challenge a friend", "Watch the coach"} {
			s.command(command)
			s.wait(time.Second)
			at, area := table.MessageArea()
			for _, plate := range kit.Find[*kit.Plate](s.stage) {
				require.LessOrEqual(t, plate.Position().Y+plate.Size().Height, table.Position().Y+at.Y+area.Height)
			}
			now, _ := table.Middle()
			require.Equal(t, rows, now)
		}
	}
}

func TestALeftModeIsFreed(t *testing.T) {
	s := launch(t, 1)
	freed := make(chan struct{})
	s.app.sheets.course.Begin()
	runtime.AddCleanup(s.app.frame.Modes.Present().(*learning.Mode), func(struct{}) { close(freed) }, struct{}{})
	s.keys("Escape")
	s.wait(time.Minute)
	require.Eventually(t, func() bool {
		runtime.GC()
		select {
		case <-freed:
			return true
		default:
			return false
		}
	}, time.Minute, time.Millisecond)
}

func TestKeysThatComeWhileTheTutorThinksWaitTheirTurn(t *testing.T) {
	win := solitairetest.Wins(t)[0].Record(t)
	s := launch(t, win.Seed)
	s.app.game.Tutor.Set(true)
	for key := range strings.FieldsSeq("4 F 3 F") {
		s.app.typedKey(fyne.KeyName(key))
	}
	s.wait(time.Second)
	require.Equal(t, win.Moves[:2], s.app.game.Game().Record().Moves)
}

func TestAWonEndgameHasItsMessageClearOfTheCards(t *testing.T) {
	const endgame puzzles.Number = 1121
	s := launch(t, 1)
	s.app.sheets.puzzles.Begin(exercise.Choice{First: []puzzles.Number{endgame}})
	s.wait(time.Second)
	s.playLine(endgame.Puzzle().Solution.Moves...)
	s.wait(time.Minute)
	s.says("You earned a star")
	free, _ := s.app.frame.Board.Table.Middle()
	message := kit.Find[*kit.Panel](s.stage)[0]
	require.GreaterOrEqual(t, fyne.CurrentApp().Driver().AbsolutePositionForObject(message).Y, free.Y)
}
