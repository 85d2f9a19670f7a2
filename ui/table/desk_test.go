//go:build linux && window

package table

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// patience is how long a busy machine may take over anything.
const patience = time.Minute

// desk is a private X server, and a home, in which real binaries run.
type desk struct {
	driver
	t       testing.TB
	env     []string
	home    string
	config  string // Fyne's folder for the app
	data    string // for -data; empty for the default
	running *program
	user    *syscall.SysProcAttr
	screen  []byte // the frame buffer, as an XWD file
}

func newDesk(t testing.TB, driver driver) *desk {
	dir := t.TempDir()
	d := &desk{driver: driver, t: t, home: dir, config: filepath.Join(dir, "fyne", "games.diplomat.solitaire"), data: filepath.Join(dir, "data")}
	if driver != desktopDriver {
		d.config = filepath.Join(dir, "fyne-test", filepath.Base(d.config))
	}
	// Without a login session the toolkit has the most to complain of.
	d.env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "XDG_") })
	d.env = append(d.env, "HOME="+dir, "XDG_CONFIG_HOME="+dir, "TMPDIR="+dir, "WAYLAND_DISPLAY=", "FYNE_SCALE=1", "LANG=en_US.UTF-8", "LC_ALL=", "LANGUAGE=")
	ready, announce, err := os.Pipe()
	require.NoError(t, err)
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "1280x1024x24", "-dpi", "96", "-fbdir", dir, "-noreset", "-nolisten", "tcp")
	server.ExtraFiles = []*os.File{announce}
	d.start(server)
	require.NoError(t, announce.Close())
	number, err := bufio.NewReader(ready).ReadString('\n')
	require.NoError(t, err)
	d.env = append(d.env, "DISPLAY=:"+strings.TrimSpace(number))
	d.env = append(d.env, "PATH="+dir) // no system dialog or browser can be started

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

func (d *desk) await(what string, done func() bool) {
	require.True(d.t, within(patience, done), "waited in vain for %s", what)
}

// within reports whether done came true in time. It is for attempts that are repeated if not.
func within(limit time.Duration, done func() bool) bool {
	for end := time.Now().Add(limit); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(end) {
			return false
		}
	}
	return true
}

func (d *desk) tool(name string, args ...string) {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	output, err := cmd.CombinedOutput()
	require.NoError(d.t, err, "%s", output)
}

func (d *desk) xdotool(script string) string {
	output, err := d.tryXdotool(script)
	require.NoError(d.t, err, output)
	return output
}

func (d *desk) tryXdotool(script string) (string, error) {
	cmd := exec.Command("xdotool", strings.Fields(script)...)
	cmd.Env = d.env
	output, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}
