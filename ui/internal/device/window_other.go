//go:build !cgo || mobile || android || ios || ci

package device

// Native has nothing to do where the system owns the window.
type Native struct{}

// Painting returns the window that is being painted.
func Painting() Native { return Native{} }

// Filter leaves the keys to Fyne.
func (Native) Filter(*Keyboard) {}

// FitScreen leaves the size to the system.
func (Native) FitScreen() {}
