package cardart

import (
	"image"
	"image/color"

	"github.com/srwiley/rasterx"

	"diplomat/solitaire"
)

// Cloth is a choice of colour for the table.
type Cloth uint8

// The cloths. The settings hold their numbers.
const (
	Green Cloth = iota
	Blue
	Wine
	Contrast
	Night
	NumCloths
)

// cloths are the colours under the lamp, where they are lightest.
var cloths = [NumCloths]color.NRGBA{rgb(0x267050), rgb(0x2a6190), rgb(0x742c3e), rgb(0x141619), rgb(0x18233a)}

// Picture draws the cloth, lit from above the middle. It is smooth enough to be
// stretched to any size.
func (c Cloth) Picture() *image.RGBA {
	const size = 64
	img, dye := image.NewRGBA(image.Rect(0, 0, size, size)), cloths[c%NumCloths]
	for y := range size {
		for x := range size {
			dx, dy := float64(x)/size-0.5, float64(y)/size-0.4
			lit := func(level uint8) uint8 { return uint8(float64(level) * (1 - 0.55*(dx*dx+dy*dy))) }
			img.SetRGBA(x, y, color.RGBA{R: lit(dye.R), G: lit(dye.G), B: lit(dye.B), A: 255})
		}
	}
	return img
}

// Shade returns the cloth's colour with a share of the light on it.
func (c Cloth) Shade(light float32) color.NRGBA {
	dye := cloths[c%NumCloths]
	lit := func(level uint8) uint8 { return uint8(light * float32(level)) }
	return color.NRGBA{R: lit(dye.R), G: lit(dye.G), B: lit(dye.B), A: 0xff}
}

// Swatch draws a square of the cloth with a small card on it, so many pixels wide.
func (c Cloth) Swatch(style Style, pixels int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels))
	p := newPen(picture, rasterx.Identity).at(0, 0, float64(pixels)/100)
	p.fill(roundRect(0, 0, 100, 100, 16), faded(white, 110))
	p.fill(roundRect(2, 2, 96, 96, 14), c.Shade(1))
	p.fill(roundRect(33, 26, 34, 48, 4), style.Paper())
	p.at(50, 50, 0.2).fill(suitShapes[solitaire.Hearts], red)
	return picture
}
