package ui

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/library"
)

func TestANewcomerIsLedThroughTheRulesIntoAnEasyDeal(t *testing.T) {
	s := launch(t, 0)
	s.stage.Resize(fyne.NewSize(360, 740))
	s.says("Easy deal\nNo. ")
	first := s.app.game.Game().Seed()
	s.press("Teach me")
	s.keys("Space Space Space")
	s.wait(time.Second)
	s.says("No new card is needed here.")
	for presses := 0; !strings.Contains(s.text(), "Play with the coach"); presses++ {
		require.Less(t, presses, 100)
		s.requireAllFits("a lesson")
		if strings.Contains(s.text(), "Show me") {
			s.press("Show me")
			s.wait(2 * time.Minute)
		} else {
			s.keys("Return")
		}
	}
	require.False(t, s.app.game.Game().Started())
	s.press("Play with the coach")
	s.says("Easy deal\nNo. ")
	require.NotEqual(t, first, s.app.game.Game().Seed())

	s = s.relaunch(Launch{})
	require.Empty(t, s.app.game.Library.Results())
	for i, l := range lesson.All() {
		require.Equal(t, i < 5, s.app.game.Library.Progress.HasLearnt(l.Name), l.Name)
	}
}

func TestTheDailyDeal(t *testing.T) {
	s := launch(t, 1)
	today := deals.DayOf(s.clock.Now())
	s.command("Calendar of daily deals")
	for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
		day, err := strconv.Atoi(b.Label())
		if err == nil {
			require.Equal(t, day <= today.Time().Day(), b.Enabled(), day)
		}
	}
	s.press("3")
	s.says("3 January\n")
	s.keys("Space")
	s.command("Challenge a friend")
	require.Contains(t, s.clipboard(), "the daily deal of 3 January 2027.")
	third, err := solitaire.ParseSeed(s.clipboard())
	require.NoError(t, err)

	s.command("New game")
	s.press("Calendar of daily deals…")
	s.keys("Return")
	require.Equal(t, deals.Daily(today), s.app.game.Game().Seed())
	marks := library.Marks(s.app.game.Library.Results(), s.app.game.Dealer.Games())
	require.Equal(t, map[solitaire.Seed]library.Mark{third: library.Tried}, marks)
}

func TestALessonShowsTheAceGoingUp(t *testing.T) {
	s := launch(t, 0)
	s.command("Lessons")
	s.press("2. Up and down")
	s.press("Show me")
	s.wait(time.Second / 2)
	s.says("Send the ace of hearts up.")
}

func TestEscapeClearsTheCursorBeforeItLeavesALesson(t *testing.T) {
	s := launch(t, 0)
	s.press("Teach me")
	s.keys("Right Escape")
	s.says("Step\n1 of")
	s.keys("Escape")
	require.True(t, s.app.frame.Modes.InGame())
}

func TestTodayIsReadWhenItIsPlayed(t *testing.T) {
	s := launch(t, 1)
	opened := deals.DayOf(s.clock.Now())
	s.command("Calendar of daily deals")
	s.wait(24 * time.Hour)
	s.press(strconv.Itoa((opened + 1).Time().Day()))
	s.command("Calendar of daily deals")
	s.press("Play today's deal")
	require.Equal(t, deals.Daily(opened+1), s.app.game.Game().Seed())
}
