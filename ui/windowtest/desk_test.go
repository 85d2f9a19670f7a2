//go:build linux && window

package windowtest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/ui/internal/words"
)

const (
	// patience is how long a busy machine may take over anything.
	patience = time.Minute
	// pollingGap is the time between two looks at a condition.
	pollingGap = 10 * time.Millisecond

	screenWidth  = 1280
	screenHeight = 1024
)

// desk is a private X server, and a home, in which real binaries run.
type desk struct {
	t       testing.TB
	driver  driver
	words   *words.Words // They are those of the program's language.
	env     []string
	home    string
	config  string // This is Fyne's folder for the app.
	data    string // This is the folder for -data, or empty for the default.
	running *program
	user    *syscall.SysProcAttr
	screen  []byte // This is the frame buffer, as an XWD file.
}

func newDesk(t testing.TB, driver driver, serverOptions ...string) *desk {
	home := t.TempDir()
	d := &desk{t: t, driver: driver, words: words.In("en"), home: home, data: filepath.Join(home, "data")}
	d.config = filepath.Join(home, "fyne", "games.diplomat.solitaire")
	if driver == tablet {
		d.config = filepath.Join(home, "fyne-test", "games.diplomat.solitaire")
	}
	silence := filepath.Join(home, "alsa.conf")
	writeFile(t, silence, "pcm.default { type null }")

	// Without a login session the toolkit has the most to complain of.
	d.env = slices.DeleteFunc(os.Environ(), func(variable string) bool { return strings.HasPrefix(variable, "XDG_") })
	d.env = append(d.env,
		"HOME="+home, "XDG_CONFIG_HOME="+home, "TMPDIR="+home, "ALSA_CONFIG_PATH="+silence,
		"SPEECHD_ADDRESS=unix_socket:"+filepath.Join(home, "no-voice"),
		"WAYLAND_DISPLAY=", "FYNE_SCALE=1", "LANG=en_US.UTF-8", "LC_ALL=", "LANGUAGE=",
	)
	display := d.startServer(serverOptions)
	// With this path the program can start none of the system's dialogs, and no browser.
	d.env = append(d.env, "DISPLAY="+display, "PATH="+home)
	d.mapScreen()
	return d
}

func (d *desk) startServer(options []string) (display string) {
	ready, announce, err := os.Pipe()
	require.NoError(d.t, err)
	defer ready.Close()
	server := exec.Command("Xvfb", "-displayfd", "3", "-screen", "0", "1280x1024x24", "-dpi", "96",
		"-fbdir", d.home, "-noreset", "-nolisten", "tcp")
	server.Args = append(server.Args, options...)
	server.ExtraFiles = []*os.File{announce}
	d.start(server)
	require.NoError(d.t, announce.Close())
	number, err := bufio.NewReader(ready).ReadString('\n')
	require.NoError(d.t, err)
	return ":" + strings.TrimSpace(number)
}

func (d *desk) mapScreen() {
	file, err := os.Open(filepath.Join(d.home, "Xvfb_screen0"))
	require.NoError(d.t, err)
	defer file.Close()
	info, err := file.Stat()
	require.NoError(d.t, err)
	d.screen, err = syscall.Mmap(int(file.Fd()), 0, int(info.Size()), syscall.PROT_READ, syscall.MAP_SHARED)
	require.NoError(d.t, err)
}

// giveUpRoot has Diplomat run as nobody, if the test runs as root.
func (d *desk) giveUpRoot() {
	if os.Geteuid() != 0 {
		return
	}
	const nobody = 65534
	d.user = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	require.NoError(d.t, os.Chown(binaries, nobody, nobody))
	d.tool("chown", "-R", fmt.Sprint(nobody), filepath.Dir(d.home))
}

// start runs a process until stop is called or the test ends.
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

// await fails the test unless a condition comes true in time.
func (d *desk) await(what string, done func() bool) {
	d.t.Helper()
	require.True(d.t, within(patience, done), "waited in vain for %s", what)
}

// within reports whether done came true in time. It is for attempts that are repeated if not.
func within(limit time.Duration, done func() bool) bool {
	end := time.Now().Add(limit)
	for !done() {
		if time.Now().After(end) {
			return false
		}
		time.Sleep(pollingGap)
	}
	return true
}

// tool runs a program on the desk, and returns what it printed.
func (d *desk) tool(name string, args ...string) string {
	output, err := d.tryTool(name, args...)
	require.NoError(d.t, err, output)
	return output
}

func (d *desk) tryTool(name string, args ...string) (string, error) {
	cmd := exec.Command(name, args...)
	cmd.Env = d.env
	output, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(output)), err
}

// xdotool runs a script of xdotool's commands, such as "key ctrl+z mousemove 10 10 click 1".
func (d *desk) xdotool(script string) string { return d.tool("xdotool", strings.Fields(script)...) }

func (d *desk) tryXdotool(script string) (string, error) {
	return d.tryTool("xdotool", strings.Fields(script)...)
}

func readFile(t testing.TB, path string) string {
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// writeFile also makes the file's folder.
func writeFile(t testing.TB, path, text string) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o700))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}
