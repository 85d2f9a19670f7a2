package device

// screenArea is the part of a screen that windows may use.
type screenArea struct {
	left, top, width, height int
	scale                    float32 // This many pixels make a point.
}

// titleBarPoints is a generous guess, since a new window may not have its frame yet.
const titleBarPoints = 48

// belowTitleBar returns the room for a window's content, in the units of the window's size. The system is a
// GOOS, or "wayland". Windows and X11 measure both screens and windows in pixels, and macOS both in points.
// Wayland measures screens in pixels and windows in points.
func (a screenArea) belowTitleBar(system string) screenArea {
	titleBar := titleBarPoints
	switch system {
	case "darwin":
	case "wayland":
		a.width = int(float32(a.width) / a.scale)
		a.height = int(float32(a.height) / a.scale)
	default:
		titleBar = int(titleBarPoints * a.scale)
	}
	a.top += titleBar
	a.height -= titleBar
	return a
}
