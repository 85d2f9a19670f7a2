package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
)

// IsBack reports whether a key is Escape or Android's Back.
func IsBack(key fyne.KeyName) bool { return key == fyne.KeyEscape || key == mobile.KeyBack }

// IsEnter reports whether a key is either Enter.
func IsEnter(key fyne.KeyName) bool { return key == fyne.KeyReturn || key == fyne.KeyEnter }

// TypedKey reports whether the key was for a sheet or a button. Tab walks the
// buttons, and in a sheet so do Left and Right.
func (s *Stage) TypedKey(key fyne.KeyName) (taken bool) {
	switch {
	case s.focused != nil && (IsEnter(key) || key == fyne.KeySpace) && slices.Contains(Find[*Button](s.Top()), s.focused):
		s.press(s.focused)
	case key == fyne.KeyTab || s.sheet != nil && key == fyne.KeyRight:
		s.StepFocus(1)
	case s.sheet == nil:
		s.focus(nil)
		return false
	case key == fyne.KeyLeft:
		s.StepFocus(-1)
	case IsBack(key):
		back := s.sheet.Back
		if s.Close(); back != nil {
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
	buttons := slices.DeleteFunc(Find[*Button](s.Top()), func(b *Button) bool { return !b.Enabled() })
	if len(buttons) == 0 {
		return
	}
	at := slices.Index(buttons, s.focused)
	if at < 0 && by < 0 {
		at = 0
	}
	s.focus(buttons[(at+by+len(buttons))%len(buttons)])
	for _, view := range Find[*scroller](s.Top()) {
		if top, inside := Locate(view, s.focused); inside {
			view.scrollBy(min(top.Y, 0) + max(top.Y+s.focused.Size().Height-view.Size().Height, 0))
		}
	}
}

func (s *Stage) focus(b *Button) {
	if s.focused != nil {
		s.focused.set(&s.focused.focused, false)
	}
	if s.focused = b; b != nil {
		b.set(&b.focused, true)
	}
}
