package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Text is words that wrap.
type Text struct {
	Base
	text    string
	size    float32
	natural float32       // the size, unless it has had to shrink
	font    fyne.Resource // naming it spares the launch a search of the system's
	ink     color.Color
	align   fyne.TextAlign
	dimmed  bool
	crowded bool // Its lines are set close.

	// marked is the text with a mark in place of each inset, whose picture is the one of that number.
	marked string
	insets []*canvas.Image
	indent float32 // of the first line, in a [Flow]
	pieces []*canvas.Text
}

func newText(text string, size float32, font fyne.Resource, ink color.Color) *Text {
	t := &Text{text: text, marked: text, size: Scaled(size), natural: Scaled(size), font: font, ink: ink}
	t.Extend(t, t.write)
	return t
}

// Paragraph is plain text.
func Paragraph(text string) *Text {
	return newText(text, textSize, theme.DefaultTextFont(), BrightInk)
}

// Lead is plain text that is the main thing on its screen.
func Lead(text string) *Text { return newText(text, 17, theme.DefaultTextFont(), BrightInk) }

// Sized is text of any size, which grows with the player's.
func Sized(text string, size float32, bold bool) *Text {
	return Lettering(text, Scaled(size), bold, BrightInk).aligned(fyne.TextAlignLeading)
}

func (t *Text) aligned(align fyne.TextAlign) *Text {
	t.align = align
	return t
}

// Strong is bold text.
func Strong(text string) *Text {
	return newText(text, textSize, theme.DefaultTextBoldFont(), BrightInk)
}

// Caption is small, quiet text.
func Caption(text string) *Text {
	return newText(text, captionSize, theme.DefaultTextFont(), QuietInk)
}

// Heading is large, bold text.
func Heading(text string) *Text {
	return newText(text, headingSize, theme.DefaultTextBoldFont(), BrightInk)
}

// Lettering is centred text of an exact size.
func Lettering(text string, size float32, bold bool, ink color.Color) *Text {
	t := Paragraph(text).Centred()
	t.size = size
	t.natural = size
	t.ink = ink
	if bold {
		t.font = theme.DefaultTextBoldFont()
	}
	return t
}

// Centred centres each line.
func (t *Text) Centred() *Text {
	t.align = fyne.TextAlignCenter
	return t
}

// In changes the colour.
func (t *Text) In(ink color.Color) *Text {
	if ink != t.ink {
		t.ink = ink
		t.Rearrange()
	}
	return t
}

// Set changes the words.
func (t *Text) Set(text string) {
	if text != t.text {
		t.text = text
		t.marked = text
		t.Rearrange()
	}
}

func (t *Text) dim(dimmed bool) {
	if dimmed != t.dimmed {
		t.dimmed = dimmed
		t.Rearrange()
	}
}

func (t *Text) shrink(share float32) {
	t.size = t.natural * share
	t.crowded = false
}

// crowd sets the lines close, and the text no larger than a size, until it is next shrunk.
func (t *Text) crowd(largest float32) {
	t.size = min(t.size, largest)
	t.crowded = true
}

func (t *Text) String() string { return t.text }
