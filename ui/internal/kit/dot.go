package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Dot is the shape of a mark, so that marks differ by more than their colour.
type Dot uint8

// A dot is a filled disc or an open ring.
const (
	noDot Dot = iota
	Disc
	Ring
)

// legendDot is a dot and what it means.
type legendDot struct {
	Base
	name *Text
}

const dotRoom = 16

func newLegendDot(name string, ink color.Color, shape Dot) Part {
	d := &legendDot{name: Caption(name).In(ink)}
	dot := &canvas.Circle{StrokeColor: ink, StrokeWidth: 2}
	if shape == Disc {
		dot.FillColor = ink
	}
	d.Extend(d, func(size fyne.Size) {
		Put(dot, 0, d.name.lineHeight()/2-5, 11, 11)
		Put(d.name, dotRoom, 0, size.Width-dotRoom, size.Height)
	}, dot, d.name)
	return d
}

func (d *legendDot) Width() float32                 { return dotRoom + d.name.Width() }
func (d *legendDot) HeightAt(width float32) float32 { return d.name.HeightAt(width - dotRoom) }
