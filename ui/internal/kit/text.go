package kit

import (
	"image/color"
	"strings"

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
}

func newText(text string, size float32, font fyne.Resource, ink color.Color) *Text {
	t := &Text{text: text, size: Scaled(size), natural: Scaled(size), font: font, ink: ink}
	t.Extend(t, t.write)
	return t
}

// Paragraph is plain text.
func Paragraph(text string) *Text {
	return newText(text, textSize, theme.DefaultTextFont(), BrightInk)
}

// Lead is plain text that is the main thing on its screen.
func Lead(text string) *Text { return newText(text, 17, theme.DefaultTextFont(), BrightInk) }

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

// measure goes word by word, because Fyne remembers every text that it has measured.
func (t *Text) measure(word string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(word, t.size, fyne.TextStyle{}, t.font)
	return size
}

// closeLines is the share of the font's own line height that still keeps the lines apart.
const closeLines = 0.87

func (t *Text) lineHeight() float32 {
	if t.crowded {
		return closeLines * t.measure("0").Height
	}
	return t.measure("0").Height
}

// leastShrink is how small a word that is wider than a line may be set, before it is broken.
const leastShrink = 0.75

// wrap breaks the text between words, and inside one that is far wider than a line.
func (t *Text) wrap(width float32) (lines []string, widest float32) {
	space := t.measure("0 0").Width - t.measure("00").Width
	for paragraph := range strings.SplitSeq(t.text, "\n") {
		var line string
		var used float32
		add := func(piece, separator string, gap float32) {
			length := t.measure(piece).Width
			if line != "" && used+gap+length > width+0.5 {
				lines = append(lines, line)
				line = ""
			}
			if line == "" {
				used = 0
				separator = ""
				gap = 0
			}
			line += separator + piece
			used += gap + length
			widest = max(widest, used)
		}
		for word := range strings.SplitSeq(paragraph, " ") {
			pieces := []string{word}
			if leastShrink*t.measure(word).Width > width+0.5 {
				pieces = strings.Split(word, "")
			}
			for i, piece := range pieces {
				if i == 0 {
					add(piece, " ", space)
				} else {
					add(piece, "", 0)
				}
			}
		}
		lines = append(lines, line)
	}
	return lines, widest
}

// Width implements [Part].
func (t *Text) Width() float32 {
	_, widest := t.wrap(1e6)
	return widest
}

// HeightAt implements [Part].
func (t *Text) HeightAt(width float32) float32 {
	lines, _ := t.wrap(width)
	return float32(len(lines)) * t.lineHeight()
}

func (t *Text) write(size fyne.Size) {
	lines, _ := t.wrap(size.Width)
	for len(t.Children) < len(lines) {
		t.Children = append(t.Children, &canvas.Text{FontSource: t.font, Alignment: t.align})
	}
	t.Children = t.Children[:len(lines)]
	for i, child := range t.Children {
		line := child.(*canvas.Text)
		line.Text = lines[i]
		line.Color = t.ink
		if t.dimmed {
			line.Color = dimInk
		}
		word, _, _ := strings.Cut(lines[i], " ")
		line.TextSize = t.size
		if t.measure(word).Width > size.Width+0.5 {
			line.TextSize = max(1, float32(int(t.size*size.Width/t.measure(word).Width)))
		}
		Put(line, 0, float32(i)*t.lineHeight(), size.Width, t.lineHeight())
	}
}
