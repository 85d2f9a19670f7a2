package kit

import (
	"image"
	"slices"
	"sync"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/ui/internal/pointer"
)

// Stage is a window's content: one screen, and at most one sheet over it.
type Stage struct {
	Base
	// OnSheet is told when the screen is covered by a sheet, and when it is free again.
	OnSheet func(open bool)
	// OnChange is told when another sheet, another focus or other typing may be there to read.
	OnChange func()
	// Steady, if set, makes the stage ignore a finger's bounce.
	Steady pointer.Clock

	// OnResize is told of each new size.
	OnResize func()

	now     func() time.Time
	canvas  fyne.Canvas
	screen  fyne.CanvasObject
	surface fyne.CanvasObject
	sheet   *shownSheet
	router  router
	touch   bool
	focused *Button

	speck      *canvas.Raster // invisible; Fyne tells of a paint only by asking for its picture
	firstPaint func()
}

// NewStage makes a stage that listens to fingers or to a mouse.
func NewStage(c fyne.Canvas, touch bool, now func() time.Time) *Stage {
	s := &Stage{canvas: c, touch: touch, OnSheet: func(bool) {}, OnChange: func() {}, firstPaint: func() {}}
	s.now = now
	s.OnResize = func() {}
	s.router = router{stage: s, grips: map[pointer.ID]*grip{}}
	s.surface = pointer.NewSurface(&s.router, touch)
	s.speck = canvas.NewRaster(func(int, int) image.Image {
		s.firstPaint()
		return image.NewRGBA(image.Rect(0, 0, 1, 1))
	})
	s.speck.Resize(fyne.NewSquareSize(1))
	s.Extend(s, func(size fyne.Size) {
		for _, child := range s.Children[1:] {
			child.Resize(size)
		}
		s.OnResize()
	}, s.speck)
	return s
}

// AtFirstPaint has f called in the middle of the first paint, on the UI thread.
func (s *Stage) AtFirstPaint(f func()) { s.firstPaint = sync.OnceFunc(f) }

// SetScreen changes what lies under any sheet.
func (s *Stage) SetScreen(screen fyne.CanvasObject) {
	s.screen = screen
	s.stack()
}

// stack puts the sheet above a mouse's surface, so that Fyne's own text field gets its events.
func (s *Stage) stack() {
	s.focus(nil)
	s.Children = []fyne.CanvasObject{s.speck, s.screen, s.surface}
	if s.sheet != nil && s.touch {
		s.Children = []fyne.CanvasObject{s.speck, s.screen, s.sheet, s.surface}
	} else if s.sheet != nil {
		s.Children = append(s.Children, s.sheet)
	}
	if !s.Size().IsZero() {
		s.arrange(s.Size())
	}
	repaint()
}

// Pixels converts a length in Fyne's units to pixels on this screen.
func (s *Stage) Pixels(length float32) int {
	pixels, _ := s.canvas.PixelCoordinateForPosition(fyne.NewPos(length, 0))
	return pixels
}

// MinSize is that of a small phone, either way up, and holds a desktop's menus.
func (s *Stage) MinSize() fyne.Size {
	if s.touch {
		return fyne.NewSize(360, 340)
	}
	return fyne.NewSize(Scaled(400), 340)
}

// Pointers takes what the surface would hear.
func (s *Stage) Pointers() pointer.Listener { return &s.router }

// IsPressed reports whether a pointer is down on the stage, and not on something of Fyne's above it.
func (s *Stage) IsPressed() bool { return len(s.router.grips) > 0 }

// AwaitsEcho reports whether a tap on a button could still be taken for the rest of a double tap.
func (s *Stage) AwaitsEcho(b *Button) bool {
	at, _ := Locate(s, b)
	last := s.router.last.at
	nearest := fyne.NewPos(min(max(last.X, at.X), at.X+b.Size().Width), min(max(last.Y, at.Y), at.Y+b.Size().Height))
	return s.router.isEcho(nearest, b)
}

// Top returns what takes input: the sheet, or else the screen.
func (s *Stage) Top() fyne.CanvasObject {
	if s.sheet != nil {
		return s.sheet
	}
	return s.screen
}

// HasSheet reports whether a sheet is open.
func (s *Stage) HasSheet() bool { return s.sheet != nil }

// Shows reports whether the open sheet has a key.
func (s *Stage) Shows(key SheetKey) bool { return s.sheet != nil && s.sheet.Key == key }

// Open replaces any open sheet. One that is only built anew keeps its place and focus.
func (s *Stage) Open(sheet Sheet) {
	old := s.sheet
	next := newShownSheet(sheet)
	focus := slices.Index(Find[*Button](s.Top()), s.focused)
	sameSheet := s.Shows(sheet.Key)
	if sameSheet && old.Page == sheet.Page {
		next.scroller.offset = old.scroller.offset
	}
	s.setSheet(next)
	buttons := Find[*Button](next)
	if sameSheet && focus >= 0 && focus < len(buttons) {
		s.focus(buttons[focus])
	}
	for _, field := range Find[*Field](next) {
		field.stage = s
		field.Focus()
	}
	if old == nil {
		s.OnSheet(true)
	}
}

// Close takes the sheet away, if there is one.
func (s *Stage) Close() {
	if s.sheet != nil {
		s.setSheet(nil)
		s.OnSheet(false)
	}
}

func (s *Stage) setSheet(sheet *shownSheet) {
	s.canvas.Unfocus()
	s.sheet = sheet
	s.stack()
}

// press does nothing with a button that has left the stage since the touch began.
func (s *Stage) press(b *Button) {
	if b == nil || !b.Enabled() || !slices.Contains(Find[*Button](s.Top()), b) {
		return
	}
	if s.sheet != nil && slices.Contains(s.sheet.Buttons, b) && !b.staysOpen {
		s.Close()
	}
	b.Action()
	s.OnChange()
	s.keepFocus()
}

// keepFocus gives the keyboard back to a field that a click has opened. Fyne takes it away as the click ends.
func (s *Stage) keepFocus() {
	field := s.canvas.Focused()
	top := s.Top()
	overlay := s.canvas.Overlays().Top()
	if field == nil || s.touch {
		return
	}
	fyne.Do(func() {
		if s.canvas.Focused() == nil && s.Top() == top && s.canvas.Overlays().Top() == overlay {
			s.canvas.Focus(field)
		}
	})
}

// PressPrimary presses the button that stands out, if there is one.
func (s *Stage) PressPrimary() {
	buttons := Find[*Button](s.Top())
	i := slices.IndexFunc(buttons, func(b *Button) bool { return b.primary })
	if i >= 0 {
		s.press(buttons[i])
	}
}
