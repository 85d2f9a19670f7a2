package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
)

// chart is a line chart whose objects are placed by shares of its plot: 0 to 1
// across and up.
type chart struct {
	*fyne.Container
	height float32
	lines  map[*canvas.Line][2]fyne.Position
	labels map[*canvas.Text]float32
	legend *fyne.Container
}

// newChart makes an empty chart with labelled grid lines, from the bottom up.
func newChart(height float32, levels ...string) *chart {
	c := &chart{height: height, lines: map[*canvas.Line][2]fyne.Position{}, labels: map[*canvas.Text]float32{}, legend: container.NewHBox()}
	c.Container = container.New(c, c.legend)
	for i, level := range levels {
		up, label := float32(i)/float32(len(levels)-1), lettering(level, 12, theme.DefaultTextFont(), quietInk)
		c.labels[label] = up
		c.Add(label)
		c.line(fyne.NewPos(0, up), fyne.NewPos(1, up), raised, 1)
	}
	return c
}

func (c *chart) line(from, to fyne.Position, ink color.Color, width float32) {
	line := &canvas.Line{StrokeColor: ink, StrokeWidth: width}
	c.lines[line] = [2]fyne.Position{from, to}
	c.Objects = append(c.Objects, line)
}

// plot draws shares, evenly spaced; a single one is a level line.
func (c *chart) plot(name string, ink color.Color, shares ...float64) {
	if len(shares) == 1 {
		shares = append(shares, shares[0])
	}
	point := func(i int) fyne.Position { return fyne.NewPos(float32(i)/float32(len(shares)-1), float32(shares[i])) }
	for i := 1; i < len(shares); i++ {
		c.line(point(i-1), point(i), ink, 2)
	}
	c.explain(name, ink)
}

// mark draws an upright line at a share of the way across.
func (c *chart) mark(name string, ink color.Color, across float32) {
	c.line(fyne.NewPos(across, 0), fyne.NewPos(across, 1), ink, 2)
	c.explain(name, ink)
}

func (c *chart) explain(name string, ink color.Color) {
	c.legend.Add(lettering("— "+name+" ", 12, theme.DefaultTextBoldFont(), ink))
}

func (c *chart) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(0, c.height) }

func (c *chart) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const left, top, right, below = 44, 28, 12, 10
	at := func(share fyne.Position) fyne.Position {
		return fyne.NewPos(left+share.X*(size.Width-left-right), top+(1-share.Y)*(size.Height-top-below))
	}
	for line, ends := range c.lines {
		line.Position1, line.Position2 = at(ends[0]), at(ends[1])
	}
	for label, up := range c.labels {
		put(label, 0, at(fyne.NewPos(0, up)).Y-10, left, 20)
	}
	put(c.legend, max(0, min(left, size.Width-c.legend.MinSize().Width)), 0, size.Width, 20)
}
