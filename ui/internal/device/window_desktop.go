//go:build cgo && !mobile && !android && !ios && !ci

package device

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver"
	"github.com/go-gl/glfw/v3.4/glfw"
	"github.com/ncruces/zenity"
)

// preferencesFolder is where Fyne will look, which it tells only when it has read them.
func preferencesFolder(appID string) string {
	root, _ := os.UserConfigDir()
	home, _ := os.UserHomeDir()
	if runtime.GOOS == "darwin" {
		root = filepath.Join(home, "Library", "Preferences")
	}
	return filepath.Join(root, "fyne", appID)
}

// isMade reports whether the system has made a window that was shown. Otherwise it has no handle.
func isMade(window fyne.Window) (made bool) {
	window.(driver.NativeWindow).RunNative(func(handle any) { made = !reflect.ValueOf(handle).IsZero() })
	return made
}

// Alert shows an error in the system's own dialog, which needs no window of ours, and waits for the player.
func Alert(title, text string) {
	_ = zenity.Error(text, zenity.Title(title)) // Not every Linux desktop has the helper program.
}

// Native is the system's window under Fyne's, which knows things that Fyne does not tell.
type Native struct{ window *glfw.Window }

// Painting returns the window that is being painted. It must be called during a paint.
func Painting() Native {
	if !isDesktopDriver() {
		return Native{}
	}
	return Native{glfw.GetCurrentContext()}
}

// isDesktopDriver tells the real driver from that of the tests, which has no GLFW.
func isDesktopDriver() bool {
	type desktopDriver interface{ CurrentKeyModifiers() fyne.KeyModifier }
	_, is := fyne.CurrentApp().Driver().(desktopDriver)
	return is
}

// windowSystem returns the GOOS, or "wayland".
func windowSystem() string {
	if glfw.GetPlatform() == glfw.PlatformWayland {
		return "wayland"
	}
	return runtime.GOOS
}

// zoomForScreens enlarges the window and all in it on a vast screen, unless the player has given Fyne a scale.
// The window may open on any screen, so the one that needs least decides.
func zoomForScreens() {
	const variable = "FYNE_SCALE" // It is the only way to set the scale of one app.
	chosen := fyne.CurrentApp().Settings().Scale()
	playerHasScale := os.Getenv(variable) != "" || chosen != 0 && chosen != 1
	if playerHasScale || !isDesktopDriver() {
		return
	}
	var zooms []float32
	for _, screen := range glfw.GetMonitors() {
		mode := screen.GetVideoMode()
		if mode == nil {
			continue
		}
		m := monitor{width: mode.Width, height: mode.Height}
		m.widthMillimetres, _ = screen.GetPhysicalSize()
		m.scale, _ = screen.GetContentScale()
		zooms = append(zooms, m.zoom(windowSystem()))
	}
	if len(zooms) > 0 && slices.Min(zooms) > 1 {
		_ = os.Setenv(variable, fmt.Sprint(slices.Min(zooms))) // If it fails, the window is only small.
	}
}

// FitScreen shrinks a window that, with its title bar, is larger than every screen's free area.
func (n Native) FitScreen() {
	if n.window == nil {
		return
	}
	width, height := n.window.GetSize()
	system := windowSystem()
	var room screenArea
	for _, screen := range glfw.GetMonitors() {
		var area screenArea
		area.left, area.top, area.width, area.height = screen.GetWorkarea()
		area.scale, _ = screen.GetContentScale()
		area = area.belowTitleBar(system)
		if area.width*area.height > room.width*room.height {
			room = area
		}
	}
	if room.width == 0 || width <= room.width && height <= room.height {
		return
	}
	width = min(width, room.width)
	height = min(height, room.height*95/100) // Not every system leaves its taskbar out of the free area.
	n.window.SetSize(width, height)
	n.reportSize()
	if system != "wayland" {
		n.window.SetPos(room.left+(room.width-width)/2, room.top)
	}
}

// IsFullScreen asks the system where it can. Fyne knows only what it was told to do, and not what the player
// has since asked of the window manager.
func (n Native) IsFullScreen(window fyne.Window) bool {
	if n.window == nil {
		return window.FullScreen()
	}
	full, known := systemFullScreen(n.window)
	if !known {
		return window.FullScreen()
	}
	return full
}

// SetFullScreen works even when Fyne is wrong about the window's present state.
func (n Native) SetFullScreen(window fyne.Window, full bool) {
	if n.window != nil && window.FullScreen() == full {
		if full {
			window.SetFullScreen(false) // Otherwise GLFW sees no change, and asks the system for nothing.
		} else if leaveSystemFullScreen(n.window) {
			return
		}
	}
	window.SetFullScreen(full)
	if !full {
		n.reportSize()
	}
}

// reportSize tells Fyne of a size that the program itself has set. Under Wayland, GLFW does not.
func (n Native) reportSize() {
	if n.window == nil || windowSystem() != "wayland" {
		return
	}
	resized := n.window.SetSizeCallback(nil)
	n.window.SetSizeCallback(resized)
	width, height := n.window.GetSize()
	resized(n.window, width, height)
}

// CoversScreen reports whether the window has the size of a whole screen. That shows a full screen which the
// system has not announced yet, or never will.
func (n Native) CoversScreen() bool {
	if n.window == nil {
		return false
	}
	width, height := n.window.GetFramebufferSize()
	for _, screen := range glfw.GetMonitors() {
		mode := screen.GetVideoMode()
		if mode != nil && mode.Width == width && mode.Height == height {
			return true
		}
	}
	return false
}

// OnResize calls resized each time that Fyne has taken a new size from the system.
func (n Native) OnResize(resized func()) {
	if n.window == nil {
		return
	}
	var toFyne glfw.SizeCallback
	toFyne = n.window.SetSizeCallback(func(w *glfw.Window, width, height int) {
		toFyne(w, width, height)
		resized()
	})
}
