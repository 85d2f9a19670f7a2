package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// PlateRadius is that of a plate's corners.
const PlateRadius = 10

// Plate is a dark ground under a part. No pointer reaches what lies beneath it.
type Plate struct {
	Base
	// Padding lies around the content.
	Padding fyne.Size

	content Part
}

// NewPlate puts a ground under a part.
func NewPlate(content Part) *Plate {
	p := &Plate{content: content, Padding: fyne.NewSquareSize(Gap)}
	ground := &canvas.Rectangle{CornerRadius: PlateRadius}
	p.Extend(p, func(size fyne.Size) {
		ground.FillColor = grounds().sheet // A plate outlives a change of theme.
		ground.Resize(size)
		Put(content, p.Padding.Width, p.Padding.Height, size.Width-2*p.Padding.Width, size.Height-2*p.Padding.Height)
	}, ground, content)
	return p
}

// Width implements [Part].
func (p *Plate) Width() float32 { return p.content.Width() + 2*p.Padding.Width }

// HeightAt implements [Part].
func (p *Plate) HeightAt(width float32) float32 {
	return p.content.HeightAt(width-2*p.Padding.Width) + 2*p.Padding.Height
}
