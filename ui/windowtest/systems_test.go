//go:build linux && window

package windowtest

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"syscall"
	"testing"

	"diplomat/ui/internal/sight"

	"github.com/stretchr/testify/require"
)

func TestWithoutOpenGLItSaysWhatToDoAndExits(t *testing.T) {
	t.Parallel()
	d := newDesk(t, desktop, "-extension", "GLX")
	dialog := "#!/bin/sh\necho \"$@\" >\"$HOME/dialog\"\n"
	require.NoError(t, os.WriteFile(filepath.Join(d.home, "zenity"), []byte(dialog), 0o700))
	program := exec.CommandContext(t.Context(), build(t, "diplomat", string(desktop)), "-data", d.data)
	program.Env = d.env
	output, _ := program.CombinedOutput()

	advice := d.words.Get("notice.no_opengl")
	require.Equal(t, 1, program.ProcessState.ExitCode())
	require.Equal(t, advice+"\n", string(output))
	require.Contains(t, readFile(t, filepath.Join(d.home, "dialog")), advice)
}

// newWaylandDesk returns a desk with sway on it, which gets the X server's keys. Its screen is 1024×768.
func newWaylandDesk(t *testing.T) *desk {
	d := onOneDriver(t, desktop)
	d.prefer(`{"windowSize": [800, 600]}`)
	config := filepath.Join(d.home, "sway.conf")
	settings := "xwayland disable\ndefault_floating_border none\nfor_window [title=.*] floating enable\n"
	require.NoError(t, os.WriteFile(config, []byte(settings), 0o600))
	d.giveUpRoot() // Sway refuses to run as root.
	d.env = append(d.env, "XDG_RUNTIME_DIR="+d.home, "WLR_BACKENDS=x11", "WLR_RENDERER=pixman")
	d.env = slices.DeleteFunc(d.env, func(variable string) bool { return variable == "WAYLAND_DISPLAY=" })
	sway := exec.Command("sway", "--config", config)
	sway.SysProcAttr = d.user
	d.start(sway)
	t.Cleanup(func() { _ = sway.Process.Kill() }) // An idle sway does not notice a request to end.
	d.await("the compositor", func() bool { return exists(filepath.Join(d.home, "wayland-1")) })
	// Without a window manager, the keys go to where the pointer is.
	d.xdotool("mousemove 500 400")
	d.env = append(d.env, "WAYLAND_DISPLAY=wayland-1", "LC_ALL=en_US.UTF-8") // GLFW takes an empty one for a locale.
	return d
}

func TestUnderWaylandTheWindowComesBackFromFullScreen(t *testing.T) {
	d := newWaylandDesk(t)
	small := image.Pt(800, 600)
	awaitSize := func(size image.Point) {
		d.awaitSight("a window of "+size.String(), func(s sight.Answer) bool {
			return s.Size == size && s.Menus != nil
		})
		d.awaitFrame() // Sway loses track of a size that is changed again before it has been painted.
	}
	p := d.launch(1)
	d.await("the program to start", func() bool { return exists(d.data) })
	awaitSize(small)
	d.xdotool("key space")
	d.awaitMoves(1)

	d.xdotool("key F11")
	awaitSize(image.Pt(1024, 768))
	d.xdotool("key F11")
	awaitSize(small)
	p.stop(syscall.SIGTERM)
	require.Contains(t, readFile(t, d.preferencesFile()), `"windowSize":[800,600]`)
}
