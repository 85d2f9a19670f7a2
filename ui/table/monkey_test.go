//go:build linux && window

package table

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestAMonkeyBreaksNothing(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		m := newMonkey(d)
		m.run(2000)
		require.FileExists(t, filepath.Join(d.data, "current.diplomat"))
	})
}

// BenchmarkMemoryUnderAMonkey reports after each iteration, which is 3,000 steps.
func BenchmarkMemoryUnderAMonkey(b *testing.B) {
	m := newMonkey(newDesk(b, desktopDriver))
	for steps := 3000; b.Loop(); steps += 3000 {
		m.run(3000)
		b.ReportMetric(residentMB(b, m.program.Cmd), fmt.Sprintf("MB-after-%05d", steps))
	}
}

// monkey clicks, drags, types and resizes at random, from a fixed seed.
type monkey struct {
	*desk
	*rand.Rand
	program       *program
	width, height int
}

var monkeyKeys = strings.Fields(`1 2 3 4 5 6 7 8 w f u s p h h space space space Return Return Escape Escape Escape Escape
	Up Down Left Right Tab F1 Next ctrl+z ctrl+z ctrl+y ctrl+n ctrl+r ctrl+g ctrl+t`)

func newMonkey(d *desk) *monkey {
	if os.Geteuid() == 0 { // it may get into a file dialog, and must not be able to save just anywhere
		const nobody = 65534
		d.user = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
		for _, folder := range []string{d.home, filepath.Dir(d.home), binaries} {
			require.NoError(d.t, os.Chown(folder, nobody, nobody))
		}
	}
	return &monkey{desk: d, Rand: rand.New(rand.NewPCG(1, 2)), program: d.play(13)}
}

func (m *monkey) run(steps int) {
	const burst = 25
	for range steps / burst {
		m.width, m.height = windowWidth, windowHeight
		script := ""
		for range burst {
			script += m.step() + " sleep 0.01 " // so that frames are painted between the steps
		}
		_, _ = m.tryXdotool(script) // fails if the window goes, which is looked into below
		m.awaitRepaint()
		if m.program.hasEnded() {
			require.True(m.t, m.program.ProcessState.Success(), "it may only end by Quit")
			m.program = m.play(13)
		}
	}
}

func (m *monkey) step() string {
	point := func() string { return fmt.Sprint(" mousemove ", m.IntN(m.width), " ", m.IntN(m.height)) }
	switch roll := m.IntN(100); {
	case roll < 2:
		m.width, m.height = 520+m.IntN(500), 520+m.IntN(200)
		return m.program.resize(m.width, m.height)
	case roll < 12: // the bars are small, but lead to everything else
		return fmt.Sprint(" mousemove ", m.IntN(m.width), " ", m.IntN(80), tap)
	case roll < 32:
		return point() + " mousedown 1" + point() + point() + " mouseup 1"
	case roll < 62 || m.driver == mobileDriver: // the simulator has one finger and no keys
		return point() + tap
	case roll < 67:
		return point() + fmt.Sprint(" click --delay 0 ", 3+m.IntN(3)) // the right button or the wheel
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
		return within(time.Minute, func() bool { // Fyne may answer an earlier resize by setting that size again
			_, _ = m.tryXdotool(m.program.resize(width, windowHeight))
			return within(time.Second/4, done)
		})
	}
	if !resizeUntil(wider, func() bool { return !bare() || m.program.hasEnded() }) {
		m.program.stop(syscall.SIGQUIT) // puts its stacks on stderr
		require.Fail(m.t, "the program froze")
	}
	require.True(m.t, resizeUntil(windowWidth, bare))
}
