package ui

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/kit"
)

// duringARestore has a restore under way, which ends only after release is called.
func duringARestore(t *testing.T) (s *sitting, release func()) {
	s = afterLine(t, solitairetest.Wins(t)[0])
	s.command("Statistics")
	for _, label := range []string{"Backup", "Reset…", "Reset"} {
		s.press(label)
	}
	s.wait(time.Second)
	release = s.clock.Hold()
	s.press("Undo")
	return s, release
}

func TestOneFileJobRunsAtATimeAndShowsItsProgress(t *testing.T) {
	s, release := duringARestore(t)
	s.command("Back up")
	s.says("The file is being worked on")
	require.Len(t, kit.Find[*kit.Progress](s.stage.Top()), 1)
	require.Nil(t, s.app.window.Canvas().Overlays().Top(), "no file dialog opens")
	release()
	s.wait(time.Second)
	s.says("1 result was added.")
}

func TestQuittingDuringARestoreAsks(t *testing.T) {
	s, release := duringARestore(t)
	closed := false
	s.app.window.SetOnClosed(func() { closed = true })
	s.command("Quit")
	s.press("Let it finish")
	s.says("The file is being worked on")
	s.command("Quit")
	s.press("Stop and quit")
	require.False(t, closed, "the job must clear up first")
	release()
	s.wait(time.Second)
	require.True(t, closed)
	require.Empty(t, s.app.game.Library.Results())
}

func TestAQuitThatIsLeftUnansweredFollowsTheJob(t *testing.T) {
	s, release := duringARestore(t)
	closed := false
	s.app.window.SetOnClosed(func() { closed = true })
	s.command("Quit")
	release()
	s.wait(time.Second)
	require.True(t, closed)
	require.Len(t, s.app.game.Library.Results(), 1)
}
