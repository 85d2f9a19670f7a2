package table

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
)

const (
	// alwaysShown is how many of the waste's older cards show at any size.
	alwaysShown = 24
	// These are the widths of a chip's cell at most, in the lane and when the waste is spread, in card widths.
	widestChip       = 0.62
	widestSpreadChip = 0.85
)

// wasteList shows the waste's cards as chips: the older ones in the lane, or all of them spread out on a tray.
// The card that comes up next stands first.
type wasteList struct {
	images [solitaire.NumCards]*canvas.Image
	more   *badge
	tray   canvas.Rectangle

	// chips are drawn when they are first wanted, for one style and size.
	chips    [solitaire.NumCards / 2]*image.RGBA
	drawnFor artOrder
}

// tray is where the whole waste is spread out: at the foot of the table, so that most of the rows stay in sight.
type tray struct {
	rect
	head  rect // for a title and a button
	cards grid
}

func (l *layout) tray(cards int) tray {
	pad := 2 * margin * l.card.Width
	headHeight := kit.Scaled(kit.TouchSize) + kit.Gap
	area := newRect(l.rows.X+pad, 0, l.rows.Width-2*pad, l.cards.Height/2)
	g := fitGrid(area, max(cards, 1), widestSpreadChip*l.card.Width)
	g.Height = float32((cards+g.columns-1)/g.columns) * g.cell.Height
	g.Y = l.rows.bottom() - pad - g.Height
	head := newRect(l.rows.X, g.Y-pad/2-headHeight, l.rows.Width, headHeight)
	return tray{rect: newRect(head.X, head.Y, head.Width, l.rows.bottom()-head.Y), head: head, cards: g}
}

// TrayHead returns the place for the title of a spread waste.
func (t *Table) TrayHead() (fyne.Position, fyne.Size) {
	head := t.layout.tray(t.position.Len(solitaire.Waste)).head
	return head.Position, head.Size
}

// listed returns how many of so many older cards have a chip in the lane. If not all have, the last cell says so.
func (l *layout) listed(older int) int {
	if older > l.buried.cells {
		return l.buried.cells - 1
	}
	return older
}

// chipOf returns the place of the chip of the waste's card at a depth, where 1 is the top card.
// A card that is too deep for the lane has the place of the sign that there are more.
func (t *Table) chipOf(depth int) rect {
	l := &t.layout
	if t.hand.spread {
		return l.tray(t.position.Len(solitaire.Waste)).cards.chip(depth - 1)
	}
	return l.buried.chip(min(depth-2, l.buried.cells-1))
}

// drawBuried lists the cards under the one that the picture shows on top of the waste.
func (t *Table) drawBuried(objects []fyne.CanvasObject) []fyne.CanvasObject {
	if t.hand.spread {
		return objects
	}
	l := &t.layout
	shown := &t.scene.shown
	older := max(shown.Len(solitaire.Waste)-1, 0)
	if len(t.scene.undealt) > 0 {
		older = 0
	}
	for cell := range l.listed(older) {
		objects = append(objects, t.chipImage(shown.FromTop(solitaire.Waste, cell+2), l.buried.chip(cell)))
	}
	if more := older - l.listed(older); more > 0 {
		last := l.buried.chip(l.buried.cells - 1)
		t.waste.more.write("+"+strconv.Itoa(more), 0.62*last.Height, chalk, slate)
		objects = t.waste.more.draw(objects, last)
	}
	return objects
}

func (t *Table) drawSpread(objects []fyne.CanvasObject) []fyne.CanvasObject {
	if !t.hand.spread {
		return objects
	}
	cards := t.position.Len(solitaire.Waste)
	tray := t.layout.tray(cards)
	t.waste.tray.FillColor = theme.Color(theme.ColorNameOverlayBackground)
	t.waste.tray.CornerRadius = kit.PlateRadius
	place(&t.waste.tray, tray.rect)
	objects = append(objects, &t.waste.tray)
	for cell := range cards {
		objects = append(objects, t.chipImage(t.position.FromTop(solitaire.Waste, cell+1), tray.cards.chip(cell)))
	}
	return objects
}

func (t *Table) chipImage(card solitaire.Card, r rect) *canvas.Image {
	list := &t.waste
	order := artOrder{t.options.Style, max(int(r.Width*t.layout.scale), 2)}
	if order != list.drawnFor {
		list.drawnFor = order
		clear(list.chips[:])
	}
	picture := &list.chips[card.Face()]
	if *picture == nil {
		*picture = order.style.BuriedChip(card, order.pixels)
	}
	if list.images[card] == nil {
		list.images[card] = newImage()
	}
	pixels := (*picture).Rect.Size()
	size := fyne.NewSize(float32(pixels.X)/t.layout.scale, float32(pixels.Y)/t.layout.scale)
	showPicture(list.images[card], *picture, rect{t.layout.snap(r.Position), size})
	return list.images[card]
}

// isOnBuried reports whether a point is on the list of the waste's older cards.
func (t *Table) isOnBuried(at fyne.Position) bool {
	return t.position.Len(solitaire.Waste) > 1 && t.layout.buried.contains(at)
}

// WasteIsSpread reports whether the player is looking at the whole waste.
func (t *Table) WasteIsSpread() bool { return t.hand.spread }

// SpreadWaste lays the waste out to be looked at, or gathers it again.
func (t *Table) SpreadWaste() {
	spread := !t.hand.spread && t.position.Len(solitaire.Waste) > 0
	t.catchUp()
	t.letGo()
	t.hand.spread = spread
	t.update()
}
