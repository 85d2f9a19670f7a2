package table

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// surface is an invisible sheet over the table that passes a driver's events
// to the gestures. There are two kinds, because the mobile driver shares one
// drag among all fingers, and adds momentum, for anything that is Draggable.
type surface struct {
	widget.BaseWidget
	gestures *gestures
}

func (*surface) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(&fyne.Container{})
}

func newSurface(g *gestures, touch bool) fyne.CanvasObject {
	if touch {
		s := &touchSurface{surface{gestures: g}}
		s.ExtendBaseWidget(s)
		return s
	}
	s := &mouseSurface{surface: surface{gestures: g}}
	s.ExtendBaseWidget(s)
	return s
}

const mouse pointerID = 0

type mouseSurface struct {
	surface
	origin fyne.Position // in the window; a drag's own coordinates drift
}

func (s *mouseSurface) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		s.origin = e.AbsolutePosition.Subtract(e.Position)
		s.gestures.down(mouse, e.Position)
	} else if e.Button == desktop.MouseButtonSecondary && s.gestures.first() == nil {
		s.gestures.listener.press()
		s.gestures.listener.secondaryTap(e.Position)
	}
}

func (s *mouseSurface) Dragged(e *fyne.DragEvent) {
	s.gestures.move(mouse, e.AbsolutePosition.Subtract(s.origin))
}

func (s *mouseSurface) MouseUp(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary {
		s.gestures.up(mouse, e.AbsolutePosition.Subtract(s.origin))
	}
}

// DragEnd is all that is heard of a release outside the window.
func (s *mouseSurface) DragEnd() { s.gestures.lose(mouse) }

type touchSurface struct{ surface }

// fingertip undoes the 8 units by which Fyne shifts touches up, a third of
// what a covered card shows.
func fingertip(e *mobile.TouchEvent) (pointerID, fyne.Position) {
	return pointerID(e.ID), e.Position.AddXY(0, 8)
}

func (s *touchSurface) TouchDown(e *mobile.TouchEvent)  { s.gestures.down(fingertip(e)) }
func (s *touchSurface) TouchMoved(e *mobile.TouchEvent) { s.gestures.move(fingertip(e)) }
func (s *touchSurface) TouchUp(e *mobile.TouchEvent)    { s.gestures.up(fingertip(e)) }

// TouchCancel means that the finger slid off the table, as when it overshoots the foundations.
func (s *touchSurface) TouchCancel(e *mobile.TouchEvent) { s.gestures.lose(pointerID(e.ID)) }
