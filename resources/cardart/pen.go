package cardart

import (
	"fmt"
	"image"
	"image/color"
	"math"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"
)

// pen draws paths, written as SVG path data, through a transform.
type pen struct {
	img       *image.RGBA
	transform rasterx.Matrix2D
	scanner   *rasterx.ScannerGV
}

func newPen(img *image.RGBA, transform rasterx.Matrix2D) pen {
	return pen{img: img, transform: transform, scanner: rasterx.NewScannerGV(0, 0, img, img.Rect)}
}

// at returns a pen whose origin is x, y and whose units are scale of these.
func (p pen) at(x, y, scale float64) pen {
	p.transform = p.transform.Translate(x, y).Scale(scale, scale)
	return p
}

// scaled returns a pen that is stretched about the middle of the card.
func (p pen) scaled(x, y float64) pen {
	p.transform = p.transform.Translate(width/2, height/2).Scale(x, y).Translate(-width/2, -height/2)
	return p
}

func (p pen) turned(radians float64) pen {
	p.transform = p.transform.Rotate(radians)
	return p
}

// bothEnds returns this pen and one for the card turned upside down.
func (p pen) bothEnds() [2]pen { return [2]pen{p, p.scaled(-1, -1)} }

// bothSides returns this pen and its mirror image.
func (p pen) bothSides() [2]pen { return [2]pen{p, p.scaled(-1, 1)} }

func (p pen) fill(data string, c color.Color) { p.paint(compile(data), 0, c) }

func (p pen) stroke(data string, thickness float64, c color.Color) {
	p.paint(compile(data), thickness, c)
}

// shape fills a path and outlines it in ink.
func (p pen) shape(data string, c color.Color) {
	path := compile(data)
	p.paint(path, 0, c)
	p.paint(path, 0.7, ink)
}

// paint strokes a path, or fills it if thickness is 0. It rasterises only the
// path's own box, since a court card has some hundred small paths.
func (p pen) paint(path rasterx.Path, thickness float64, c color.Color) {
	thickness *= math.Hypot(p.transform.A, p.transform.B)
	box := p.bounds(path).Inset(-int(thickness) - 1).Intersect(p.img.Rect)
	if box.Empty() {
		return
	}
	p.scanner.Dest = p.img.SubImage(box).(*image.RGBA)
	p.scanner.SetColor(c)
	stroker := rasterx.NewStroker(box.Dx(), box.Dy(), p.scanner)
	var target rasterx.Adder = &stroker.Filler
	if thickness > 0 {
		stroker.SetStroke(fixed.Int26_6(thickness*64), 4<<6, rasterx.RoundCap, nil, rasterx.RoundGap, rasterx.Round)
		target = stroker
	}
	shift := rasterx.Identity.Translate(float64(-box.Min.X), float64(-box.Min.Y))
	path.AddTo(&rasterx.MatrixAdder{Adder: target, M: shift.Mult(p.transform)})
	p.scanner.Draw()
}

// bounds returns the pixels that hold all of a path's control points.
func (p pen) bounds(path rasterx.Path) (box image.Rectangle) {
	pointsOf := [...]int{
		rasterx.PathMoveTo:  1,
		rasterx.PathLineTo:  1,
		rasterx.PathQuadTo:  2,
		rasterx.PathCubicTo: 3,
		rasterx.PathClose:   0,
	}
	for len(path) > 0 {
		end := 1 + 2*pointsOf[path[0]]
		for i := 1; i < end; i += 2 {
			point := p.transform.TFixed(fixed.Point26_6{X: path[i], Y: path[i+1]})
			box = box.Union(image.Rect(point.X.Floor(), point.Y.Floor(), point.X.Floor()+1, point.Y.Floor()+1))
		}
		path = path[end:]
	}
	return box
}

// compile panics on bad data, which can only be a slip in this package.
func compile(data string) rasterx.Path {
	var cursor oksvg.PathCursor
	if err := cursor.CompilePath(data); err != nil {
		panic(fmt.Sprintf("path %q: %v", data, err))
	}
	return cursor.Path
}

func roundRect(x, y, w, h, r float64) string {
	k := r * 0.448 // how far from the corner the control points of a quarter circle lie
	right, bottom := x+w, y+h
	return fmt.Sprint("M", x+r, y, "H", right-r, "C", right-k, y, right, y+k, right, y+r,
		"V", bottom-r, "C", right, bottom-k, right-k, bottom, right-r, bottom,
		"H", x+r, "C", x+k, bottom, x, bottom-k, x, bottom-r, "V", y+r, "C", x, y+k, x+k, y, x+r, y, "Z")
}

// dots returns a circle of radius r at each x, y pair.
func dots(r float64, centres ...float64) (data string) {
	for i := 0; i < len(centres); i += 2 {
		data += roundRect(centres[i]-r, centres[i+1]-r, 2*r, 2*r, r)
	}
	return data
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 255}
}

func faded(c color.NRGBA, alpha uint8) color.NRGBA {
	c.A = alpha
	return c
}
