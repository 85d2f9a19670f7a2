package daily

import (
	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
)

// sideWidth is the width of what stands beside the days, at the ordinary text size.
const sideWidth = 210

// page lays a month out. In a wide window the heading and the notes stand beside the days, which then have all
// the height. Otherwise they stand above and below them.
type page struct {
	kit.Base
	heading, days, notes kit.Part
}

func newPage(heading, days, notes kit.Part) *page {
	p := &page{heading: heading, days: days, notes: notes}
	p.Extend(p, func(size fyne.Size) { p.flow(size.Width, kit.Put) }, heading, days, notes)
	return p
}

func (p *page) Width() float32 { return p.days.Width() + kit.Air + kit.Scaled(sideWidth) }

func (p *page) HeightAt(width float32) float32 {
	return p.flow(width, func(fyne.CanvasObject, float32, float32, float32, float32) {})
}

// flow places the parts, and returns the height that they take.
func (p *page) flow(width float32, put func(object fyne.CanvasObject, x, y, width, height float32)) float32 {
	column := func(x, width float32, parts ...kit.Part) (bottom float32) {
		for _, part := range parts {
			height := part.HeightAt(width)
			put(part, x, bottom, width, height)
			bottom += height + kit.Gap
		}
		return bottom - kit.Gap
	}
	side := kit.Scaled(sideWidth)
	left := width - kit.Air - side
	if left < 7*(kit.TouchSize+dayGap) {
		return column(0, width, p.heading, p.days, p.notes)
	}
	return max(column(0, left, p.days), column(width-side, side, p.heading, p.notes))
}
