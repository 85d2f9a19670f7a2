package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Role is what kind of control something is, to a player who cannot see it.
type Role uint8

// The roles.
const (
	Pushed Role = iota // a button, or one choice of several
	Switch             // a setting that is on or off
	Typed              // a field
)

// Control is what has the keyboard, in words. Its zero value says that nothing has.
type Control struct {
	Role Role
	// Label is a button's words, or what a field holds.
	Label string
	// Under is the last text that stands before it, which says what a choice is about.
	Under string
	On    bool
	// Button tells two with the same words apart.
	Button *Button
}

// Reading is the open sheet, in words.
type Reading struct {
	Key SheetKey
	// Lines are its title and its texts, without those of the buttons.
	Lines []string
	// Primary is the label of the button that Enter presses, if any.
	Primary string
}

// Named gives a button the words that are said for it, where those on it are too few.
func (b *Button) Named(name string) *Button {
	b.name = name
	return b
}

// Read returns the open sheet in words, or nothing if there is none.
func (s *Stage) Read() (r Reading) {
	if s.sheet == nil {
		return r
	}
	r.Key = s.sheet.Key
	walk(s.sheet, func(line string) { r.Lines = append(r.Lines, line) }, func(b *Button) {
		if b.primary {
			r.Primary = b.Label()
		}
	})
	return r
}

// Focused returns the button with the ring or, if none has it, the sheet's field.
func (s *Stage) Focused() (c Control) {
	var under string
	walk(s.Top(), func(line string) { under = line }, func(b *Button) {
		if b == s.focused {
			c = Control{Role: b.role, Label: b.spokenLabel(), Under: under, On: b.on, Button: b}
			if b.name != "" { // Its name says what it is about.
				c.Under = ""
			}
		}
	})
	if fields := Find[*Field](s.Top()); c.Button == nil && len(fields) > 0 {
		return Control{Role: Typed, Label: fields[0].Text()}
	}
	return c
}

func (b *Button) spokenLabel() string {
	if b.name != "" {
		return b.name
	}
	var texts []string
	for _, t := range Find[*Text](b) {
		texts = append(texts, t.text)
	}
	return strings.Join(texts, ", ")
}

// walk goes through the texts and the buttons of a tree of parts, in reading order.
func walk(object fyne.CanvasObject, line func(string), button func(*Button)) {
	if !object.Visible() {
		return
	}
	switch o := object.(type) {
	case *Button:
		button(o)
	case *Text:
		line(o.text)
	case *widget.RichText:
		for text := range strings.Lines(plain(o.Segments)) {
			line(strings.TrimSpace(text))
		}
	case *Chart: // Its lettering means nothing without its lines.
	default:
		for _, child := range childrenOf(object) {
			walk(child, line, button)
		}
	}
}

// plain returns rich text with a line for each paragraph.
func plain(segments []widget.RichTextSegment) string {
	var text strings.Builder
	for _, segment := range segments {
		switch s := segment.(type) {
		case *widget.ListSegment:
			text.WriteString(plain(s.Items))
		case *widget.ParagraphSegment:
			text.WriteString(plain(s.Texts))
		default:
			text.WriteString(s.Textual())
		}
		if !segment.Inline() {
			text.WriteString("\n")
		}
	}
	return text.String()
}
