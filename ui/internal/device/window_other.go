//go:build !cgo || mobile || android || ios || ci

package device

import (
	"os"
	"path/filepath"
	"runtime"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/pointer"
)

// preferencesFolder is where Fyne will look, which it tells only when it has read them.
func preferencesFolder(appID string) string {
	switch runtime.GOOS {
	case "android":
		return filepath.Join(os.Getenv("FILESDIR"), "fyne")
	case "ios":
		return filepath.Join(os.Getenv("HOME"), "Documents", "fyne")
	}
	return filepath.Join(os.TempDir(), "fyne-test", appID) // This is the simulator's.
}

func isMade(fyne.Window) bool { return true }

// Alert has no use where there is always a window.
func Alert(_, _ string) {}

// Native has nothing to do where the system owns the window.
type Native struct{}

// Painting returns the window that is being painted.
func Painting() Native { return Native{} }

// Filter leaves the keys to Fyne.
func (Native) Filter(*Keyboard) {}

// SteadyClicks has no menu bar to help.
func (Native) SteadyClicks(fyne.Canvas, func() bool) {}

// IgnoreBounces has no menu bar to help either.
func (Native) IgnoreBounces(fyne.Canvas, func() pointer.Clock) {}

// zoomForScreens leaves the scale to the system.
func zoomForScreens() {}

// FitScreen leaves the size to the system.
func (Native) FitScreen() {}

// IsFullScreen takes Fyne's word for it.
func (Native) IsFullScreen(window fyne.Window) bool { return window.FullScreen() }

// SetFullScreen leaves the change to Fyne.
func (Native) SetFullScreen(window fyne.Window, full bool) { window.SetFullScreen(full) }

// CoversScreen knows of no screen.
func (Native) CoversScreen() bool { return false }

// OnResize has no size to remember.
func (Native) OnResize(func()) {}
