package kit

import (
	"image"
	"strings"
	"unicode/utf8"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Inset is a picture that stands in a text in place of some of its words, which are still what is read aloud.
type Inset struct {
	// From and To are where those words begin and end, in bytes.
	From, To int
	Picture  image.Image
}

// An inset's mark is a character that Unicode leaves for private use.
const (
	firstMark = '\ue000'
	lastMark  = '\ue0ff'
)

func isMark(r rune) bool { return r >= firstMark && r <= lastMark }

// With puts pictures into the text. They come in its order, and do not overlap.
func (t *Text) With(insets []Inset) *Text {
	var marked strings.Builder
	done := 0
	for i, inset := range insets {
		marked.WriteString(t.text[done:inset.From])
		marked.WriteRune(firstMark + rune(i))
		done = inset.To
		t.insets = append(t.insets, canvas.NewImageFromImage(inset.Picture))
	}
	t.marked = marked.String() + t.text[done:]
	return t
}

// insetSize is a little lower than a line, so that insets on two lines do not touch.
func (t *Text) insetSize(mark rune) fyne.Size {
	pixels := t.insets[mark-firstMark].Image.Bounds().Size()
	height := 0.93 * t.lineHeight()
	return fyne.NewSize(height*float32(pixels.X)/float32(pixels.Y), height)
}

// cutAtMark returns the start of a text, which is either one mark or all up to the next, and the rest.
func cutAtMark(text string) (start, rest string) {
	end := strings.IndexFunc(text, isMark)
	switch end {
	case -1:
		end = len(text)
	case 0:
		end = utf8.RuneLen(firstMark)
	}
	return text[:end], text[end:]
}

func markOf(piece string) (mark rune, found bool) {
	mark, _ = utf8.DecodeRuneInString(piece)
	return mark, isMark(mark)
}
