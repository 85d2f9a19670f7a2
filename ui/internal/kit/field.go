package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"
)

// FieldLimit is the most bytes that a field takes. Fyne needs seconds to lay out a long line.
const FieldLimit = 500

// Field is a line to type a number in.
type Field struct {
	Base
	// OnChanged follows each edit, and OnTooLong each one that was refused.
	OnChanged, OnTooLong func()
	entry                entry
	stage                *Stage
}

type entry struct {
	widget.Entry
	field *Field
}

// NewField makes a field. A sheet that holds one opens with its text selected.
func NewField(text string) *Field {
	f := &Field{}
	f.entry.field = f
	f.entry.ExtendBaseWidget(&f.entry)
	f.entry.SetText(text)
	f.entry.OnChanged = func(string) {
		f.OnChanged()
		f.stage.OnChange()
	}
	// Fingers never reach the entry, which logs an error if it is dragged over.
	cover := NewButton("", f.Focus)
	cover.restColour = color.Transparent
	cover.Hidden = !fyne.CurrentDevice().IsMobile()
	f.Extend(f, func(size fyne.Size) {
		// A theme of its own would give the entry larger text, but Fyne never frees one.
		height := f.entry.MinSize().Height
		Put(&f.entry, 0, (size.Height-height)/2, size.Width, height)
		cover.Resize(size)
	}, cover, &f.entry)
	return f
}

// Text returns what the field holds.
func (f *Field) Text() string { return f.entry.Text }

// Focus gives the field the keyboard, with its text selected.
func (f *Field) Focus() {
	f.stage.canvas.Focus(&f.entry)
	f.entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// Paste replaces the text with the clipboard's.
func (f *Field) Paste() {
	f.Focus()
	f.entry.TypedShortcut(&fyne.ShortcutPaste{Clipboard: fyne.CurrentApp().Clipboard()})
}

// Width implements [Part].
func (f *Field) Width() float32 { return Scaled(170) }

// HeightAt implements [Part].
func (f *Field) HeightAt(float32) float32 { return max(TouchSize, f.entry.MinSize().Height) }

func (*entry) Keyboard() mobile.KeyboardType { return mobile.NumberKeyboard }

func (e *entry) TypedKey(key *fyne.KeyEvent) {
	if IsBack(key.Name) || IsEnter(key.Name) {
		e.field.stage.TypedKey(key.Name)
	} else {
		e.Entry.TypedKey(key)
	}
}

func (e *entry) TypedRune(r rune) {
	if e.hasRoomFor(string(r)) {
		e.Entry.TypedRune(r)
	}
}

func (e *entry) TypedShortcut(shortcut fyne.Shortcut) {
	paste, pasting := shortcut.(*fyne.ShortcutPaste)
	if !pasting || e.hasRoomFor(paste.Clipboard.Content()) {
		e.Entry.TypedShortcut(shortcut)
	}
}

func (e *entry) hasRoomFor(more string) bool {
	fits := len(e.Text)-len(e.SelectedText())+len(more) <= FieldLimit
	if !fits {
		e.field.OnTooLong()
		e.field.stage.OnChange()
	}
	return fits
}
