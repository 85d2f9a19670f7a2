// Package pointer turns what Fyne's drivers report of a mouse or of fingers
// into one stream of events. Fyne's own recognisers delay taps, lose slow and
// shaky ones, and tap whatever lies under a lift.
package pointer

import (
	"math"
	"runtime"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// Slop is how far a pointer may stray and still make a tap.
const Slop = 20

// ID tells one finger from another.
type ID int

// Mouse is the mouse's ID.
const Mouse ID = 0

// Listener hears pointers. A lift may go unreported, as when the system takes a
// finger for a gesture of its own.
type Listener interface {
	Down(id ID, at fyne.Position)
	Move(id ID, at fyne.Position)
	Up(id ID, at fyne.Position)
	// Lose ends a pointer where it was last seen.
	Lose(id ID)
	RightClick(at fyne.Position)
}

// Hoverer is a [Listener] that also follows a mouse with no button held.
type Hoverer interface {
	Hover(at fyne.Position)
	Wheel(at fyne.Position, by float32)
}

// Distance returns how far apart two points are.
func Distance(a, b fyne.Position) float32 {
	return float32(math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)))
}

type surface struct {
	widget.BaseWidget
	listener Listener
}

func (*surface) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

// NewSurface makes an invisible sheet that takes every event over it. There are
// two kinds, because the mobile driver shares one drag among all fingers, and
// adds momentum, for anything that is Draggable.
func NewSurface(l Listener, touch bool) fyne.CanvasObject {
	if touch {
		s := &touchSurface{surface: surface{listener: l}, fingers: map[ID]fyne.Position{}}
		s.ExtendBaseWidget(s)
		return s
	}
	s := &mouseSurface{surface: surface{listener: l}}
	s.ExtendBaseWidget(s)
	return s
}

type mouseSurface struct {
	surface
	origin fyne.Position // in the window; a drag's own coordinates drift
}

func (s *mouseSurface) MouseDown(e *desktop.MouseEvent) {
	switch e.Button {
	case desktop.MouseButtonPrimary:
		s.origin = e.AbsolutePosition.Subtract(e.Position)
		s.listener.Down(Mouse, e.Position)
	case desktop.MouseButtonSecondary:
		s.listener.RightClick(e.Position)
	}
}

func (s *mouseSurface) Dragged(e *fyne.DragEvent) {
	s.listener.Move(Mouse, e.AbsolutePosition.Subtract(s.origin))
}

func (s *mouseSurface) MouseUp(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		s.listener.Up(Mouse, e.AbsolutePosition.Subtract(s.origin))
	}
}

// DragEnd is all that is heard of a release outside the window.
func (s *mouseSurface) DragEnd() { s.listener.Lose(Mouse) }

func (s *mouseSurface) MouseIn(e *desktop.MouseEvent) { s.MouseMoved(e) }

func (s *mouseSurface) MouseOut() {
	s.MouseMoved(&desktop.MouseEvent{PointEvent: fyne.PointEvent{Position: fyne.NewPos(-1, -1)}})
}

func (s *mouseSurface) MouseMoved(e *desktop.MouseEvent) {
	if h, ok := s.listener.(Hoverer); ok {
		h.Hover(e.Position)
	}
}

func (s *mouseSurface) Scrolled(e *fyne.ScrollEvent) {
	if h, ok := s.listener.(Hoverer); ok {
		h.Wheel(e.Position, e.Scrolled.DY)
	}
}

type touchSurface struct {
	surface
	fingers map[ID]fyne.Position
}

// touchShift returns how far Fyne shifts touches up on a system. On a tablet that is a third of what a
// covered card shows. Its simulator on a desktop shifts nothing.
func touchShift(goos string) float32 {
	if goos == "android" || goos == "ios" {
		return 8
	}
	return 0
}

// fingertip returns where the finger really is.
func fingertip(e *mobile.TouchEvent) fyne.Position {
	return e.Position.AddXY(0, touchShift(runtime.GOOS))
}

// identify takes an unknown ID for the nearest finger, since iOS forgets all
// IDs when one finger lifts.
func (s *touchSurface) identify(e *mobile.TouchEvent) (id ID, found bool) {
	if _, known := s.fingers[ID(e.ID)]; known {
		return ID(e.ID), true
	}
	for other, at := range s.fingers {
		if !found || Distance(at, fingertip(e)) < Distance(s.fingers[id], fingertip(e)) {
			id = other
			found = true
		}
	}
	return id, found
}

func (s *touchSurface) TouchDown(e *mobile.TouchEvent) {
	s.fingers[ID(e.ID)] = fingertip(e)
	s.listener.Down(ID(e.ID), fingertip(e))
}

func (s *touchSurface) TouchMoved(e *mobile.TouchEvent) {
	id, found := s.identify(e)
	if found {
		s.fingers[id] = fingertip(e)
		s.listener.Move(id, fingertip(e))
	}
}

func (s *touchSurface) TouchUp(e *mobile.TouchEvent) {
	id, found := s.identify(e)
	if found {
		delete(s.fingers, id)
		s.listener.Up(id, fingertip(e))
	}
}

// TouchCancel means that the finger slid off the surface.
func (s *touchSurface) TouchCancel(e *mobile.TouchEvent) {
	delete(s.fingers, ID(e.ID))
	s.listener.Lose(ID(e.ID))
}
