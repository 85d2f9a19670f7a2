package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// legendDot is a dot and what it means.
type legendDot struct {
	Base
	name *Text
}

const dotRoom = 16

func newLegendDot(name string, ink color.Color) Part {
	d := &legendDot{name: Caption(name).In(ink)}
	dot := &canvas.Circle{FillColor: ink}
	d.Extend(d, func(size fyne.Size) {
		Put(dot, 0, d.name.lineHeight()/2-5, 11, 11)
		Put(d.name, dotRoom, 0, size.Width-dotRoom, size.Height)
	}, dot, d.name)
	return d
}

func (d *legendDot) Width() float32                 { return dotRoom + d.name.Width() }
func (d *legendDot) HeightAt(width float32) float32 { return d.name.HeightAt(width - dotRoom) }
