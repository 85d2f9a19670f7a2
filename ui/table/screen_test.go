//go:build linux && window

package table

import (
	"encoding/binary"
	"fmt"
	"image"
	"image/color"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

func (d *desk) pixel(x, y int) color.NRGBA {
	field := func(i int) int { return int(binary.BigEndian.Uint32(d.screen[4*i:])) }
	const headerSize, bytesPerLine, colours = 0, 12, 19
	p := d.screen[field(headerSize)+12*field(colours)+y*field(bytesPerLine)+4*x:]
	return color.NRGBA{R: p[2], G: p[1], B: p[0], A: 0xff}
}

func isFelt(c color.NRGBA) bool  { return c.G > 70 && c.R < 45 }
func isPaper(c color.NRGBA) bool { return c.R > 240 && c.G > 230 && c.B > 210 }
func isSky(c color.NRGBA) bool   { return c == sky }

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

// dealt reports whether card faces show across the window.
func (d *desk) dealt() bool { return d.count(image.Rect(0, 340, 600, 341), isPaper) > 100 }

// view is the table's layout as it lies on the screen.
type view struct {
	layout
	top int
}

// findTable waits for the felt to fill the window under its bars.
func (d *desk) findTable() (v view) {
	d.await("the window's size", func() bool { return isFelt(d.pixel(windowWidth-2, windowHeight-2)) })
	for !isFelt(d.pixel(1, v.top)) {
		v.top++
	}
	v.layout = newLayout(fyne.NewSize(windowWidth/d.scale, float32(windowHeight-v.top)/d.scale), d.scale, Options{})
	return v
}

func (v *view) point(at fyne.Position) image.Point {
	return image.Pt(int(at.X*v.scale), int(at.Y*v.scale)+v.top)
}

func (v *view) area(r rect) image.Rectangle {
	return image.Rectangle{v.point(r.Position), v.point(r.Position.Add(r.Size))}
}

// pointAt is the xdotool command that points at the countth card from the top.
func (v *view) pointAt(p solitaire.Position, pile solitaire.Pile, count int) string {
	at := v.point(v.grip(p, pile, count))
	return fmt.Sprint(" mousemove ", at.X, " ", at.Y)
}
