//go:build linux && window

package table

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

// actor turns a move into xdotool commands.
type actor func(p solitaire.Position, m solitaire.Move, at func(solitaire.Pile, int) string) string

func byTaps(_ solitaire.Position, m solitaire.Move, at func(solitaire.Pile, int) string) string {
	const tap = " mousedown 1 mouseup 1 "
	if m == solitaire.Draw() {
		return at(m.From, 1) + tap
	}
	return at(m.From, m.Count) + tap + at(m.To, 1) + tap
}

func byTapsAndDrags(p solitaire.Position, m solitaire.Move, at func(solitaire.Pile, int) string) string {
	if p.Moves()%3 > 0 {
		return byTaps(p, m, at)
	}
	return at(m.From, m.Count) + " mousedown 1 mousemove 500 400 " + at(m.To, 1) + " mouseup 1 "
}

// byKeys goes to foundations by the cursor, since the line says which of a suit's two it means.
func byKeys(p solitaire.Position, m solitaire.Move, _ func(solitaire.Pile, int) string) string {
	keys, column := strings.TrimPrefix(m.From.String(), "r")+" ", min(int(m.From), solitaire.NumRows)
	switch {
	case m == solitaire.Draw():
		return "key space "
	case m.From.IsFoundation():
		keys = fmt.Sprint(m.From.Index()+1, " Escape Up Up Return ")
	case m.From.IsRow() && (m.To.IsFoundation() || p.Len(m.To) == 0):
		keys += strings.Repeat("Down ", p.Available(m.From)) + strings.Repeat("Up ", m.Count-1)
	}
	switch {
	case m.To.IsRow():
		keys += fmt.Sprint(m.To.Index() + 1)
	case p.MoveUp(m.From, m.Count) == m:
		keys += "f"
	default:
		keys += "Right Up " + strings.Repeat("Right ", (m.To.Index()-column+8)%9) + "Return"
	}
	return "key " + keys + " "
}

func TestAWholeGameInTheRealWindow(t *testing.T) {
	for name, c := range map[string]struct {
		tags  string
		scale float32
		act   actor
	}{"mouse": {"", 1, byTapsAndDrags}, "keyboard": {"", 1, byKeys}, "touch": {"mobile", 1.4, byTaps}} {
		t.Run(name, func(t *testing.T) {
			win, d := solitairetest.Wins(t)[0], newDesk(t)
			d.play(build(t, "diplomat", c.tags), win.Seed)
			at := d.locator(c.scale)

			p, script := solitaire.Deal(win.Seed), ""
			for _, m := range win.Record(t).Moves {
				script += c.act(p, m, func(pile solitaire.Pile, count int) string { return at(p, pile, count) })
				p, _ = p.Play(m)
			}
			d.xdotool(script) // in one burst, far faster than the cards move

			d.await("the win", func() bool { return d.saved().Won() })
			require.Equal(t, win.State, d.saved().State())
			results, err := os.ReadFile(filepath.Join(d.data, "results.txt"))
			require.NoError(t, err)
			require.Regexp(t, fmt.Sprintf(` won \S+ %d %d `, win.State.Moves, win.State.SingleMoves), string(results))
			d.await("the win panel", d.showsBrassButton)
		})
	}
}

// Fyne empties its preferences file to write it, so each needless write could lose the settings.
func TestPlayingAndQuittingLeaveThePreferencesAlone(t *testing.T) {
	d, binary := newDesk(t), build(t, "diplomat", "")
	d.data = ""
	drawAndQuit := func(program *exec.Cmd) {
		moves := d.saved().Moves()
		for range 3 {
			d.xdotool("key space")
			moves++
			d.await("the saved draw", func() bool { return d.saved().Moves() == moves })
		}
		require.NoError(t, program.Process.Signal(syscall.SIGTERM))
		require.NoError(t, program.Wait())
	}
	drawAndQuit(d.play(binary, 1))

	path := filepath.Join(d.config, "preferences.json")
	preferences, err := os.ReadFile(path)
	require.NoError(t, err)
	require.JSONEq(t, `{"lastSeed": 1, "windowSize": [1024, 720]}`, string(preferences))
	longAgo := time.Unix(1e9, 0)
	require.NoError(t, os.Chtimes(path, longAgo, longAgo))
	drawAndQuit(d.play(binary, 1))
	info, err := os.Stat(path)
	require.NoError(t, err)
	require.Equal(t, longAgo.Unix(), info.ModTime().Unix())
}

func (d *desk) showsBrassButton() bool {
	for y := windowHeight / 2; y < windowHeight; y++ {
		if p := d.pixel(windowWidth/2+20, y); p.R > 220 && p.B < 100 {
			return true
		}
	}
	return false
}

// locator finds the felt on the screen, and returns where to point for a card.
func (d *desk) locator(scale float32) func(solitaire.Position, solitaire.Pile, int) string {
	isFelt := func(x, y int) bool { p := d.pixel(x, y); return p.G > 70 && p.R < 45 }
	d.await("the window's size", func() bool { return isFelt(windowWidth-2, windowHeight-2) })
	top := 0
	for !isFelt(1, top) {
		top++
	}
	l := newLayout(fyne.NewSize(windowWidth/scale, float32(windowHeight-top)/scale), scale, cardart.Style{}.Strip(), false)
	return func(p solitaire.Position, pile solitaire.Pile, count int) string {
		at := l.grip(p, pile, count)
		return fmt.Sprint("mousemove ", int(at.X*scale), " ", int(at.Y*scale)+top)
	}
}
