package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Progress is a bar that fills.
type Progress struct {
	Base
	share float32
}

// NewProgress makes a bar that is filled to a share from 0 to 1.
func NewProgress(share float64) *Progress {
	p := &Progress{share: float32(share)}
	track := &canvas.Rectangle{CornerRadius: 4}
	fill := &canvas.Rectangle{FillColor: Brass, CornerRadius: 4}
	p.Extend(p, func(size fyne.Size) {
		track.FillColor = grounds().bar
		track.Resize(size)
		fill.Resize(fyne.NewSize(size.Width*p.share, size.Height))
	}, track, fill)
	return p
}

// Set fills the bar to another share.
func (p *Progress) Set(share float64) {
	p.share = float32(share)
	p.Rearrange()
}

// Width implements [Part].
func (*Progress) Width() float32 { return 120 }

// HeightAt implements [Part].
func (*Progress) HeightAt(float32) float32 { return 8 }
