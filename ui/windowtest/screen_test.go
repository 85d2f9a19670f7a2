//go:build linux && window

package windowtest

import (
	"encoding/binary"
	"image"
	"image/color"
)

func (d *desk) pixel(x, y int) color.NRGBA {
	// These are the numbers of the fields in an XWD file's header.
	const (
		headerSize   = 0
		bytesPerLine = 12
		colours      = 19
	)
	const bytesPerColour = 12
	field := func(i int) int { return int(binary.BigEndian.Uint32(d.screen[4*i:])) }
	p := d.screen[field(headerSize)+bytesPerColour*field(colours)+y*field(bytesPerLine)+4*x:]
	return color.NRGBA{R: p[2], G: p[1], B: p[0], A: 0xff}
}

func isPaper(c color.NRGBA) bool    { return c.R > 240 && c.G > 230 && c.B > 210 }
func isHintRing(c color.NRGBA) bool { return c == color.NRGBA{R: 0x86, G: 0xd8, B: 0xff, A: 0xff} }

// count returns how many pixels of an area of the window have a colour.
func (d *desk) count(area image.Rectangle, is func(color.NRGBA) bool) (n int) {
	area = area.Intersect(image.Rect(0, 0, windowWidth, windowHeight))
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if is(d.pixel(x, y)) {
				n++
			}
		}
	}
	return n
}

// dealt reports whether card faces show in the window. It reads few pixels, since a benchmark polls it.
func (d *desk) dealt() bool {
	paper := 0
	for y := 150; y < 400; y += 50 {
		paper += d.count(image.Rect(0, y, 600, y+1), isPaper)
	}
	return paper > 100
}
