//go:build linux && window

package windowtest

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

const (
	findDiplomat = "search --onlyvisible --name ^Diplomat$"

	smallWindow = "800x600"
	wholeScreen = "1280x1024"
)

// newManagedDesk returns a desk with a window manager, on which Diplomat opens a small window.
func newManagedDesk(t *testing.T) *desk {
	d := onOneDriver(t, desktop)
	d.prefer(`{"windowSize": [800, 600]}`)
	touch, err := exec.LookPath("touch")
	require.NoError(t, err)
	ready := filepath.Join(d.home, "openbox-is-ready")
	d.start(exec.Command("openbox", "--startup", touch+" "+ready))
	d.await("the window manager", func() bool { return exists(ready) })
	return d
}

// playManaged starts Diplomat, and leaves its size and the keyboard to the window manager.
func (d *desk) playManaged() *program {
	p := d.launch(1)
	d.await("a window with the keyboard", func() bool {
		window, err := d.tryXdotool(findDiplomat)
		focused, _ := d.tryXdotool("getwindowfocus")
		p.window = window
		return err == nil && focused == window
	})
	d.await("the menu bar", func() bool { return d.look().Menus != nil })
	return p
}

// hasSize reports whether the window has a size, and the program has laid itself out for it.
func (d *desk) hasSize(size string) bool {
	geometry := d.xdotool("getwindowgeometry " + d.running.window)
	seen := d.look().Size
	return strings.HasSuffix(geometry, " "+size) && fmt.Sprint(seen.X, "x", seen.Y) == size
}

func (d *desk) awaitSize(size string) {
	d.await("a window of "+size, func() bool { return d.hasSize(size) })
}

func (d *desk) askManager(change string) { d.tool("wmctrl", "-r", "Diplomat", "-b", change) }

func TestTheSizeOutlastsAFullScreenThatTheWindowManagerBegan(t *testing.T) {
	d := newManagedDesk(t)
	p := d.playManaged()
	d.await("the player's size", func() bool { // Fyne undoes a resize that comes while it is still setting up.
		d.xdotool(p.resize(900, 640))
		d.awaitFrame()
		return d.hasSize("900x640")
	})
	d.askManager("add,fullscreen")
	d.awaitSize(wholeScreen)
	p.stop(syscall.SIGTERM)
	d.await("an empty screen", func() bool {
		_, err := d.tryXdotool(findDiplomat)
		return err != nil
	})

	d.playManaged()
	d.awaitSize(wholeScreen)
	d.xdotool("key F11")
	d.awaitSize("900x640")
}

func TestF11KeepsInStepWithTheWindowManager(t *testing.T) {
	d := newManagedDesk(t)
	d.playManaged()
	d.awaitSize(smallWindow)
	d.askManager("add,fullscreen")
	d.awaitSize(wholeScreen)
	d.xdotool("key F11")
	d.awaitSize(smallWindow)

	d.xdotool("key F11")
	d.awaitSize(wholeScreen)
	d.askManager("remove,fullscreen")
	d.awaitSize(smallWindow)
	d.xdotool("key F11")
	d.awaitSize(wholeScreen)
	d.xdotool("key F11")
	d.awaitSize(smallWindow)
}
