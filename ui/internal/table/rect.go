package table

import "fyne.io/fyne/v2"

type rect struct {
	fyne.Position
	fyne.Size
}

func (r rect) contains(p fyne.Position) bool {
	return p.X >= r.X && p.X < r.X+r.Width && p.Y >= r.Y && p.Y < r.Y+r.Height
}

func (r rect) grown(by float32) rect {
	return rect{r.SubtractXY(by, by), r.AddWidthHeight(2*by, 2*by)}
}

func (r rect) overlap(o rect) float32 {
	return max(0, min(r.X+r.Width, o.X+o.Width)-max(r.X, o.X)) * max(0, min(r.Y+r.Height, o.Y+o.Height)-max(r.Y, o.Y))
}

func (r rect) centre() fyne.Position { return r.AddXY(r.Width/2, r.Height/2) }

func newRect(x, y, width, height float32) rect {
	return rect{fyne.NewPos(x, y), fyne.NewSize(width, height)}
}

func (r rect) bottom() float32 { return r.Y + r.Height }

// mirroredIn returns the place that a rectangle has when another is turned left to right.
func (r rect) mirroredIn(whole rect) rect {
	r.X = 2*whole.X + whole.Width - r.X - r.Width
	return r
}
