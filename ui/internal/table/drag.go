package table

import (
	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/ui/internal/pointer"
)

// drag takes cards along once the pointer has clearly left its start, or
// sooner if no mark would be lost should this turn out to be a shaky tap.
func (t *Table) drag(from, to fyne.Position) {
	h := &t.hand
	if !h.dragging {
		pile, count, _ := t.layout.hit(&t.position, from)
		mayBeTap := pointer.Distance(from, to) < pointer.Slop && (h.held.count > 0 || h.spread || h.search.isOn())
		onlyLooking := h.spread && !h.peeking && !h.searchIsHeld
		if count == 0 || pile == solitaire.Stock || mayBeTap || h.spent || onlyLooking || t.position.Won() {
			return
		}
		t.letGo()
		grip := from.Subtract(t.layout.topRect(&t.position, pile, count).Position)
		width := t.layout.card.Width
		h.held = selection{pile: pile, count: count}
		h.dragging = true
		h.grip = fyne.NewPos(grip.X/width, grip.Y/width)
	}
	h.pointer = to
	t.update()
}

// carriedRect is where the first dragged card is.
func (t *Table) carriedRect() rect {
	w := t.layout.card.Width
	return rect{t.hand.pointer.SubtractXY(t.hand.grip.X*w, t.hand.grip.Y*w), t.layout.card}
}

func (t *Table) drop(from, to fyne.Position) {
	t.drag(from, to)
	defer t.update()
	if !t.hand.dragging {
		pile, _, _ := t.layout.hit(&t.position, from)
		if pile == solitaire.Stock {
			t.tap(from) // Pulling a card off the stock draws it.
		}
		t.abandon()
		return
	}
	m, meant := t.droppedMove()
	if meant {
		t.try(m)
	}
	t.abandon()
}

// droppedMove picks the legal pile that the dragged card overlaps most; failing
// that, the pile that it overlaps most. A card put back on its own pile means nothing.
func (t *Table) droppedMove() (best solitaire.Move, meant bool) {
	p := &t.position
	held := t.hand.held
	card := t.carriedRect()
	var mostOverlap float32
	var legal, onOwnPile bool
	for pile := range solitaire.Stock {
		area := t.layout.pileRect(p, pile)
		if pile.IsRow() {
			area.Height = t.layout.rows.bottom() - area.Y // The felt below a row belongs to it.
		}
		overlap := card.overlap(area)
		m := held.aimedAt(p, pile)
		allowed := p.Allows(m) || pile == held.pile && overlap > card.overlap(card)/2
		if overlap > 0 && (allowed && !legal || allowed == legal && overlap > mostOverlap) {
			best = m
			mostOverlap = overlap
			legal = allowed
			onOwnPile = pile == held.pile
		}
	}
	if mostOverlap == 0 {
		return held.moveTo(p, solitaire.Stock), true // The rest of the felt is no destination.
	}
	if !legal {
		best = held.nearMiss(p, best.To)
	}
	return best, !onOwnPile
}
