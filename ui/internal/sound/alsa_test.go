//go:build linux && !android

package sound

import (
	"encoding/binary"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
)

// alone reports whether the test has a process to itself, which oto needs for
// each device. If not, it runs the test in one, where ALSA has only the given
// configuration, and checks that nothing is printed on stderr.
func alone(t *testing.T, config string) bool {
	if os.Getenv("SOUND_TEST") == t.Name() {
		return true
	}
	t.Parallel()
	dir := t.TempDir()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "alsa.conf"), []byte(config), 0o600))
	child := exec.Command(os.Args[0], "-test.v", "-test.timeout=1m",
		fmt.Sprint("-test.short=", testing.Short()), fmt.Sprintf("-test.run=^%s$", t.Name()))
	child.Env = append(os.Environ(), "SOUND_TEST="+t.Name(), "ALSA_CONFIG_PATH="+filepath.Join(dir, "alsa.conf"),
		"SOUND_PIPE="+filepath.Join(dir, "pipe"))
	child.Stderr = failingWriter{t}
	report, err := child.Output()
	t.Log(string(report))
	require.NoError(t, err)
	return false
}

type failingWriter struct{ t *testing.T }

func (w failingWriter) Write(text []byte) (int, error) {
	w.t.Errorf("on stderr: %s", text)
	return len(text), nil
}

const piped = `pcm.default {
	type file; format raw; slave.pcm { type null }
	file { @func getenv; vars [ SOUND_PIPE ]; default "" }
}`

// plugIn returns a player that is on, and the pipe that its device writes to.
func plugIn(t *testing.T) (*Player, *os.File) {
	require.NoError(t, syscall.Mkfifo(os.Getenv("SOUND_PIPE"), 0o600))
	pipe, err := os.OpenFile(os.Getenv("SOUND_PIPE"), os.O_RDWR, 0)
	require.NoError(t, err)
	p := new(Player)
	turnedOn := make(chan error)
	go func() { turnedOn <- p.TurnOn() }()
	require.Empty(t, listen(t, pipe))
	require.NoError(t, <-turnedOn)
	return p, pipe
}

// listen reads at a real device's pace until the writing stops, and returns
// what it heard without the silence around it.
func listen(t *testing.T, pipe *os.File) wave {
	var heard wave
	period := make([]float32, channels*sampleRate/100)
	pace := time.NewTicker(10 * time.Millisecond)
	defer pace.Stop()
	for data := make([]byte, 4*len(period)); ; <-pace.C {
		require.Less(t, len(heard), 10*sampleRate, "the device never rests")
		require.NoError(t, pipe.SetReadDeadline(time.Now().Add(time.Second)))
		n, err := pipe.Read(data)
		if err != nil {
			require.ErrorIs(t, err, os.ErrDeadlineExceeded)
			return trimmed(heard)
		}
		_, err = binary.Decode(data, binary.LittleEndian, period[:n/4])
		require.NoError(t, err)
		for frame := range slices.Chunk(period[:n/4], channels) {
			heard = append(heard, float64(frame[0]))
		}
	}
}

func trimmed(w wave) wave {
	for range 2 {
		for len(w) > 0 && w[:1].peak() < 1.0/(1<<15) {
			w = w[1:]
		}
		slices.Reverse(w)
	}
	return w
}

func TestNoDeviceIsAQuietError(t *testing.T) {
	if !alone(t, "") {
		return
	}
	var p Player
	for range 2 {
		assert.ErrorContains(t, p.TurnOn(), "no sound device")
		p.Play(Win)
	}
}

func TestTheDeviceWakesForAnEffectAndRestsAgain(t *testing.T) {
	if !alone(t, piped) {
		return
	}
	p, pipe := plugIn(t)
	for _, effect := range []Effect{Move, Draw} {
		p.Play(effect)
		p.TurnOff()
		p.Play(Win)
		heard := listen(t, pipe)
		want := trimmed(effect.wave())
		require.InDelta(t, len(want), len(heard), 20)
		assert.InDeltaSlice(t, want[:len(want)-20], heard[:len(want)-20], 0.0001)
		require.NoError(t, p.TurnOn())
	}
}

func TestAFlurryStaysSoft(t *testing.T) {
	if !alone(t, piped) {
		return
	}
	p, pipe := plugIn(t)
	const cardsPerSecond = 40
	cards := solitairetest.Repeats(30, 100, 100)
	go func() {
		beat := time.NewTicker(time.Second / cardsPerSecond)
		defer beat.Stop()
		for range cards {
			p.Play(Up)
			<-beat.C
		}
		p.Play(Win)
	}()
	heard := listen(t, pipe)
	t.Logf("peak %.2f", heard.peak())
	assert.Greater(t, len(heard), cards*sampleRate/cardsPerSecond*4/5)
	assert.Less(t, heard.peak(), 0.35)
}
