package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

func (t *Text) rendered(text string) fyne.Size {
	size, _ := fyne.CurrentApp().Driver().RenderedTextSize(text, t.size, fyne.TextStyle{}, t.font)
	return size
}

func (t *Text) space() float32 { return t.rendered("0 0").Width - t.rendered("00").Width }

// measure goes word by word, because Fyne remembers every text that it has measured.
func (t *Text) measure(text string) (width float32) {
	width = float32(strings.Count(text, " ")) * t.space()
	for word := range strings.SplitSeq(text, " ") {
		for word != "" {
			var piece string
			piece, word = cutAtMark(word)
			if mark, found := markOf(piece); found {
				width += t.insetSize(mark).Width + 2*insetPad
			} else {
				width += t.rendered(piece).Width
			}
		}
	}
	return width
}

const insetPad = 1

// closeLines is the share of the font's own line height that still keeps the lines apart.
const closeLines = 0.87

func (t *Text) lineHeight() float32 {
	if t.crowded {
		return closeLines * t.rendered("0").Height
	}
	return t.rendered("0").Height
}

// leastShrink is how small a word that is wider than a line may be set, before it is broken.
const leastShrink = 0.75

// textLine is a line of wrapped text. Its width includes any indent.
type textLine struct {
	text  string
	width float32
}

// wrap breaks the text between words, and inside one that is far wider than a line.
func (t *Text) wrap(width float32) (lines []textLine) {
	space := t.space()
	line := textLine{width: t.indent}
	add := func(piece, separator string, gap float32) {
		length := t.measure(piece)
		if line.width > 0 && line.width+gap+length > width+0.5 {
			lines = append(lines, line)
			line = textLine{}
		}
		if line.text != "" {
			line.text += separator
			line.width += gap
		}
		line.text += piece
		line.width += length
	}
	for paragraph := range strings.SplitSeq(t.marked, "\n") {
		for word := range strings.SplitSeq(paragraph, " ") {
			pieces := []string{word}
			if word != "" && leastShrink*t.measure(word) > width+0.5 {
				pieces = strings.Split(word, "")
			}
			add(pieces[0], " ", space)
			for _, letter := range pieces[1:] {
				add(letter, "", 0)
			}
		}
		lines = append(lines, line)
		line = textLine{}
	}
	return lines
}

// Width implements [Part].
func (t *Text) Width() (widest float32) {
	for _, line := range t.wrap(1e6) {
		widest = max(widest, line.width)
	}
	return widest
}

// HeightAt implements [Part].
func (t *Text) HeightAt(width float32) float32 { return float32(len(t.wrap(width))) * t.lineHeight() }

func (t *Text) write(size fyne.Size) {
	t.Children = t.Children[:0]
	height := t.lineHeight()
	used := 0
	for i, line := range t.wrap(size.Width) {
		x := max(size.Width-line.width, 0) * map[fyne.TextAlign]float32{
			fyne.TextAlignCenter: 0.5, fyne.TextAlignTrailing: 1,
		}[t.align]
		if i == 0 {
			x += t.indent
		}
		y := float32(i) * height
		for rest := line.text; rest != ""; {
			var piece string
			piece, rest = cutAtMark(rest)
			width := t.measure(piece)
			if mark, found := markOf(piece); found {
				inset := t.insetSize(mark)
				Put(t.insets[mark-firstMark], x+insetPad, y+(height-inset.Height)/2, inset.Width, inset.Height)
				t.Children = append(t.Children, t.insets[mark-firstMark])
			} else {
				Put(t.piece(used, piece, size.Width/width), x, y, min(width, size.Width), height)
				t.Children = append(t.Children, t.pieces[used])
				used++
			}
			x += width
		}
	}
}

// piece returns the object for a stretch of words. If only a share of it fits, it is set smaller.
func (t *Text) piece(number int, text string, fitting float32) *canvas.Text {
	if number == len(t.pieces) {
		t.pieces = append(t.pieces, &canvas.Text{FontSource: t.font})
	}
	piece := t.pieces[number]
	piece.Text = text
	piece.Color = t.ink
	if t.dimmed {
		piece.Color = dimInk
	}
	piece.TextSize = t.size
	if fitting < 0.99 {
		piece.TextSize = max(1, float32(int(t.size*fitting)))
	}
	return piece
}
