package ui

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2/canvas"

	"diplomat/ui/internal/kit"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/store"
	"diplomat/ui/loop/looptest"
	"diplomat/ui/words"
)

// sitting is one run of the app, as a player meets it.
type sitting struct {
	*App
	t     testing.TB
	clock *looptest.Loop
	dir   string
	quit  func()
}

func launch(t testing.TB, seed solitaire.Seed) *sitting {
	toolkit := test.NewTempApp(t)
	toolkit.Preferences().SetString("language", "en")
	return start(t, toolkit, Launch{Seed: seed, DataDir: t.TempDir()})
}

func start(t testing.TB, toolkit fyne.App, launch Launch) *sitting {
	s := &sitting{t: t, clock: &looptest.Loop{}, dir: launch.DataDir}
	s.App = New(toolkit, s.clock, launch)
	s.quit = sync.OnceFunc(s.closeStore)
	t.Cleanup(s.quit)
	s.screen.backdrop.(*canvas.Raster).Generator(1, 1) // the first paint
	s.clock.Advance(time.Millisecond)
	return s
}

func (s *sitting) relaunch(launch Launch) *sitting {
	s.quit()
	launch.DataDir = s.dir
	return start(s.t, s.fyne, launch)
}

func (s *sitting) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		event := &fyne.KeyEvent{Name: fyne.KeyName(name)}
		if focused := s.window.Canvas().Focused(); focused != nil {
			focused.TypedKey(event)
		} else {
			s.typedKey(event.Name)
		}
	}
}

func (s *sitting) playLine(line string) { s.play(solitairetest.Moves(s.t, line)...) }

func (s *sitting) text() (all string) {
	roots := []kit.Part{s.screen.notice, s.screen.panel, s.screen.toast}
	if s.stage.HasSheet() {
		return textOf(s.stage.Top())
	}
	for _, root := range roots {
		if root != nil {
			all += textOf(root)
		}
	}
	return all
}

func textOf(root fyne.CanvasObject) (all string) {
	for _, text := range kit.Find[*kit.Text](root) {
		all += text.String() + "\n"
	}
	return all
}

func (s *sitting) press(label string) {
	for _, b := range slices.Backward(kit.Find[*kit.Button](s.stage.Top())) {
		if b.Label() == label {
			at, _ := kit.Locate(s.stage, b)
			s.stage.Pointers().Down(0, at.AddXY(9, 9))
			s.stage.Pointers().Up(0, at.AddXY(9, 9))
			return
		}
	}
	s.t.Fatalf("no button %q beside %q", label, s.text())
}

func (s *sitting) paste(text string) {
	s.fyne.Clipboard().SetContent(text)
	field := s.window.Canvas().Focused().(fyne.Shortcutable)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	s.keys("BackSpace")
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: s.fyne.Clipboard()})
}

func (s *sitting) enterSeed(text string) {
	s.stage.Close()
	s.showSeed()
	s.paste(text)
	s.keys("Return")
}

func TestSeedDialog(t *testing.T) {
	s := launch(t, 1)
	require.False(t, s.stage.HasSheet(), "nothing stands before the first move")
	s.keys("Space")
	for text, cause := range map[string]string{"": "empty", "0": "not 0", "-5": "negative", "12.5": "decimals", "abc": "letters", "1234567890": "too many digits"} {
		s.enterSeed(text)
		require.Contains(t, s.text(), cause)
	}
	s.paste("7 777")
	require.Contains(t, s.text(), "same deal", "the complaint goes with its cause")
	s.press("Copy")
	require.Equal(t, "7777", s.fyne.Clipboard().Content())
	s.showSeed()
	s.press("Copy")
	require.Equal(t, "1", s.fyne.Clipboard().Content())
	s.paste(strings.Repeat("1", 1<<20))
	require.Contains(t, s.text(), "The field takes 500 characters")
	s.keys("Escape")
	require.False(t, s.stage.HasSheet())

	s.enterSeed("Seed: 123.456.789\n")
	s.press("Keep playing")
	require.Equal(t, 1, s.game.Position().Moves())
	s.enterSeed("123 456 789")
	s.keys("Return")
	require.Equal(t, "123 456 789", s.status.seed.Value.String())
}

func TestClock(t *testing.T) {
	s := launch(t, 1)
	reads := func(wait time.Duration) string {
		s.clock.Advance(wait)
		return s.status.clock.Caption.String() + " " + s.status.clock.Value.String()
	}
	require.Equal(t, "Time 0:00", reads(3*time.Second))
	s.keys("Space")
	require.Equal(t, "Time 0:03", reads(3*time.Second))
	s.press("Time")
	require.Equal(t, "Paused 0:03", reads(3*time.Second))
	require.True(t, s.clock.Idle(), "nothing ticks while the clock is stopped")
	s.keys("Space")
	s.leftForeground()
	require.Equal(t, "Paused 0:03", reads(time.Hour))
	s.enteredForeground()
	s.keys("F1")
	require.Equal(t, "Paused 0:03", reads(time.Minute), "behind a sheet")
	s.keys("Escape")
	require.Equal(t, "Time 0:05", reads(2*time.Second))
}

func TestAKillWhileThinkingCostsUnderAQuarterSecond(t *testing.T) {
	s := launch(t, 1)
	s.keys("Space")
	s.clock.Advance(3900 * time.Millisecond)
	require.NoError(t, s.store.Flush())
	asKilled := t.TempDir()
	require.NoError(t, os.CopyFS(asKilled, os.DirFS(s.dir)))
	resumed := start(t, s.fyne, Launch{DataDir: asKilled})
	require.InDelta(t, 3.9, resumed.game.Clock().Elapsed().Seconds(), 0.25)
}

func TestOnlyTheFirstLaunchPointsToTheRules(t *testing.T) {
	s := launch(t, 1)
	require.Contains(t, s.text(), "How to play")
	require.Empty(t, s.relaunch(Launch{}).text())
}

func TestTheWinIsShownAndCountsOnce(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	s := launch(t, win.Seed)
	s.playLine(win.Line)
	require.Len(t, s.store.Results(), 1, "quitting during the finish would be a win")
	s.clock.Advance(time.Minute)
	require.Contains(t, s.text(), s.words.Count("count.single_moves", win.State.SingleMoves))
	require.Equal(t, s.words.Number(win.State.Moves), s.status.moves.Value.String())

	s.askRestart()
	s.playLine(win.Line)
	s = s.relaunch(Launch{})
	require.False(t, s.game.Started())
	results := s.store.Results()
	require.Len(t, results, 2)
	require.True(t, results[1].Won && results[1].Aids.Has(play.Repeat) && !results[0].Aids.Has(play.Repeat))
}

func TestQuittingIsNoLossAndLeavingIs(t *testing.T) {
	s := launch(t, 1)
	s.keys("Space Space")
	s.undo()
	s.clock.Advance(7 * time.Second)
	s = s.relaunch(Launch{Seed: 2})
	require.Contains(t, s.text(), "counts as a loss")
	s.keys("Escape")
	require.Empty(t, s.store.Results())
	require.Equal(t, "Paused 0:07", s.status.clock.Caption.String()+" "+s.status.clock.Value.String())
	s.redo()
	require.Equal(t, 2, s.game.Position().Moves())

	s.askRestart()
	s.keys("Return")
	s.askRestart() // no move was made, so it neither asks nor counts
	require.False(t, s.stage.HasSheet())
	require.Equal(t, store.Summary{Played: 1}, store.Summarize(s.store.Results()))
}

func TestAnUnreadableGameFallsBackToTheLastSeed(t *testing.T) {
	s := launch(t, 77)
	s.quit()
	require.NoError(t, os.WriteFile(filepath.Join(s.dir, "current.diplomat"), nil, 0o600))
	s = s.relaunch(Launch{})
	require.Equal(t, solitaire.Seed(77), s.game.Seed())
	require.Contains(t, s.text(), "damaged")
	require.Empty(t, s.relaunch(Launch{}).text())
}

func TestNotSavedShowsWhileItIsTrue(t *testing.T) {
	s := launch(t, 1)
	require.NoError(t, s.store.Flush())
	obstacle := filepath.Join(s.dir, "current.diplomat.tmp")
	require.NoError(t, os.Mkdir(obstacle, 0o700))
	s.keys("Space")
	require.Error(t, s.store.Flush())
	s.clock.Advance(time.Second)
	require.Contains(t, s.text(), "Not saved")
	require.NoError(t, os.Remove(obstacle))
	require.NoError(t, s.store.Flush())
	s.clock.Advance(time.Second)
	require.Empty(t, s.text())
}

func TestOpenedFiles(t *testing.T) {
	win := solitairetest.Wins(t)[0].Record(t)
	last := win.Moves[len(win.Moves)-1]
	win.Moves = win.Moves[:len(win.Moves)-1]
	s, file := launch(t, 1), filepath.Join(t.TempDir(), "a.diplomat")
	for text, want := range map[string]string{"hello": "not a Diplomat game", "diplomat 1\nseed 1\nw-r7": "Line 3 of the file has a fault. w-r7: Only a 7 goes on an 8."} {
		require.NoError(t, os.WriteFile(file, []byte(text), 0o600))
		s = s.relaunch(Launch{File: file})
		require.Contains(t, s.text(), want)
	}
	require.NoError(t, os.WriteFile(file, []byte(win.String()), 0o600))
	s = s.relaunch(Launch{File: file}).relaunch(Launch{})
	s.play(last)
	require.True(t, s.game.Position().Won())
	require.Empty(t, s.store.Results())
	s.copyChallenge()
	require.NotContains(t, s.fyne.Clipboard().Content(), "I won")

	s.deal(5)
	s.keys("Space")
	s = s.relaunch(Launch{File: filepath.Join(s.dir, "current.diplomat")})
	require.True(t, !s.stage.HasSheet() && !s.game.Practice(), "the game on the table stays the player's own")
}

func TestAChallengeCanBePastedInAnyLanguage(t *testing.T) {
	s := launch(t, 987654321)
	s.keys("Space")
	for _, language := range words.Languages() {
		s.words = words.In(language)
		s.copyChallenge()
		seed, err := solitaire.ParseSeed(s.fyne.Clipboard().Content())
		require.NoError(t, err)
		require.Equal(t, s.game.Seed(), seed)
	}
}

func TestSettingsApplyAtOnceAndAreRemembered(t *testing.T) {
	s := launch(t, 1)
	s.showSettings()
	for _, label := range []string{"Large numbers and letters", "Hide the clock and counters", "Off", "Dansk"} {
		s.press(label)
	}
	require.Contains(t, s.text(), "Indstillinger")
	require.Len(t, s.status.readouts.Children, 1)
	require.Equal(t, settings{largeIndex: true, hideCounters: true, language: "da"}, s.relaunch(Launch{}).settings)
}

func TestStatisticsReplayAndReset(t *testing.T) {
	s := launch(t, 41)
	s.keys("Space")
	s.deal(42)
	s.showStatistics(historyTab)
	s.press("Play")
	require.Equal(t, solitaire.Seed(41), s.game.Seed())
	s.askReset()
	s.keys("Return")
	require.Len(t, s.store.Results(), 1, "Enter cancels")
	s.askReset()
	s.press("Reset")
	s.clock.Advance(time.Second)
	require.Empty(t, s.store.Results())
}

func TestEveryDialogFitsAPhoneAndObeysBack(t *testing.T) {
	for _, language := range words.Languages() {
		s := launch(t, 1)
		s.words = words.In(language)
		s.window.Resize(fyne.NewSize(390, 844))
		s.keys("Space")
		s.deal(2)
		s.keys("Space")
		for _, show := range []func(){
			s.showSeed, s.showSettings, s.showAbout, s.showAllCommands, s.askNewGame, s.askRestart, s.askReset,
			func() { s.showHelp(0) }, func() { s.showStatistics(overviewTab) }, func() { s.showStatistics(historyTab) },
		} {
			show()
			for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
				require.GreaterOrEqual(t, min(b.Size().Width, b.Size().Height), float32(kit.TouchSize), b.Label())
			}
			s.keys(string(mobile.KeyBack))
			require.False(t, s.stage.HasSheet())
		}
	}
}

func BenchmarkStatisticsOf100000Games(b *testing.B) {
	s := launch(b, 1)
	for range 100_000 {
		g := play.New(solitaire.RandomSeed(), time.Now)
		require.NoError(b, g.Play(solitaire.Draw()))
		s.store.Conclude(g)
	}
	require.NoError(b, s.store.Flush())
	for b.Loop() {
		s.showStatistics(overviewTab)
		s.showStatistics(historyTab)
	}
}
