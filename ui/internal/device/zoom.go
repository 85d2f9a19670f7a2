package device

const (
	// usualScreen is the shorter side, in Fyne's units, of the screen that the window and its text are made for.
	usualScreen = 1080
	// vastScreen is the shorter side from which they look too small. A screen of 2560×1440 stays below it.
	vastScreen = 1500
	// fyneDPI is the density at which Fyne makes a unit one pixel under X11.
	fyneDPI            = 120
	millimetresPerInch = 25.4
)

// monitor is a screen as the system describes it.
type monitor struct {
	width, height    int
	widthMillimetres int
	scale            float32 // the system's own enlargement
}

// zoom returns how much to enlarge everything, beyond what Fyne does by itself. The system is a GOOS, or "wayland".
func (m monitor) zoom(system string) float32 {
	side := float32(min(m.width, m.height)) / m.perUnit(system)
	if side < vastScreen {
		return 1
	}
	return side / usualScreen
}

// perUnit returns how much of the screen's size Fyne makes one of its units.
func (m monitor) perUnit(system string) float32 {
	switch system {
	case "darwin": // It measures its screens in points already.
		return 1
	case "windows", "wayland":
		return max(m.scale, 1)
	}
	dpi := float32(m.width) * millimetresPerInch / float32(max(m.widthMillimetres, 1))
	if dpi > 1000 { // Fyne does not believe such a screen either.
		return 1
	}
	return max(dpi/fyneDPI, 1)
}
