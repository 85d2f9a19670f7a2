package cardart

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"diplomat/solitaire"
)

// inked reports whether anything is drawn across the card at a height in its own units.
func inked(d *Deck, face *image.RGBA, y float64) bool {
	line := d.Margin + int(y*float64(d.size.X)/width)
	for x := range face.Rect.Dx() {
		if face.RGBAAt(x, line) != d.blank.RGBAAt(x, line) {
			return true
		}
	}
	return false
}

func TestACoveredCardShowsItsFirstPipsWholeOrNotAtAll(t *testing.T) {
	for _, style := range []Style{{}, {LargeIndex: true}} {
		d, strip := NewDeck(style, 400), float64(style.Strip())*width
		for card := range solitaire.Card(solitaire.NumCards) {
			rank := card.Rank()
			if rank >= solitaire.Jack {
				continue
			}
			face := d.Face(card)
			for y := strip; y < max(32.5, strip+5); y += 0.25 {
				assert.False(t, inked(d, face, y), "%v peeps out at %v", card, y)
			}
			if rank == solitaire.Ace || style.LargeIndex {
				continue
			}
			if rank == 10 { // its middle pips lie between the lines
				middle := image.Rect(4*38, 0, 4*62, face.Rect.Dy()).Add(image.Pt(d.Margin, 0))
				draw.Draw(face, middle, d.blank, middle.Min, draw.Src)
			}
			assert.True(t, inked(d, face, 42), "%v has no first line", card)
			assert.False(t, inked(d, face, 52), "%v has a pip cut", card)
		}
	}
}

// contrast is the WCAG ratio of a light colour to a darker one.
func contrast(light, dark color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(level uint32) float64 {
			v := float64(level) / 0xffff
			if v <= 0.04045 {
				return v / 12.92
			}
			return math.Pow((v+0.055)/1.055, 2.4)
		}
		r, g, b, _ := c.RGBA()
		return 0.2126*linear(r) + 0.7152*linear(g) + 0.0722*linear(b)
	}
	return (luminance(light) + 0.05) / (luminance(dark) + 0.05)
}

func TestTextAndSlotsStandOutOnEveryCloth(t *testing.T) {
	d := NewDeck(Style{}, 100)
	slot := d.Slot(solitaire.Foundation(0))
	for cloth := range NumCloths {
		picture, lightest := cloth.Picture(), color.Color(color.Black)
		for y := range picture.Rect.Dy() {
			for x := range picture.Rect.Dx() {
				if contrast(picture.At(x, y), lightest) > 1 {
					lightest = picture.At(x, y)
				}
			}
		}
		table := image.NewRGBA(slot.Rect)
		draw.Draw(table, table.Rect, image.NewUniform(lightest), image.Point{}, draw.Src)
		draw.Draw(table, table.Rect, slot, image.Point{}, draw.Over)
		text := contrast(rgb(0xe4f1e8), lightest)
		edge := contrast(table.At(d.Margin+1, d.Margin+70), lightest)
		mark := contrast(table.At(d.Margin+50, d.Margin+70), lightest)
		t.Logf("cloth %d: text %.1f, slot's edge %.1f, its mark %.1f", cloth, text, edge, mark)
		assert.GreaterOrEqual(t, text, 4.5)
		assert.GreaterOrEqual(t, min(edge, mark), 3.0)
	}
}

func TestEveryBackAndClothIsItsOwn(t *testing.T) {
	pictures := map[string]bool{}
	for back := range Back(NumBacks) {
		pictures[string(NewDeck(Style{Back: back}, 45).Back().Pix)] = true
	}
	for cloth := range NumCloths {
		pictures[string(cloth.Picture().Pix)] = true
	}
	assert.Equal(t, NumBacks+int(NumCloths), len(pictures))
	assert.True(t, pictures[string(NewDeck(Style{Back: 255}, 45).Back().Pix)], "an unknown back gives a known one")
	assert.True(t, pictures[string(Cloth(255).Picture().Pix)], "an unknown cloth gives a known one")
}
