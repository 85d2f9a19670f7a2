//go:build linux && window

package table

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

const windowWidth, windowHeight = 1024, 720

// noClipboard is what the simulator, but no tablet, says to a copy or a paste.
var noClipboard = regexp.MustCompile(`.*Clipboard is not supported in mobile simulation\n.*\n`)

// program is Diplomat, running on a desk.
type program struct {
	*exec.Cmd
	window string
	sights *json.Decoder
	ended  chan struct{}
}

// play starts Diplomat on a desk without a window manager, and gives its window a size and the keyboard.
func (d *desk) play(seed solitaire.Seed) *program {
	var windows []string // the root, then ours; the mobile driver's has no name
	haveWindows := func(n int) func() bool {
		return func() bool {
			found, _ := d.tryXdotool("search --onlyvisible --name .*") // fails if a window goes meanwhile
			windows = strings.Fields(found)
			return len(windows) == n
		}
	}
	d.await("an empty screen", haveWindows(1))
	p := d.launch(seed)
	d.await("a window", haveWindows(2))
	p.window = windows[1]
	d.xdotool("windowfocus " + p.window + p.resize(windowWidth, windowHeight))
	d.await("the dealt table", d.dealt)
	return p
}

// launch starts Diplomat. The test fails if the program ends badly or writes to stderr.
func (d *desk) launch(seed solitaire.Seed) *program {
	binary := build(d.t, "diplomat", d.tags)
	p := &program{Cmd: exec.Command(binary, "-data", d.data, "-seed", seed.String()), ended: make(chan struct{})}
	var stderr bytes.Buffer
	p.Env = d.env
	p.Dir = d.home
	p.SysProcAttr = d.user
	p.Stderr = &stderr
	stdout, err := p.StdoutPipe()
	require.NoError(d.t, err)
	p.sights = json.NewDecoder(stdout)
	d.running = p
	require.NoError(d.t, p.Start())
	go func() {
		_ = p.Wait() // the outcome is in ProcessState
		close(p.ended)
	}()
	d.t.Cleanup(func() {
		p.stop(syscall.SIGKILL)
		require.Empty(d.t, noClipboard.ReplaceAllString(stderr.String(), ""))
		require.LessOrEqual(d.t, p.ProcessState.ExitCode(), 0)
	})
	return p
}

func (p *program) resize(width, height int) string {
	return fmt.Sprint(" windowsize ", p.window, " ", width, " ", height, " ")
}

func (p *program) stop(signal os.Signal) {
	_ = p.Process.Signal(signal) // it may have ended already
	<-p.ended
}

func (p *program) hasEnded() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// prefer writes the preferences, as JSON, for the next launch.
func (d *desk) prefer(preferences string) {
	require.NoError(d.t, os.MkdirAll(d.config, 0o700))
	require.NoError(d.t, os.WriteFile(filepath.Join(d.config, "preferences.json"), []byte(preferences), 0o600))
}

// saved is the position in the saved game, which is the one on the table.
func (d *desk) saved() (p solitaire.Position) {
	if record := d.savedRecord(); record.Seed != 0 {
		p, _ = record.Replay()
	}
	return p
}

func (d *desk) savedRecord() solitaire.Record {
	data, _ := os.ReadFile(filepath.Join(cmp.Or(d.data, filepath.Join(d.config, "games")), "current.diplomat"))
	record, _ := solitaire.ReadRecord(bytes.NewReader(data))
	return record
}
