//go:build linux && window

package windowtest

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/ui/internal/sight"
)

const (
	windowWidth  = 1024
	windowHeight = 720
)

// noClipboard is what the simulator, but no tablet, says to a copy or a paste.
var noClipboard = regexp.MustCompile(`.*Clipboard is not supported in mobile simulation\n.*\n`)

// program is Diplomat, running on a desk.
type program struct {
	*exec.Cmd
	window    string
	questions *json.Encoder
	answers   *os.File
	ended     chan struct{}
}

// play starts Diplomat on a desk without a window manager, and gives its window a size and the keyboard.
// It returns when the cards and the bars show.
func (d *desk) play(seed solitaire.Seed) *program {
	var windows []string // The root window comes first. The mobile driver's has no name to be found by.
	haveWindows := func(n int) func() bool {
		return func() bool {
			found, _ := d.tryXdotool("search --onlyvisible --name .*") // It fails if a window goes meanwhile.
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
	d.awaitSight("the bars", func(s sight.Answer) bool {
		hasBars := len(s.Buttons) > 0 && (d.driver == tablet || s.Menus != nil)
		return hasBars && isNear(s.Table.Area.Max, image.Pt(windowWidth, windowHeight))
	})
	return p
}

// isNear allows for the rounding of units to pixels.
func isNear(a, b image.Point) bool { return a.Sub(b).In(image.Rect(-2, -2, 3, 3)) }

// launch starts Diplomat. The test fails if the program ends badly or writes to stderr.
func (d *desk) launch(seed solitaire.Seed) *program {
	binary := build(d.t, "diplomat", string(d.driver))
	p := &program{Cmd: exec.Command(binary, "-data", d.data, "-seed", seed.String()), ended: make(chan struct{})}
	var stderr bytes.Buffer
	p.Env = d.env
	p.Dir = d.home
	p.SysProcAttr = d.user
	p.Stderr = &stderr
	stdin, err := p.StdinPipe()
	require.NoError(d.t, err)
	p.questions = json.NewEncoder(stdin)
	answers, stdout, err := os.Pipe()
	require.NoError(d.t, err)
	defer stdout.Close()
	p.answers = answers
	p.Stdout = stdout

	require.NoError(d.t, p.Start())
	d.running = p
	go func() {
		_ = p.Wait() // The outcome is in ProcessState.
		close(p.ended)
	}()
	d.t.Cleanup(func() {
		p.stop(syscall.SIGKILL)
		require.NoError(d.t, answers.Close())
		require.Empty(d.t, noClipboard.ReplaceAllString(stderr.String(), ""))
		require.LessOrEqual(d.t, p.ProcessState.ExitCode(), 0)
	})
	return p
}

// resize returns the xdotool command that resizes the window.
func (p *program) resize(width, height int) string {
	return fmt.Sprint(" windowsize ", p.window, " ", width, " ", height, " ")
}

func (p *program) stop(signal os.Signal) {
	_ = p.Process.Signal(signal) // It may have ended already.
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

func (d *desk) preferencesFile() string { return filepath.Join(d.config, "preferences.json") }

// prefer writes the preferences, as JSON, for the next launch.
func (d *desk) prefer(preferences string) { writeFile(d.t, d.preferencesFile(), preferences) }

func (d *desk) gameFile() string {
	return filepath.Join(cmp.Or(d.data, filepath.Join(d.config, "games")), "current.diplomat")
}

// resume makes a record the game under way, which the next launch will find.
func (d *desk) resume(record solitaire.Record) {
	record.Notes = map[string]string{
		"game": "1", "clock": "5s", "aids": "none", "practice": "false",
		"length": fmt.Sprint(len(record.Moves) + len(record.Redo)),
	}
	writeFile(d.t, d.gameFile(), record.String())
}

// saved is the position in the player's own game, as it is saved.
func (d *desk) saved() solitaire.Position {
	record := d.savedRecord()
	if record.Seed == 0 {
		return solitaire.Position{}
	}
	p, _ := record.Replay()
	return p
}

func (d *desk) savedRecord() solitaire.Record { return recordIn(d.gameFile()) }

// recordIn returns the game in a file. Its seed is 0 if there is none yet.
func recordIn(path string) solitaire.Record {
	data, _ := os.ReadFile(path)
	record, _ := solitaire.ReadRecord(bytes.NewReader(data))
	return record
}
