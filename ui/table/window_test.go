//go:build linux && window

package table

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

func TestAWholeGameInTheRealWindow(t *testing.T) {
	for name, c := range map[string]struct {
		driver driver
		act    actor
	}{"mouse": {desktopDriver, byTapsAndDrags}, "keyboard": {desktopDriver, byKeys}, "touch": {mobileDriver, byTaps}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			win, d := solitairetest.Wins(t)[0], newDesk(t, c.driver)
			d.play(win.Seed)
			v := d.findTable()

			p, script := solitaire.Deal(win.Seed), ""
			for _, m := range win.Record(t).Moves {
				script += c.act(p, m, &v)
				p, _ = p.Play(m)
			}
			d.xdotool(script) // in one burst, far faster than the cards move

			d.await("the win", func() bool { return d.saved().Won() })
			require.Equal(t, win.State, d.saved().State())
			results, err := os.ReadFile(filepath.Join(d.data, "results.txt"))
			require.NoError(t, err)
			require.Regexp(t, fmt.Sprintf(` won \S+ %d %d `, win.State.Moves, win.State.SingleMoves), string(results))
			d.awaitText("You won")
		})
	}
}

// Fyne empties its preferences file to write it, so each needless write could lose the settings.
func TestPlayingAndQuittingLeaveThePreferencesAlone(t *testing.T) {
	d := newDesk(t, desktopDriver)
	d.data = ""
	drawAndQuit := func(p *program) {
		moves := d.saved().Moves()
		for range 3 {
			d.xdotool("key space")
			moves++
			d.await("the saved draw", func() bool { return d.saved().Moves() == moves })
		}
		p.stop(syscall.SIGTERM)
		require.True(t, p.ProcessState.Success())
	}
	drawAndQuit(d.play(1))

	path := filepath.Join(d.config, "preferences.json")
	preferences, err := os.ReadFile(path)
	require.NoError(t, err)
	require.JSONEq(t, `{"lastSeed": 1, "windowSize": [1024, 720]}`, string(preferences))
	longAgo := time.Unix(1e9, 0)
	require.NoError(t, os.Chtimes(path, longAgo, longAgo))
	drawAndQuit(d.play(1))
	info, err := os.Stat(path)
	require.NoError(t, err)
	require.Equal(t, longAgo.Unix(), info.ModTime().Unix())
}

func TestDamagedPreferencesGetAMessage(t *testing.T) {
	onBothDrivers(t, func(_ *testing.T, d *desk) {
		d.prefer(`{"windowSize":[800,"600"]}`)
		d.play(1)
		d.awaitText("Some settings could not be read")
	})
}

// A tap that landed even a few pixels high or low would miss the button at one of its edges.
func TestATapLandsWhereTheFingerIs(t *testing.T) {
	t.Parallel()
	d := newDesk(t, mobileDriver)
	d.play(1)
	d.findTable()
	for _, atTop := range []bool{true, false} {
		d.press("Menu")
		d.pointAtButton("Close")
		buttons := d.look().Buttons
		button := buttons[slices.IndexFunc(buttons, func(b seenButton) bool { return b.Label == "Close" })].Area
		y := button.Max.Y - 3
		if atTop {
			y = button.Min.Y + 3
		}
		d.xdotool(fmt.Sprint("mousemove ", (button.Min.X+button.Max.X)/2, " ", y, tap))
		d.await("the menu to close", func() bool { return !d.look().Sheet })
	}
}

func TestAShakyClickChoosesFromTheMenuBar(t *testing.T) {
	d := newDesk(t, desktopDriver)
	d.play(1)
	d.await("the menu bar", func() bool { return d.look().Menus != nil })
	card := d.pixel(60, 300)
	d.xdotool("mousemove 30 14" + tap)
	d.await("the menu", func() bool { return d.pixel(60, 300) != card })
	d.xdotool("sleep 0.1 mousemove 60 44 sleep 0.1 mousedown 1 sleep 0.1 mousemove 63 50 sleep 0.1 mouseup 1") // Fyne reads the pointer once a frame
	d.awaitText("Every graded deal")
}

func TestAFieldThatAClickOpensTakesKeys(t *testing.T) {
	d := newDesk(t, desktopDriver)
	d.play(1)
	d.press("Seed")
	d.awaitText("A seed gives everyone")
	d.await("the keyboard in the field", func() bool { return d.look().Typing })
	d.xdotool("key 7 Return")
	d.await("the new deal", func() bool { return d.savedRecord().Seed == 7 })
}

func TestWithSteadyTapsABounceLeavesAMenuOpen(t *testing.T) {
	d := newDesk(t, desktopDriver)
	d.prefer(`{"steadyTaps": true}`)
	d.play(1)
	d.await("the menu bar", func() bool { return d.look().Menus != nil })
	card := d.pixel(60, 300)
	d.xdotool("mousemove 30 14 sleep 0.1 click --repeat 2 --delay 1 1")
	d.await("the menu", func() bool { return d.pixel(60, 300) != card })
	d.xdotool("mousemove 60 44 sleep 0.1 click 1")
	d.awaitText("Every graded deal")
}
