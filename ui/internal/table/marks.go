package table

import (
	"image/color"
	"math"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/ui/internal/kit"
)

// ringStyle is the look of a ring around cards.
type ringStyle struct {
	stroke, fill color.NRGBA
	width, gap   float32 // in card widths
}

var (
	sky        = color.NRGBA{R: 0x4f, G: 0xc3, B: 0xff, A: 0xff}
	orchid     = color.NRGBA{R: 0x9b, G: 0x22, B: 0xb8, A: 0xff}
	heldRing   = ringStyle{stroke: amber, fill: color.NRGBA{R: 0xff, G: 0xc9, B: 0x47, A: 0x1c}, width: 0.05, gap: 0.03}
	targetRing = ringStyle{
		stroke: color.NRGBA{R: 0x5c, G: 0xff, B: 0x9d, A: 0xff},
		fill:   color.NRGBA{R: 0x2c, G: 0xe0, B: 0x74, A: 0x48},
		width:  0.07,
		gap:    0.05,
	}
	movedRing  = ringStyle{stroke: color.NRGBA{R: 0xf2, G: 0xdc, B: 0x9b, A: 0xff}, width: 0.03, gap: 0.025}
	hintRing   = ringStyle{stroke: sky, fill: color.NRGBA{R: 0x4f, G: 0xc3, B: 0xff, A: 0x20}, width: 0.045, gap: 0.03}
	cursorRing = ringStyle{stroke: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}, width: 0.035, gap: 0.08}
)

// marks are the rings, the hint's arrow, and the tray under a spread waste.
type marks struct {
	rings    [solitaire.NumPiles + 4]canvas.Rectangle
	arrow    [3]canvas.Line
	tray     canvas.Rectangle
	title    *kit.Text
	aim      canvas.Rectangle
	distance *badge
	found    []*canvas.Rectangle
}

func newMarks() marks {
	return marks{
		distance: &badge{text: newNumberText()},
		tray:     canvas.Rectangle{FillColor: slate, StrokeColor: amber, StrokeWidth: 1.5, CornerRadius: 10},
	}
}

// trayTitle stands over a spread waste. That hides the message, so the answer to a search must stand here.
func (t *Table) trayTitle() string {
	if t.hand.search.isOn() {
		return t.searchInWords()
	}
	return t.options.Words.Get("table.spread")
}

func (t *Table) titleSize() fyne.Size {
	t.marks.title.Set(t.trayTitle())
	width := t.layout.trayRoom().Width - kit.Gap
	return fyne.NewSize(width, t.marks.title.HeightAt(width))
}

func (t *Table) tray() tray {
	return t.layout.tray(t.position.Len(solitaire.Waste), t.titleSize().Height)
}

func (t *Table) drawMarks(objects []fyne.CanvasObject, moving bool) []fyne.CanvasObject {
	if t.hand.spread {
		tray := t.tray()
		title := t.titleSize()
		place(&t.marks.tray, tray.rect)
		objects = append(t.felt.drawCounts(objects, &t.scene, true), &t.marks.tray)
		place(t.marks.title, rect{tray.AddXY(kit.Gap/2, leastGap*t.layout.card.Width/2), title})
		return append(objects, t.marks.title)
	}
	return t.felt.drawCounts(t.drawRings(objects, moving), &t.scene, false)
}

func (t *Table) drawRings(objects []fyne.CanvasObject, moving bool) []fyne.CanvasObject {
	p := &t.position
	w := t.layout.card.Width
	unused := t.marks.rings[:]
	ring := func(pile solitaire.Pile, count int, style ringStyle) rect {
		r := t.layout.topRect(p, pile, count)
		shape := &unused[0]
		shape.StrokeColor = style.stroke
		shape.FillColor = style.fill
		shape.StrokeWidth = max(style.width*w, 2)
		shape.CornerRadius = (cardart.Corner + style.gap) * w
		place(shape, r.grown(style.gap*w))
		objects = append(objects, shape)
		unused = unused[1:]
		return r
	}
	for _, last := range t.lastMoved {
		if !moving && !t.hand.dragging && !p.Won() {
			ring(last.pile, last.count, movedRing)
		}
	}
	held := t.hand.held
	if held.count > 0 {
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
	aim := t.hand.hint.Aim
	if aim.Depth > 0 {
		// The frame lies under the move's own rings, which must stay whole.
		objects = append(objects, t.frameAim(aim))
	}
	hint := t.hand.hint.Move
	if hint.Count > 0 {
		from := ring(hint.From, hint.Count, hintRing)
		if hint != solitaire.Draw() {
			to := ring(hint.To, 1, hintRing)
			objects = t.marks.drawArrow(objects, from.centre(), to.centre(), w)
		}
	}
	if aim.Away > 0 {
		objects = t.drawDistance(objects, aim)
	}
	return objects
}

// frameAim frames what shows of the card that a hint prepares for.
func (t *Table) frameAim(aim coach.Aim) *canvas.Rectangle {
	p := &t.position
	l := &t.layout
	frame := &t.marks.aim
	card := l.fromTop(p, aim.Pile, aim.Depth)
	cover := l.fromTop(p, aim.Pile, aim.Depth-1)
	if aim.Depth > 1 && cover.Y > card.Y {
		card.Height = cover.Y - card.Y
	} else if aim.Depth > 1 && cover.X > card.X {
		card.Width = cover.X - card.X
	}
	frame.StrokeColor = orchid
	frame.StrokeWidth = max(0.045*l.card.Width, 2)
	frame.CornerRadius = cardart.Corner * l.card.Width
	m := t.hand.hint.Move
	if aim.Depth == 1 && (aim.Pile == m.From || aim.Pile == m.To) {
		// The frame grows, or the move's ring would hide it.
		card = card.grown(hintRing.gap*l.card.Width + frame.StrokeWidth/2)
	}
	place(frame, card.grown(frame.StrokeWidth/2))
	return frame
}

// drawDistance writes above the card that a hint prepares for how many moves away it is.
func (t *Table) drawDistance(objects []fyne.CanvasObject, aim coach.Aim) []fyne.CanvasObject {
	p := &t.position
	l := &t.layout
	card := l.fromTop(p, aim.Pile, aim.Depth)
	size := t.marks.distance.write("+"+strconv.Itoa(aim.Away), 1.4*l.lettering, chalk, orchid)
	// The badge keeps clear of the card's index at any text size.
	lift := min(size.Height-0.1*l.card.Width, card.Y)
	return t.marks.distance.draw(objects, rect{card.AddXY((card.Width-size.Width)/2, -lift), size})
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
