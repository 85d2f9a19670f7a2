package kit

import (
	"image"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// Chart is a line chart. Its points are shares of the plot: 0 to 1 across and up.
type Chart struct {
	Base
	height float32
	levels []*Text
	axis   [3]*Text // where it starts, what it measures, where it ends
	lines  []chartLine
	legend *Box
	plot   *canvas.Raster
}

type chartLine struct {
	points []fyne.Position
	ink    color.Color
	width  float32
	dots   bool // The points are not joined.
}

// NewChart makes an empty chart with labelled grid lines, from the bottom up.
func NewChart(height float32, levels ...string) *Chart {
	c := &Chart{height: height, legend: Grid[Part](2, 2)}
	c.plot = canvas.NewRaster(c.draw)
	c.Extend(c, c.arrange, c.plot, c.legend)
	for i, level := range levels {
		up := float32(i) / float32(len(levels)-1)
		label := Caption(level)
		label.align = fyne.TextAlignTrailing
		c.levels = append(c.levels, label)
		c.Children = append(c.Children, label)
		c.lines = append(c.lines, chartLine{[]fyne.Position{{Y: up}, {X: 1, Y: up}}, grounds().lit, 1, false})
	}
	for i, align := range []fyne.TextAlign{fyne.TextAlignLeading, fyne.TextAlignCenter, fyne.TextAlignTrailing} {
		c.axis[i] = Caption("")
		c.axis[i].align = align
		c.Children = append(c.Children, c.axis[i])
	}
	return c
}

// Axis labels the way across.
func (c *Chart) Axis(first, name, last string) {
	c.axis[0].Set(first)
	c.axis[1].Set(name)
	c.axis[2].Set(last)
}

// Plot draws shares, evenly spaced; a single one is a level line.
func (c *Chart) Plot(name string, ink color.Color, shares ...float64) {
	if len(shares) == 1 {
		shares = append(shares, shares[0])
	}
	points := make([]fyne.Position, len(shares))
	for i, share := range shares {
		points[i] = fyne.NewPos(float32(i)/float32(len(shares)-1), float32(share))
	}
	c.Line(ink, points...)
	c.legend.Add(Caption("— " + name).In(ink))
}

// Line joins points.
func (c *Chart) Line(ink color.Color, points ...fyne.Position) {
	if len(points) > 0 {
		c.lines = append(c.lines, chartLine{points, ink, 2.5, false})
	}
}

// Dots marks points.
func (c *Chart) Dots(name string, ink color.Color, points ...fyne.Position) {
	c.lines = append(c.lines, chartLine{points, ink, 2, true})
	c.legend.Add(newLegendDot(name, ink))
}

// Width implements [Part].
func (c *Chart) Width() float32 { return 2 * c.height }

// HeightAt implements [Part].
func (c *Chart) HeightAt(width float32) float32 {
	return c.legend.HeightAt(width) + c.height + 2*c.axis[0].lineHeight()
}

// plotMargin lets a dot along an edge show whole.
const plotMargin = 6

func (c *Chart) arrange(size fyne.Size) {
	line := c.axis[0].lineHeight()
	legend := c.legend.HeightAt(size.Width)
	left := c.levels[len(c.levels)-1].Width() + Gap
	top := legend + line/2
	Put(c.legend, 0, 0, size.Width, legend)
	Put(c.plot, left-plotMargin, top-plotMargin, size.Width-left+plotMargin, c.height+2*plotMargin)
	for i, label := range c.levels {
		Put(label, 0, top+c.height*(1-float32(i)/float32(len(c.levels)-1))-line/2, left-Gap, line)
	}
	for _, label := range c.axis {
		Put(label, left, size.Height-line, size.Width-left, line)
	}
}

// draw makes one picture of all lines. Fyne's own show a notch at every joint.
func (c *Chart) draw(width, height int) image.Image {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	scale := float32(height) / c.plot.Size().Height
	margin := plotMargin * scale
	pixel := func(p fyne.Position) fixed.Point26_6 {
		x := margin + p.X*(float32(width)-2*margin)
		y := margin + (1-p.Y)*(float32(height)-2*margin)
		return rasterx.ToFixedP(float64(x), float64(y))
	}
	pen := rasterx.NewStroker(width, height, rasterx.NewScannerGV(width, height, picture, picture.Rect))
	for _, line := range c.lines {
		pen.Clear()
		pen.SetColor(line.ink)
		pen.SetStroke(fixed.Int26_6(64*line.width*scale), 4<<6, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
		if !line.dots {
			traceLine(pen, line.points, pixel)
		} else {
			traceDots(pen, line, pixel, float64(scale))
		}
		pen.Draw()
	}
	return picture
}

// traceLine rounds each corner off, halfway to the next.
func traceLine(pen *rasterx.Stroker, points []fyne.Position, pixel func(fyne.Position) fixed.Point26_6) {
	pen.Start(pixel(points[0]))
	for i := 1; i < len(points)-1; i++ {
		corner := pixel(points[i])
		next := pixel(points[i+1])
		pen.QuadBezier(corner, corner.Add(next).Div(fixed.I(2)))
	}
	pen.Line(pixel(points[len(points)-1]))
	pen.Stop(false)
}

func traceDots(pen *rasterx.Stroker, line chartLine, pixel func(fyne.Position) fixed.Point26_6, scale float64) {
	for _, point := range line.points {
		at := pixel(point)
		rasterx.AddCircle(float64(at.X)/64, float64(at.Y)/64, 5*scale, &pen.Filler)
	}
}
