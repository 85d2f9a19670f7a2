package kit

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"diplomat/ui/internal/pointer"
)

// IsBack reports whether a key is Escape or Android's Back.
func IsBack(key fyne.KeyName) bool { return key == fyne.KeyEscape || key == mobile.KeyBack }

// IsEnter reports whether a key is either Enter.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// TypedKey reports whether the key was for a sheet or a button. Tab walks the
// buttons, and in a sheet so do the arrows.
func (s *Stage) TypedKey(key fyne.KeyName) (taken bool) {
	presses := IsEnter(key) || key == fyne.KeySpace
	switch {
	case presses && s.focused != nil && slices.Contains(Find[*Button](s.Top()), s.focused):
		s.press(s.focused)
	case key == fyne.KeyTab || s.sheet != nil && key == fyne.KeyRight:
		s.StepFocus(1)
	case s.sheet == nil:
		hadRing := s.focused != nil
		s.focus(nil)
		return hadRing && IsBack(key) // Escape takes the ring away before it ends anything else.
	case key == fyne.KeyLeft:
		s.StepFocus(-1)
	case key == fyne.KeyUp && s.focused != nil:
		s.stepLine(-1)
	case key == fyne.KeyDown && s.focused != nil:
		s.stepLine(1)
	case IsBack(key):
		back := s.sheet.Back
		s.Close()
		if back != nil {
			back()
		}
	case IsEnter(key):
		s.PressPrimary()
	default:
		page := s.sheet.scroller.Size().Height * 0.9
		s.sheet.scroller.scrollBy(map[fyne.KeyName]float32{
			fyne.KeyUp: -TouchSize, fyne.KeyDown: TouchSize, fyne.KeyPageUp: -page, fyne.KeyPageDown: page,
		}[key])
	}
	return true
}

// StepFocus moves the keyboard's ring to the next button, or the one before.
func (s *Stage) StepFocus(by int) {
	buttons := s.enabledButtons()
	if len(buttons) == 0 {
		return
	}
	at := slices.Index(buttons, s.focused)
	if at < 0 && by < 0 {
		at = 0
	}
	s.reveal(buttons[(at+by+len(buttons))%len(buttons)])
}

// stepLine moves the ring to the nearest button below, or with -1 above.
func (s *Stage) stepLine(direction float32) {
	from, _ := Locate(s, s.focused)
	nearest := s.focused
	least := float32(math.MaxFloat32)
	for _, b := range s.enabledButtons() {
		at, _ := Locate(s, b)
		if (at.Y-from.Y)*direction > 1 && pointer.Distance(from, at) < least {
			nearest = b
			least = pointer.Distance(from, at)
		}
	}
	s.reveal(nearest)
}

func (s *Stage) enabledButtons() []*Button {
	return slices.DeleteFunc(Find[*Button](s.Top()), func(b *Button) bool { return !b.Enabled() })
}

// reveal gives a button the ring, and scrolls it into view.
func (s *Stage) reveal(b *Button) {
	s.focus(b)
	ScrollTo(s.Top(), b)
}

func (s *Stage) focus(b *Button) {
	if s.focused != nil {
		s.focused.set(&s.focused.focused, false)
	}
	s.focused = b
	s.OnChange()
	if b != nil {
		b.set(&b.focused, true)
	}
}
