//go:build cgo && !mobile && !android && !ios && !ci

package device

import (
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.4/glfw"

	"diplomat/ui/internal/pointer"
)

// Filter puts the keyboard between the system and Fyne, which passes repeats on
// as presses, and has no name for a letter outside the Latin alphabet.
func (n Native) Filter(k *Keyboard) {
	if n.window == nil {
		return
	}
	var toFyne glfw.KeyCallback
	filter := func(w *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		name, foreign := latinName(key, scancode)
		inField := k.canvas.Focused() != nil
		command := mods&(glfw.ModControl|glfw.ModSuper) != 0
		editing := inField && !command && name != fyne.KeyReturn && name != fyne.KeyEscape
		if action == glfw.Press || action == glfw.Repeat && mayRepeat(name, command) {
			k.Pressed(key >= glfw.KeyLeftShift && key <= glfw.KeyRightSuper)
		}
		switch {
		case k.takesForSpeech(key, action):
		case k.takesStandIn(name, action, mods):
		case action == glfw.Repeat && !editing && !mayRepeat(name, command):
		case action == glfw.Press && name == fyne.KeyEscape && k.Escape():
		case action == glfw.Press && key == glfw.KeyTab && mods&^glfw.ModShift == 0 && k.canvas.Overlays().Top() == nil:
			k.Tab(1 - 2*int(mods&glfw.ModShift))
		case action == glfw.Press && foreign && !inField && mods&^glfw.ModShift == 0:
			k.Typed(name)
		default:
			toFyne(w, key, scancode, action, mods)
		}
	}
	toFyne = n.window.SetKeyCallback(filter)
}

// takesStandIn types the function key that a letter stands in for, and reports whether there is one.
func (k *Keyboard) takesStandIn(letter fyne.KeyName, action glfw.Action, mods glfw.ModifierKey) bool {
	command := glfw.ModControl
	if runtime.GOOS == "darwin" {
		command = glfw.ModSuper
	}
	for key, standIn := range StandIns {
		if standIn == letter && action == glfw.Press && mods == command {
			k.Typed(key)
			return true
		}
	}
	return false
}

// takesForSpeech reports whether a key is kept from Fyne. F2 must work while a field has the keyboard too.
func (k *Keyboard) takesForSpeech(key glfw.Key, action glfw.Action) bool {
	if key == glfw.KeyF2 && action == glfw.Press {
		k.Typed(fyne.KeyF2)
		return true
	}
	return (key == glfw.KeyLeftAlt || key == glfw.KeyRightAlt) && k.SkipsMenuBar()
}

// SteadyClicks hides a small wobble from Fyne's own menus and dialogs, which would take it for a drag.
func (n Native) SteadyClicks(canvas fyne.Canvas, pressIsOurs func() bool) {
	if n.window == nil {
		return
	}
	var pressed fyne.Position // This is where the press began, or where a drag has got to.
	var dragging bool
	var toFyne glfw.CursorPosCallback
	toFyne = n.window.SetCursorPosCallback(func(w *glfw.Window, x, y float64) {
		at := fyne.NewPos(float32(x)/canvas.Scale(), float32(y)/canvas.Scale())
		held := !pressIsOurs() && w.GetMouseButton(glfw.MouseButtonLeft) == glfw.Press
		dragging = held && (dragging || pointer.Distance(pressed, at) >= pointer.Slop)
		if dragging || !held {
			pressed = at
			toFyne(w, x, y)
		}
	})
}

// IgnoreBounces keeps a click that bounces from Fyne's own menus and dialogs, while steady gives a clock.
func (n Native) IgnoreBounces(canvas fyne.Canvas, steady func() pointer.Clock) {
	if n.window == nil {
		return
	}
	var tremor pointer.Tremor
	var ignoring bool
	var toFyne glfw.MouseButtonCallback
	filter := func(w *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		x, y := w.GetCursorPos()
		at := fyne.NewPos(float32(x)/canvas.Scale(), float32(y)/canvas.Scale())
		if action == glfw.Press {
			ignoring = tremor.Bounces(steady(), at)
		} else if !ignoring {
			tremor.Lifts(steady(), at)
		}
		if !ignoring {
			toFyne(w, button, action, mods)
		}
	}
	toFyne = n.window.SetMouseButtonCallback(filter)
}

// latinName gives a letter key its own name if that is Latin, and else the name that it has on a US keyboard.
func latinName(key glfw.Key, scancode int) (name fyne.KeyName, foreign bool) {
	if key < glfw.KeySpace+1 || key > glfw.KeyWorld2 {
		return map[glfw.Key]fyne.KeyName{
			glfw.KeyUp:      fyne.KeyUp,
			glfw.KeyDown:    fyne.KeyDown,
			glfw.KeyLeft:    fyne.KeyLeft,
			glfw.KeyRight:   fyne.KeyRight,
			glfw.KeyEnter:   fyne.KeyReturn,
			glfw.KeyKPEnter: fyne.KeyReturn,
			glfw.KeyEscape:  fyne.KeyEscape,
		}[key], false
	}
	printed := glfw.GetKeyName(key, scancode)
	if len(printed) != 1 && key >= glfw.KeyA && key <= glfw.KeyZ {
		return fyne.KeyName(rune(key)), true
	}
	return fyne.KeyName(strings.ToUpper(printed)), false
}
