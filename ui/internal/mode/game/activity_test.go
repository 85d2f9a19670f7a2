package game

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
)

func TestTheClockRunsOnlyWhileThePlayerCanPlay(t *testing.T) {
	r := launch(t, 1)
	require.Zero(t, r.clockAfter(time.Second))
	r.playLine("draw")
	require.Equal(t, 1.0, r.clockAfter(time.Second))
	r.Clock.Hold(BehindSheet)
	r.Clock.Hold(InBackground)
	r.Clock.Release(BehindSheet)
	require.Equal(t, 1.0, r.clockAfter(time.Second))
	require.True(t, r.time.Idle(), "nothing ticks while the clock is stopped")
	r.Clock.Release(InBackground)
	require.Equal(t, 2.0, r.clockAfter(time.Second))

	r.Clock.TogglePause()
	r.Clock.Hold(BehindSheet)
	r.Clock.Release(BehindSheet)
	require.Equal(t, 2.0, r.clockAfter(time.Second), "a pause outlasts a sheet")
	require.Equal(t, 2.0, r.relaunch(0).clockAfter(time.Second), "a launch starts paused")
}

func TestTheClockStandsAtADeadEnd(t *testing.T) {
	loss := aDeadEnd(t)
	r := launch(t, loss.Seed)
	r.playLine(loss.Line)
	require.Less(t, r.clockAfter(time.Minute), 0.1)
	require.True(t, r.DeadEnd())
	r.do(mode.Undo)
	require.Greater(t, r.clockAfter(time.Second), 0.9)
	require.False(t, r.DeadEnd())
}

func TestAKillWhileThinkingCostsUnderAQuarterSecond(t *testing.T) {
	r := launch(t, 1)
	r.playLine("draw")
	r.time.Advance(3900 * time.Millisecond)
	require.NoError(t, r.Library.Flush())
	asKilled := t.TempDir()
	require.NoError(t, os.CopyFS(asKilled, os.DirFS(r.dir)))
	require.InDelta(t, 3.9, start(t, asKilled, Launch{}).clockAfter(0), 0.25)
}

func TestAMoveEndsThinking(t *testing.T) {
	r := launch(t, 1)
	release := r.time.Hold()
	r.AskIfWinnable()
	r.time.Advance(time.Second)
	topic, progress := r.Adviser.SlowThought()
	require.Equal(t, mode.WhetherWinnable, topic)
	require.Positive(t, progress)
	r.playLine("draw")
	release()
	r.time.Advance(time.Second)
	require.False(t, r.Adviser.IsBusy())
	require.Empty(t, r.news)

	r.AskIfWinnable()
	r.time.Advance(time.Second)
	require.Equal(t, []mode.News{mode.CanBeWon}, r.news)
	require.True(t, r.relaunch(0).game.Aids().Has(play.Hint))
}

func TestCancellingThinkingEndsWatching(t *testing.T) {
	r := launch(t, 6)
	release := r.time.Hold()
	r.do(mode.Watch)
	r.time.Advance(time.Second)
	r.Cancel()
	release()
	r.time.Advance(time.Minute)
	require.Zero(t, r.moves())
}

func TestSwitchingEndsWatching(t *testing.T) {
	r := launch(t, 6)
	r.playLine("draw")
	other := r.beside(7)
	other.playLine("draw")
	other.quit()
	r = r.relaunch(6)
	r.do(mode.Watch)
	r.time.Advance(10 * time.Second)
	require.Greater(t, r.moves(), 1)
	r.continueOther()
	r.time.Advance(time.Minute)
	require.EqualValues(t, 7, r.game.Seed())
	require.Equal(t, 1, r.moves())
	require.Zero(t, r.game.Aids())
}

func TestTheCoachPlaysToAWinThatSetsNoRecord(t *testing.T) {
	r := launch(t, 6)
	r.do(mode.Watch)
	r.time.Advance(time.Hour)
	oneWin := store.Summary{Played: 1, Won: 1, Streak: 1, BestStreak: 1}
	require.Equal(t, oneWin, store.Summarize(r.Library.Results()))
	require.Empty(t, library.WithoutHelp(r.Library.Results()))
	require.True(t, !r.Adviser.IsBusy() && r.time.Idle())
}

func TestHintAndEnterPlayTheCoachsGameHoweverFastTheyCome(t *testing.T) {
	want := new(steps.Guide).Play(6)
	r := launch(t, 6)
	for i := range want.Moves {
		r.do(mode.Hint)
		if i%2 == 0 {
			r.do(mode.Hint)
		} else {
			r.Adviser.PlayHint()
		}
		if i%7 == 0 {
			r.time.Advance(40 * time.Millisecond)
		}
	}
	r.time.Advance(time.Minute)
	require.Equal(t, want.Moves, r.game.Record().Moves)
}

func TestAShowCanBePausedSteppedAndSpedUp(t *testing.T) {
	r := launch(t, 6)
	r.do(mode.Watch)
	r.time.Advance(2 * time.Second)
	require.True(t, r.Pointer() != nil && r.moves() == 0, "there is time to read")
	r.Show().TogglePause()
	r.time.Advance(time.Minute)
	r.Show().Step()
	require.Less(t, r.clockAfter(time.Minute), 0.1)
	require.True(t, r.Pointer() != nil && r.moves() == 1)
	r.Show().NextPace()
	r.Show().TogglePause()
	r.time.Advance(10 * time.Second)
	require.Equal(t, 9, r.moves())
	r.Touch()
	require.True(t, r.Show() == nil && r.Pointer() == nil)
}

func TestQuickStepsAreAllMade(t *testing.T) {
	r := launch(t, 6)
	r.do(mode.Watch)
	for range 10 {
		r.Show().Step()
		r.Show().Step()
		r.time.Advance(100 * time.Millisecond)
	}
	r.time.Advance(time.Minute)
	require.Equal(t, 20, r.moves())
}
