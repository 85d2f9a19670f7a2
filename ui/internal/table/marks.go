package table

import (
	"image/color"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
)

// The highlights have three meanings. None is painted over a card's face.
var (
	// amber is the player's own doing: the cards in hand and their places, or the move that was played.
	amber = color.NRGBA{R: 0xff, G: 0xc9, B: 0x47, A: 0xff}
	// sky is what the coach or a message speaks of.
	sky = color.NRGBA{R: 0x86, G: 0xd8, B: 0xff, A: 0xff}
	// chalk is where the player is: the keyboard's cursor, and the cards that last moved.
	chalk = color.NRGBA{R: 0xe4, G: 0xf1, B: 0xe8, A: 0xff}
	// slate edges each of them, so that it also shows against a card.
	slate = color.NRGBA{R: 0x14, G: 0x17, B: 0x18, A: 0xff}
)

// ringStyle is the look of a ring around cards. Its lengths are in card widths.
type ringStyle struct {
	ink        color.NRGBA
	width, gap float32
}

var (
	heldRing   = ringStyle{ink: amber, width: 0.06}
	targetRing = ringStyle{ink: amber, width: 0.035}
	adviceRing = ringStyle{ink: sky, width: 0.05}
	namedRing  = ringStyle{ink: sky, width: 0.035}
	cursorRing = ringStyle{ink: chalk, width: 0.035, gap: 0.06}
	movedRing  = ringStyle{ink: chalk, width: 0.015, gap: 0.015}
)

// marks are the shapes that rings and arrows are made of. They are used anew at each paint.
type marks struct {
	boxes []*canvas.Rectangle
	lines []*canvas.Line
	// drawn holds this paint's shapes, of which so many are boxes.
	drawn     []fyne.CanvasObject
	boxesUsed int
}

func (m *marks) clear() {
	m.drawn = m.drawn[:0]
	m.boxesUsed = 0
}

func (m *marks) box(r rect, ink color.Color, width, radius float32) {
	if m.boxesUsed == len(m.boxes) {
		m.boxes = append(m.boxes, &canvas.Rectangle{})
	}
	shape := m.boxes[m.boxesUsed]
	m.boxesUsed++
	shape.StrokeColor = ink
	shape.StrokeWidth = width
	shape.CornerRadius = radius
	place(shape, r)
	m.drawn = append(m.drawn, shape)
}

func (m *marks) line(from, to fyne.Position, ink color.Color, width float32) {
	used := len(m.drawn) - m.boxesUsed
	if used == len(m.lines) {
		m.lines = append(m.lines, &canvas.Line{})
	}
	*m.lines[used] = canvas.Line{Position1: from, Position2: to, StrokeColor: ink, StrokeWidth: width}
	m.drawn = append(m.drawn, m.lines[used])
}

// ring lies just outside a place.
func (t *Table) ring(r rect, style ringStyle) {
	w := t.layout.card.Width
	width := max(style.width*w, 1.5)
	out := style.gap*w + width
	radius := min(cardart.Corner*w, r.Height/6) + out
	if style != movedRing {
		t.marks.box(r.grown(out+1), slate, width+2, radius+1)
	}
	t.marks.box(r.grown(out), style.ink, width, radius)
}

func (t *Table) ringTop(pile solitaire.Pile, count int, style ringStyle) {
	t.ring(t.layout.topRect(&t.position, pile, count), style)
}

// arrow goes from the cards that a move takes to where they would lie.
func (t *Table) arrow(m solitaire.Move, ink color.Color) {
	l := &t.layout
	w := l.card.Width
	from := l.fromTop(&t.position, m.From, 1).centre()
	to := l.fromTop(&t.position, m.To, 1).centre()
	back := math.Atan2(float64(from.Y-to.Y), float64(from.X-to.X))
	barb := func(turn float64) fyne.Position {
		sin, cos := math.Sincos(back + turn)
		return to.AddXY(float32(cos)*w/4, float32(sin)*w/4)
	}
	ends := [...]fyne.Position{from, barb(0.5), barb(-0.5)}
	for _, end := range ends {
		t.marks.line(to, end, slate, w/18+2.5)
	}
	for _, end := range ends {
		t.marks.line(to, end, ink, w/18)
	}
}

func (t *Table) drawMarks(objects []fyne.CanvasObject, cardsMove bool) []fyne.CanvasObject {
	p := &t.position
	t.marks.clear()
	for _, at := range t.hand.search.found(p) {
		if !t.hand.spread || t.isClearOfTray(at) {
			t.ring(t.showing(at), adviceRing)
		}
	}
	if !t.hand.spread && !p.Won() {
		t.markPlay(cardsMove)
		t.markAdvice(cardsMove)
	}
	return append(objects, t.marks.drawn...)
}

func (t *Table) isClearOfTray(at location) bool {
	tray := t.layout.tray(t.position.Len(solitaire.Waste))
	return at.pile == solitaire.Waste || tray.overlap(t.showing(at)) == 0
}

func (t *Table) markPlay(cardsMove bool) {
	p := &t.position
	held := t.hand.held
	for _, last := range t.lastMoved {
		if !cardsMove && held.count == 0 && t.hand.hint.Move.Count == 0 {
			t.ringTop(last.pile, last.count, movedRing)
		}
	}
	if held.count > 0 && !t.hand.dragging {
		t.ringTop(held.pile, held.count, heldRing)
	}
	for to := range solitaire.Waste {
		if held.count > 0 && p.Allows(held.moveTo(p, to)) {
			t.ringTop(to, 1, targetRing)
		}
	}
	if t.hand.showsCursor {
		t.ringTop(t.hand.cursor, 1, cursorRing)
	}
}

func (t *Table) markAdvice(cardsMove bool) {
	for _, card := range t.named {
		if at := locate(&t.position, card); !cardsMove && t.hand.held.count == 0 && at.isFaceUp(&t.position) {
			t.ring(t.showing(at), namedRing)
		}
	}
	hint := t.hand.hint
	t.markMove(hint.Played, ringStyle{ink: amber, width: adviceRing.width}, true)
	t.markMove(hint.Move, adviceRing, !t.ghost.flying)
}

func (t *Table) markMove(m solitaire.Move, style ringStyle, withArrow bool) {
	if m.Count == 0 {
		return
	}
	t.ringTop(m.From, m.Count, style)
	if m == solitaire.Draw() {
		return
	}
	t.ringTop(m.To, 1, style)
	if withArrow {
		t.arrow(m, style.ink)
	}
}

// Name marks the cards that a message names, for as long as they lie face up.
func (t *Table) Name(cards []solitaire.Card) {
	if !slices.Equal(cards, t.named) {
		t.named = cards
		t.update()
	}
}

// location is where a card lies, counted from 0 at the bottom of its pile.
type location struct {
	pile  solitaire.Pile
	index int
}

func locate(p *solitaire.Position, card solitaire.Card) location {
	pile, index := p.Find(card)
	return location{pile, index}
}

func (at location) isFaceUp(p *solitaire.Position) bool {
	isCovered := at.pile.IsFoundation() && at.index < p.Len(at.pile)-1
	return at.index >= p.FaceDown(at.pile) && !isCovered
}

// showing returns the part of a card that the later cards of its pile leave uncovered, or its chip.
func (t *Table) showing(at location) rect {
	p := &t.position
	depth := p.Len(at.pile) - at.index
	if at.pile == solitaire.Waste && (depth > 1 || t.hand.spread) {
		return t.chipOf(depth)
	}
	card := t.layout.cardRect(p, at.pile, at.index)
	if depth > 1 {
		card.Height = t.layout.cardRect(p, at.pile, at.index+1).Y - card.Y
	}
	return card
}
