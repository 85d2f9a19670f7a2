package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode/learning"
	"diplomat/ui/internal/screen/settings"
)

// inLesson is a sitting that has just begun a lesson.
func inLesson(t *testing.T, label string) *sitting {
	s := launch(t, 1)
	s.command("Lessons")
	s.press(label)
	return s
}

func (s *sitting) move(line string) {
	for _, m := range solitairetest.Moves(s.t, line) {
		s.app.frame.Modes.Present().Play(m)
		s.wait(100 * time.Millisecond)
	}
}

func TestAWrongMoveInALessonIsExplainedAndPutBack(t *testing.T) {
	s := inLesson(t, "2. Up and down")
	start := s.position()
	s.move("draw")
	s.wait(3 * time.Second)
	require.Equal(t, start, s.position())
	s.says("No new card is needed here.")
	s.says("Put the ace of hearts")
	s.app.frame.Modes.Present().Play(start.MoveUp(solitaire.Row(2), 1))
	s.says("Step\n2 of")
}

func TestOnlyTheWrongMoveIsPutBack(t *testing.T) {
	s := inLesson(t, "3. The stock")
	s.move("draw w-r1 draw draw")
	before := s.position()
	s.move("draw")
	s.wait(3 * time.Second)
	s.says("The 2 of hearts got covered.")
	require.Equal(t, before, s.position())
}

func TestALessonThatWasClosedGoesOnAtItsStep(t *testing.T) {
	s := inLesson(t, "3. The stock")
	s.move("draw w-r1")
	s = s.relaunch(Launch{})
	s.says("You had come to “The stock”")
	s.press("Yes, go on")
	s.says(lesson.All()[2].Steps[2].Text("en"))

	s.keys("Escape")
	require.NotContains(t, s.relaunch(Launch{}).text(), "You had come to", "the player left it")
}

func TestPlayingOnDeclinesTheLesson(t *testing.T) {
	s := inLesson(t, "3. The stock").relaunch(Launch{})
	s.says("You had come to")
	s.move("draw")
	require.NotContains(t, s.text(), "You had come to")
}

func TestTheGuidedGameLeavesTheSettingAlone(t *testing.T) {
	s := inLesson(t, "A game with the coach").relaunch(Launch{})
	s.says("When in doubt, press Hint")
	require.True(t, s.app.game.Tutor.IsOn())
	require.False(t, s.app.settings.Tutor)
	s.press("Got it")
	s.button("Hint")
	s.press("Play on alone")
	require.False(t, s.app.game.Tutor.IsOn())
}

func TestTheOfferTurnsTheTutorOn(t *testing.T) {
	s := launch(t, 6)
	for range 20 {
		s.move("draw")
	}
	s.press("Yes, please")
	require.True(t, s.app.game.Tutor.IsOn())
	require.True(t, settings.Load(s.app.preferences.Read()).Tutor)
}

func TestAFirstWinIsHeadedByTheWin(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	s := launch(t, win.Seed)
	s.command("Hint")
	s.playLine(win.Record(t).Moves...)
	s.wait(time.Minute)
	s.says("You won\nYour first win!")
	require.NotContains(t, s.text(), "no record")
}

func TestNewGameTakesAFriendsNumber(t *testing.T) {
	s := launch(t, 1)
	s.command("New game")
	s.press("A friend's number")
	s.paste("4711")
	s.keys("Return")
	require.Equal(t, solitaire.Seed(4711), s.app.game.Game().Seed())
}

func TestEveryLessonFitsASmallTabletAtTheLargestText(t *testing.T) {
	s := launch(t, 1)
	s.restyle("da", 150)
	s.stage.Resize(fyne.NewSize(731, 428))
	checkFit := func() { assert.False(t, kit.Find[*kit.Panel](s.stage)[0].Scrolls(), s.text()) }
	for range lesson.All() {
		s.app.sheets.course.Begin()
		taken := s.app.frame.Modes.Present().(*learning.Mode)
		for {
			checkFit()
			step, state := taken.Step()
			if state == learning.LessonDone {
				break
			}
			if state == learning.StepDone {
				taken.NextStep()
				continue
			}
			way, _ := taken.Lesson.Steps[step].Solve(t.Context(), s.position(), nil)
			require.NotEmpty(t, way)
			if taken.Lesson.Steps[step].Draws() == 0 && s.position().Allows(solitaire.Draw()) {
				s.move("draw")
				s.wait(3 * time.Second)
				checkFit()
			}
			s.playLine(way...)
			if s.position().Won() {
				s.wait(time.Minute)
			}
		}
	}
}

func TestTheCountersExplainThemselves(t *testing.T) {
	s := launch(t, 6)
	s.press("Single moves")
	s.says("Moves counts what you did.")
}

func TestCardsThatDoNotFitAreExplainedInALesson(t *testing.T) {
	s := inLesson(t, "1. Not Klondike")
	s.app.frame.Board.Table.OnMisfit(solitaire.Refusal{Reason: solitaire.WrongRank, Move: solitaire.Move{
		From: solitaire.Row(4), To: solitaire.Row(1), Count: 1,
	}})
	s.says("Only an 8 goes on a 9.")
}

func TestARunMustFirstBeMovedCardByCard(t *testing.T) {
	s := inLesson(t, "5. Moving a run")
	start := s.position()
	s.move("r2-r5x2")
	require.Equal(t, start, s.position())
	s.says("One card at a time")
	s.move("r2-r4 r2-r5 r4-r5")
	s.says("That's it.")
}
