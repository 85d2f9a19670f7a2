//go:build linux && window

package windowtest

import (
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
)

func TestAMonkeyBreaksNothing(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		m := newMonkey(d)
		m.run(solitairetest.Repeats(50, 200, 2000))
		require.FileExists(t, d.gameFile())
	})
}

// BenchmarkMemoryUnderAMonkey reports after each iteration, which is 3,000 steps.
func BenchmarkMemoryUnderAMonkey(b *testing.B) {
	m := newMonkey(newDesk(b, desktop))
	for steps := 3000; b.Loop(); steps += 3000 {
		m.run(3000)
		b.ReportMetric(residentMB(b, m.program.Cmd), fmt.Sprintf("MB-after-%05d", steps))
	}
}

// monkey clicks, drags, types and resizes at random, from a fixed seed.
type monkey struct {
	*desk
	*rand.Rand
	program *program
	size    image.Point // This is the window's size at the present step.
}

var monkeyKeys = strings.Fields(`1 2 3 4 5 6 7 8 w f u s p h h r space space space Return Return
	Escape Escape Escape Escape Up Down Left Right Tab F1 Next ctrl+z ctrl+z ctrl+y ctrl+n ctrl+r ctrl+g ctrl+t`)

func newMonkey(d *desk) *monkey {
	d.giveUpRoot() // It may get into a file dialog, and must not be able to save just anywhere.
	return &monkey{desk: d, Rand: rand.New(rand.NewPCG(1, 2)), program: d.play(13)}
}

func (m *monkey) run(steps int) {
	const burst = 25
	for range steps / burst {
		m.size = image.Pt(windowWidth, windowHeight)
		script := ""
		for range burst {
			script += m.step() + " sleep 0.01 " // This waits for nothing. It spreads the steps over several frames.
		}
		_, _ = m.tryXdotool(script) // It fails if the window goes, which is looked into below.
		m.awaitRepaint()
		if m.program.hasEnded() {
			require.True(m.t, m.program.ProcessState.Success(), "it may only end by Quit")
			m.program = m.play(13)
		}
	}
}

func (m *monkey) step() string {
	point := func() image.Point { return image.Pt(m.IntN(m.size.X), m.IntN(m.size.Y)) }
	roll := m.IntN(100)
	switch {
	case roll < 2:
		m.size = image.Pt(520+m.IntN(500), 520+m.IntN(200))
		return m.program.resize(m.size.X, m.size.Y)
	case roll < 12: // The bars are small, but lead to everything else.
		return tapOn(image.Pt(m.IntN(m.size.X), m.IntN(80)))
	case roll < 32:
		return pointAt(point()) + " mousedown 1" + pointAt(point()) + pointAt(point()) + " mouseup 1"
	case roll < 62 || m.driver == tablet: // The simulator has one finger and no keys.
		return tapOn(point())
	case roll < 67:
		return pointAt(point()) + fmt.Sprint(" click --delay 0 ", 3+m.IntN(3)) // This is the right button or the wheel.
	default:
		return " key --delay 0 " + monkeyKeys[m.IntN(len(monkeyKeys))]
	}
}

// awaitRepaint widens the window over bare screen, which only a program that
// has got through all earlier events will paint.
func (m *monkey) awaitRepaint() {
	const wider = windowWidth + 40
	bare := func() bool { return m.pixel(wider-2, windowHeight/2) == color.NRGBA{A: 0xff} }
	resizeUntil := func(width int, done func() bool) bool {
		return within(patience, func() bool { // Fyne may answer an earlier resize by setting that size again.
			_, _ = m.tryXdotool(m.program.resize(width, windowHeight))
			return within(time.Second/4, done)
		})
	}
	if !resizeUntil(wider, func() bool { return !bare() || m.program.hasEnded() }) {
		m.program.stop(syscall.SIGQUIT) // This puts its stacks on stderr.
		require.Fail(m.t, "the program froze")
	}
	require.True(m.t, resizeUntil(windowWidth, bare))
}
