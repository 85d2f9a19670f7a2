package device

import (
	"time"

	"fyne.io/fyne/v2"
)

// Keyboard gives a window each key press once, under its Latin name.
type Keyboard struct {
	// Typed gets every key that is no shortcut and that no text field takes.
	Typed func(fyne.KeyName)
	// Tab gets that key, which Fyne keeps for itself, with -1 if Shift is held and else 1.
	Tab func(direction int)
	// Escape gets that key first while one of Fyne's own dialogs is open, and reports whether it took it.
	Escape func() bool
	// Pressed is told of every key on a desktop, before anything else is. A modifier, such as Ctrl, does nothing alone.
	Pressed func(modifier bool)
	// SkipsMenuBar reports whether Alt is to be kept from opening Fyne's menu bar.
	SkipsMenuBar func() bool

	canvas fyne.Canvas
	last   fyne.KeyName
	lastAt time.Time
}

// StandIns are the letters that, with Cmd or Ctrl, do what a function key does. On a Mac's keyboard F2 sets the
// brightness, and F10 silences all sound.
var StandIns = map[fyne.KeyName]fyne.KeyName{fyne.KeyF2: fyne.KeyE, fyne.KeyF10: fyne.KeyK}

// mayRepeat is true of the arrows, undo and redo. Any other held key would spend the game.
func mayRepeat(key fyne.KeyName, withCommandKey bool) bool {
	switch key {
	case fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight:
		return true
	}
	return withCommandKey && (key == fyne.KeyZ || key == fyne.KeyY)
}

// repeatGap is longer than the gap between repeats, and shorter than that between presses.
const repeatGap = 70 * time.Millisecond

// Listen starts passing keys on. The mobile driver reports no release, so there a repeat is known by its pace.
func (k *Keyboard) Listen(canvas fyne.Canvas, touch bool, now func() time.Time) {
	k.canvas = canvas
	canvas.SetOnTypedKey(func(event *fyne.KeyEvent) {
		repeated := touch && event.Name == k.last && now().Sub(k.lastAt) < repeatGap
		k.last = event.Name
		k.lastAt = now()
		if event.Name != fyne.KeyUnknown && (!repeated || mayRepeat(event.Name, false)) {
			k.Typed(event.Name)
		}
	})
}
