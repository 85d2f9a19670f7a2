package ui

import (
	"bytes"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

// The tests of this file run the app's background work on other goroutines, as the real loop does, and turn to
// something else while it goes on. "make race" picks them by the words InMidWork in their names.

// patience is how long background work may take under the race detector on a busy machine.
const patience = 2 * time.Minute

// goConcurrent makes all later background work run on goroutines of its own.
func (s *sitting) goConcurrent() {
	s.clock.Concurrent = true
	s.t.Cleanup(s.awaitRest)
}

func (s *sitting) await(what string, holds func() bool) {
	s.t.Helper()
	require.True(s.t, s.clock.Await(patience, holds), "waited in vain for %s beside %q", what, s.text())
}

// awaitRest waits until all background work has ended.
func (s *sitting) awaitRest() {
	s.t.Helper()
	s.await("the end of all work", func() bool { return !s.clock.Working() })
}

// run does a command that must be enabled.
func (s *sitting) run(c mode.Command) {
	s.t.Helper()
	require.True(s.t, s.app.frame.Commands.Run(c), "command %d is not enabled", c)
}

// leaveInMidWork leaves the present mode, and checks that its work ends without touching the game.
func (s *sitting) leaveInMidWork() {
	s.t.Helper()
	require.True(s.t, s.clock.Working(), "there is no work to interrupt")
	s.run(mode.Leave)
	s.awaitRest()
	require.True(s.t, s.app.frame.Modes.InGame())
}

// rounds is how often a test repeats its interruptions, which fall differently each time.
func rounds() int { return solitairetest.Repeats(1, 2, 20) }

func TestHintsAndShowsAreInterruptedInMidWork(t *testing.T) {
	s := launch(t, 6)
	s.goConcurrent()
	for range rounds() {
		s.run(mode.Hint)
		s.keys("Space")
		s.run(mode.Hint)
		s.await("a hint", func() bool { return s.app.game.Pointer() != nil })
		require.True(t, s.position().Allows(s.app.game.Pointer().Move), "the hint is for the latest position")

		moves := s.position().Moves()
		s.run(mode.Watch)
		s.await("a move by the coach", func() bool { return s.position().Moves() > moves })
		s.run(mode.Cancel)

		s.run(mode.AskIfWinnable)
		s.press("Check")
		before := s.position()
		s.app.sheets.course.Begin()
		s.run(mode.Leave)
		s.awaitRest()
		require.Equal(t, before, s.position())
	}
}

func TestTheTutorWarnsWithAHintInMidWork(t *testing.T) {
	lost := modetest.LostGame(t)
	s := launch(t, lost.Seed)
	s.playLine(lost.Moves[:57]...)
	before := s.position()
	s.goConcurrent()
	s.app.game.Tutor.Set(true)
	for range rounds() {
		s.run(mode.Hint)
		require.True(t, s.clock.Working())
		s.keys("Space Space")
		s.awaitRest()
		require.Equal(t, 56, s.app.game.Tutor.Warning().Slip.Move)
		require.Nil(t, s.app.game.Pointer(), "the warning has ended the hint")
		require.Equal(t, before, s.position())
		s.press("Play on")
		s.run(mode.Undo)
	}
}

func TestAReviewIsLeftInMidWork(t *testing.T) {
	lost := modetest.LostGame(t)
	s := launch(t, lost.Seed)
	s.playLine(lost.Moves[:6]...)
	s.goConcurrent()
	for range rounds() {
		s.run(mode.Review)
		s.keys("Home Right End")
		s.leaveInMidWork()
	}
	s.run(mode.Review)
	s.await("the whole analysis", func() bool {
		s.keys("Home End")
		return !s.clock.Working()
	})
	require.NotNil(t, s.app.game.Library.Cache.Known(s.app.game.Game().ID(), lost.Moves[:6]).Turns)
}

func TestASearchWithTheHiddenCardsIsLeftInMidWork(t *testing.T) {
	s, _ := withHistory(t)
	s.goConcurrent()
	s.reviewFromHistory()
	s.press(s.app.frame.Get("review.peek"))
	s.leaveInMidWork()
}

func TestDrillsAreLeftInMidWork(t *testing.T) {
	s, _ := withHistory(t)
	s.run(mode.Pause)
	s.goConcurrent()
	for range rounds() {
		s.run(mode.Practise)
		s.leaveInMidWork()
	}
	require.Equal(t, 1, s.position().Moves())
}

func TestALessonIsLeftInMidWork(t *testing.T) {
	s := launch(t, 1)
	s.goConcurrent()
	for range rounds() {
		s.app.sheets.course.Begin()
		s.keys("Space")
		s.run(mode.Leave)

		s.app.sheets.course.Begin()
		start := s.position()
		s.press("Show me")
		s.await("a move of the answer", func() bool { return s.position() != start })
		s.run(mode.Leave)
		s.awaitRest()
	}
	require.Equal(t, solitaire.Deal(1), s.position())
}

func TestPlayGoesOnWithABackupInMidWork(t *testing.T) {
	s, _ := withHistory(t)
	s.goConcurrent()
	shelf := s.app.game.Library
	jobs := s.app.sheets.sharing.Jobs
	succeeded := func(err error) { require.NoError(t, err) }
	playMeanwhile := func() {
		s.await("the file", func() bool {
			s.app.game.Play(solitaire.Draw())
			s.run(mode.Undo)
			return !s.clock.Working()
		})
	}
	for range rounds() {
		var backup bytes.Buffer
		jobs.Run(func(job device.Job) error { return shelf.BackUp(job, &backup, nil, job.Report) }, succeeded)
		s.run(mode.Practise)
		s.leaveInMidWork()

		shelf.Reset(succeeded)
		playMeanwhile()
		require.Empty(t, shelf.Results())

		jobs.Run(func(job device.Job) error {
			_, err := shelf.Restore(job, &backup, job.Report)
			return err
		}, succeeded)
		playMeanwhile()
		require.Len(t, shelf.Results(), 1)
	}
}
