//go:build linux && window

package table

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"fmt"
	"image/color"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

const windowWidth, windowHeight = 1024, 720

// desk is a private X server on which real binaries run.
type desk struct {
	t      testing.TB
	env    []string
	config string // Fyne's folder for the app
	data   string // for -data; empty for the default
	screen []byte // the frame buffer, as an XWD file
}

func build(t testing.TB, pkg, tags string) string {
	binary := filepath.Join(t.TempDir(), "program")
	output, err := exec.Command("go", "build", "-tags", tags, "-o", binary, pkg).CombinedOutput()
	require.NoError(t, err, "%s", output)
	return binary
}

func newDesk(t testing.TB) *desk {
	dir := t.TempDir()
	d := &desk{t: t, config: filepath.Join(dir, "fyne", "games.diplomat.solitaire"), data: filepath.Join(dir, "data")}
	// Without a login session the toolkit has the most to complain of.
	d.env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "XDG_") })
	d.env = append(d.env, "XDG_CONFIG_HOME="+dir, "TMPDIR="+dir, "WAYLAND_DISPLAY=", "FYNE_SCALE=1", "LANG=en_US.UTF-8", "LC_ALL=", "LANGUAGE=")
	ready, announce, err := os.Pipe()
	require.NoError(t, err)
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "1280x1024x24", "-dpi", "96", "-fbdir", dir, "-noreset", "-nolisten", "tcp")
	server.ExtraFiles = []*os.File{announce}
	d.start(server)
	require.NoError(t, announce.Close())
	number, err := bufio.NewReader(ready).ReadString('\n')
	require.NoError(t, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))

	file, err := os.Open(filepath.Join(dir, "Xvfb_screen0"))
	require.NoError(t, err)
	defer file.Close()
	info, err := file.Stat()
	require.NoError(t, err)
	d.screen, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	require.NoError(t, err)
	return d
}

func (d *desk) start(cmd *exec.Cmd) (stop func()) {
	cmd.Env = d.env
	require.NoError(d.t, cmd.Start())
	stop = func() {
		_ = cmd.Process.Signal(syscall.SIGTERM)
		_ = cmd.Wait()
	}
	d.t.Cleanup(stop)
	return stop
}

func (d *desk) pixel(x, y int) color.RGBA {
	field := func(i int) int { return int(binary.BigEndian.Uint32(d.screen[4*i:])) }
	const headerSize, bytesPerLine, colours = 0, 12, 19
	p := d.screen[field(headerSize)+12*field(colours)+y*field(bytesPerLine)+4*x:]
	return color.RGBA{R: p[2], G: p[1], B: p[0]}
}

func (d *desk) await(what string, done func() bool) {
	require.Eventually(d.t, done, time.Minute, 2*time.Millisecond, what)
}

// dealt reports whether card faces show across the window.
func (d *desk) dealt() bool {
	paper := 0
	for x := range 600 {
		if d.pixel(x, 340).R > 240 {
			paper++
		}
	}
	return paper > 100
}

func (d *desk) xdotool(script string) string {
	cmd := exec.Command("xdotool", strings.Fields(script)...)
	cmd.Env = d.env
	output, err := cmd.CombinedOutput()
	require.NoError(d.t, err, "%s", output)
	return strings.TrimSpace(string(output))
}

// play starts Diplomat and gives its window the keyboard.
func (d *desk) play(binary string, seed solitaire.Seed) *exec.Cmd {
	cmd := exec.Command(binary, "-data", d.data, "-seed", seed.String())
	var warnings bytes.Buffer
	cmd.Stderr = &warnings
	d.t.Cleanup(func() { require.NotRegexp(d.t, "Fyne|XDG_RUNTIME_DIR", warnings.String()) }) // runs after the program is stopped
	d.start(cmd)
	var windows []string // the root, then ours; the mobile driver's has no name
	d.await("a window", func() bool {
		windows = strings.Fields(d.xdotool("search --onlyvisible --name .*"))
		return len(windows) > 1
	})
	d.xdotool(fmt.Sprint("windowfocus ", windows[1], " windowsize ", windows[1], " ", windowWidth, " ", windowHeight))
	d.await("the dealt table", d.dealt)
	return cmd
}

// saved is the position in the saved game, which is the one on the table.
func (d *desk) saved() (p solitaire.Position) {
	if file, err := os.Open(filepath.Join(cmp.Or(d.data, filepath.Join(d.config, "games")), "current.diplomat")); err == nil {
		defer file.Close()
		record, _ := solitaire.ReadRecord(file)
		p, _ = record.Replay()
	}
	return p
}
