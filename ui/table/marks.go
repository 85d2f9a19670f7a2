package table

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
)

// ringStyle is the look of a ring around cards.
type ringStyle struct {
	stroke, fill color.NRGBA
	width, gap   float32 // in card widths
}

var (
	sky        = color.NRGBA{R: 0x4f, G: 0xc3, B: 0xff, A: 0xff}
	heldRing   = ringStyle{stroke: amber, fill: color.NRGBA{R: 0xff, G: 0xc9, B: 0x47, A: 0x30}, width: 0.05, gap: 0.03}
	targetRing = ringStyle{stroke: color.NRGBA{R: 0x8f, G: 0xf0, B: 0xb4, A: 0xff}, width: 0.03, gap: 0.035}
	hintRing   = ringStyle{stroke: sky, fill: color.NRGBA{R: 0x4f, G: 0xc3, B: 0xff, A: 0x20}, width: 0.045, gap: 0.03}
	cursorRing = ringStyle{stroke: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, width: 0.035, gap: 0.08}
)

// marks are the rings, the hint's arrow and the shade and title behind a spread waste.
type marks struct {
	rings [solitaire.NumPiles + 2]canvas.Rectangle
	arrow [3]canvas.Line
	shade canvas.Rectangle
	title canvas.Text
}

func newMarks() marks {
	return marks{
		shade: canvas.Rectangle{FillColor: color.NRGBA{G: 0x14, B: 0x0a, A: 0xdc}},
		title: canvas.Text{Color: chalk, TextSize: 15, Alignment: fyne.TextAlignCenter, FontSource: theme.DefaultTextFont()},
	}
}

func (t *Table) drawMarks(objects []fyne.CanvasObject) []fyne.CanvasObject {
	if t.hand.spread {
		t.marks.shade.Resize(t.Size())
		place(&t.marks.title, rect{fyne.NewPos(0, t.layout.floor-fingerStrip), fyne.NewSize(t.Size().Width, fingerStrip)})
		setVisible(&t.marks.title, !t.hand.peeking)
		return append(objects, &t.marks.shade, &t.marks.title)
	}
	p, w, unused := &t.position, t.layout.card.Width, t.marks.rings[:]
	ring := func(pile solitaire.Pile, count int, style ringStyle) rect {
		r, shape := t.layout.topRect(p, pile, count), &unused[0]
		shape.StrokeColor, shape.FillColor = style.stroke, style.fill
		shape.StrokeWidth, shape.CornerRadius = max(style.width*w, 2), (cardart.Corner+style.gap)*w
		place(shape, r.grown(style.gap*w))
		objects, unused = append(objects, shape), unused[1:]
		return r
	}
	if held := t.hand.held; held.count > 0 {
		if !t.hand.dragging {
			ring(held.pile, held.count, heldRing)
		}
		for to := range solitaire.Waste {
			if p.Allows(held.moveTo(p, to)) {
				ring(to, 1, targetRing)
			}
		}
	}
	if t.hand.showsCursor && !p.Won() {
		ring(t.hand.cursor, 1, cursorRing)
	}
	if hint := t.hand.hint; hint.Count > 0 {
		from := ring(hint.From, hint.Count, hintRing)
		if hint != solitaire.Draw() {
			objects = t.marks.drawArrow(objects, from.centre(), ring(hint.To, 1, hintRing).centre(), w)
		}
	}
	return objects
}

func (m *marks) drawArrow(objects []fyne.CanvasObject, from, to fyne.Position, cardWidth float32) []fyne.CanvasObject {
	back := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	barb := func(turn float64) fyne.Position {
		sin, cos := math.Sincos(back + turn)
		return to.AddXY(float32(cos)*cardWidth/4, float32(sin)*cardWidth/4)
	}
	for i, end := range [...]fyne.Position{from, barb(0.5), barb(-0.5)} {
		m.arrow[i] = canvas.Line{Position1: to, Position2: end, StrokeColor: sky, StrokeWidth: cardWidth / 20}
		objects = append(objects, &m.arrow[i])
	}
	return objects
}
