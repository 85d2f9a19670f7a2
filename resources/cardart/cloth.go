package cardart

import (
	"image"
	"image/color"
)

// Cloth is a choice of colour for the table.
type Cloth uint8

// NumCloths counts the cloths. From 0 they are green, blue, wine, and near-black for high contrast.
const NumCloths = 4

// cloths are the colours under the lamp, where they are lightest.
var cloths = [NumCloths]color.NRGBA{rgb(0x267050), rgb(0x2a6190), rgb(0x742c3e), rgb(0x141619)}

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
