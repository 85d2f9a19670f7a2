package ui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/solver"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/loop/looptest"
)

// sitting is one run of the app, as a player meets it.
type sitting struct {
	app   *App
	t     testing.TB
	stage *kit.Stage
	clock *looptest.Loop
	dir   string
	quit  func()
}

func launch(t testing.TB, seed solitaire.Seed) *sitting {
	toolkit := test.NewTempApp(t)
	toolkit.Preferences().SetString("language", "en")
	s := start(t, toolkit, Launch{Seed: seed, DataDir: t.TempDir()})
	if seed == 0 {
		s.keys("Escape") // This answers the question of a first launch.
	}
	return s
}

func start(t testing.TB, toolkit fyne.App, launch Launch) *sitting {
	s := &sitting{t: t, clock: &looptest.Loop{}, dir: launch.DataDir}
	launch.preferenceFiles = device.PreferenceFiles(filepath.Join(launch.DataDir, "preferences"))
	s.app = newApp(toolkit, s.clock, launch)
	s.stage = s.app.frame.Stage
	s.quit = sync.OnceFunc(s.app.close)
	t.Cleanup(s.quit)
	kit.Find[*canvas.Raster](s.stage)[0].Generator(1, 1) // The test driver never paints.
	s.wait(100 * time.Millisecond)
	return s
}

func (s *sitting) relaunch(launch Launch) *sitting {
	s.quit()
	s.app.window.Close()
	launch.DataDir = s.dir
	return start(s.t, s.app.fyne, launch)
}

// afterLine is a sitting that resumed a saved game one move short of a line's end, and made that move.
func afterLine(t testing.TB, v solitairetest.Vector) *sitting {
	s := launch(t, 1)
	s.quit()
	record := v.Record(t)
	last := len(record.Moves) - 1
	record.Redo = record.Moves[last:]
	record.Moves = record.Moves[:last]
	record.Notes = map[string]string{
		"game": "1", "clock": "3m51s", "aids": "none", "practice": "false", "length": fmt.Sprint(last + 1),
	}
	require.NoError(t, os.WriteFile(filepath.Join(s.dir, "current.diplomat"), []byte(record.String()), 0o600))
	s = s.relaunch(Launch{})
	s.command("Redo")
	s.wait(5 * time.Second)
	return s
}

func aDeadEnd(t *testing.T) solitairetest.Vector {
	loss := solitairetest.Vector{Seed: 2, Line: strings.Repeat("draw ", 71)}
	for !solver.DeadEnd(t.Context(), loss.Position(t).View()) {
		loss.Seed++
	}
	return loss
}

func (s *sitting) wait(d time.Duration) { s.clock.Advance(d) }

func (s *sitting) keys(names string) {
	for name := range strings.FieldsSeq(names) {
		event := &fyne.KeyEvent{Name: fyne.KeyName(name)}
		c := s.app.window.Canvas()
		if c.Focused() != nil {
			c.Focused().TypedKey(event)
		} else {
			c.OnTypedKey()(event)
		}
		s.awaitTutor()
	}
}

// command chooses from the menu bar.
func (s *sitting) command(label string) {
	s.t.Helper()
	for _, menu := range s.app.window.MainMenu().Items {
		for _, item := range menu.Items {
			if strings.HasPrefix(item.Label, label) && !item.Disabled {
				item.Action()
				return
			}
		}
	}
	s.t.Fatalf("no command %q", label)
}

// text is all that the sheet, or else the screen, says.
func (s *sitting) text() (all string) {
	for _, text := range kit.Find[*kit.Text](s.stage.Top()) {
		all += text.String() + "\n"
	}
	return all
}

func (s *sitting) says(text string) {
	s.t.Helper()
	require.Contains(s.t, s.text(), text)
}

// press taps a button, after scrolling to it.
func (s *sitting) press(label string) {
	s.t.Helper()
	buttons := kit.Find[*kit.Button](s.stage.Top())
	buttons = slices.DeleteFunc(buttons, func(b *kit.Button) bool { return !b.Enabled() })
	for i, b := range slices.Backward(buttons) {
		if b.Label() != label {
			continue
		}
		for range i + 1 {
			s.stage.StepFocus(1)
		}
		if s.stage.AwaitsEcho(b) { // No time passes here, so a tap would count as the rest of a double tap.
			s.keys("Space")
			s.stage.TypedKey(fyne.KeyUnknown) // This takes the ring off the board's buttons.
			return
		}
		at, _ := kit.Locate(s.stage, b)
		s.tap(at.AddXY(9, 9))
		return
	}
	s.t.Fatalf("no button %q beside %q", label, s.text())
}

func (s *sitting) tap(at fyne.Position) {
	s.stage.Pointers().Down(0, at)
	s.stage.Pointers().Up(0, at)
}

func (s *sitting) paste(text string) {
	s.app.fyne.Clipboard().SetContent(text)
	field := s.app.window.Canvas().Focused().(fyne.Shortcutable)
	field.TypedShortcut(&fyne.ShortcutSelectAll{})
	s.keys("BackSpace")
	field.TypedShortcut(&fyne.ShortcutPaste{Clipboard: s.app.fyne.Clipboard()})
}

func (s *sitting) enterSeed(text string) {
	s.keys("Escape")
	s.command("Seed")
	s.paste(text)
	s.keys("Return")
}

func (s *sitting) clipboard() string { return s.app.fyne.Clipboard().Content() }

func (s *sitting) awaitTutor() {
	s.clock.Await(patience, func() bool { return !s.app.game.IsJudging() })
}
