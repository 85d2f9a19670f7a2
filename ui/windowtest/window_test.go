//go:build linux && window

package windowtest

import (
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
)

func TestAWholeGameInTheRealWindow(t *testing.T) {
	t.Parallel()
	for _, way := range []struct {
		name   string
		driver driver
		act    actor
	}{
		{"mouse", desktop, byTapsAndDrags},
		{"keyboard", desktop, byKeys},
		{"touch", tablet, byTaps},
	} {
		t.Run(way.name, func(t *testing.T) {
			d := onOneDriver(t, way.driver)
			win := solitairetest.Wins(t)[0]
			d.play(win.Seed)
			script, _ := d.script(win.Record(t), way.act)
			d.xdotool(script) // It comes in one burst, far faster than the cards move.

			d.await("the win", func() bool { return d.saved().Won() })
			require.Equal(t, win.State, d.saved().State())
			result := fmt.Sprintf(` won \S+ %d %d `, win.State.Moves, win.State.SingleMoves)
			require.Regexp(t, result, readFile(t, filepath.Join(d.data, "results.txt")))
			d.awaitMessage("win.title")
		})
	}
}

// Fyne empties its preferences file to write it, so each needless write could lose the settings.
func TestPlayingAndQuittingLeaveThePreferencesAlone(t *testing.T) {
	d := onOneDriver(t, desktop)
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

	path := d.preferencesFile()
	require.JSONEq(t, `{"lastSeed": 1}`, readFile(t, path))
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
		d.awaitMessage("notice.settings_damaged")
	})
}
