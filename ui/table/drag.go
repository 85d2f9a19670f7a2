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
		mayBeTap := pointer.Distance(from, to) < pointer.Slop && (h.held.count > 0 || h.spread)
		if count == 0 || pile == solitaire.Stock || mayBeTap || h.spent || h.spread && !h.peeking || t.position.Won() {
			return
		}
		t.letGo()
		grip, w := from.Subtract(t.layout.topRect(&t.position, pile, count).Position), t.layout.card.Width
		h.held, h.dragging, h.grip = selection{pile: pile, count: count}, true, fyne.NewPos(grip.X/w, grip.Y/w)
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
		if pile, _, _ := t.layout.hit(&t.position, from); pile == solitaire.Stock {
			t.tap(from) // pulling a card off the stock draws it
		}
		t.abandon()
		return
	}
	if m, meant := t.droppedMove(); meant {
		t.try(m)
	}
	t.abandon()
}

// droppedMove picks the legal pile that the dragged card overlaps most; failing
// that, the pile that it overlaps most. A card put back on its own pile means nothing.
func (t *Table) droppedMove() (best solitaire.Move, meant bool) {
	p, held, card := &t.position, t.hand.held, t.carriedRect()
	var most float32
	var legal, home bool
	for pile := range solitaire.Stock {
		area := t.layout.pileRect(p, pile)
		if pile.IsRow() {
			area.Height = t.layout.floor - area.Y // the felt below a row belongs to it
		}
		overlap, m := card.overlap(area), held.aimedAt(p, pile)
		allowed := p.Allows(m) || pile == held.pile && overlap > card.overlap(card)/2
		if overlap > 0 && (allowed && !legal || allowed == legal && overlap > most) {
			best, most, legal, home = m, overlap, allowed, pile == held.pile
		}
	}
	if most == 0 {
		return held.moveTo(p, solitaire.Stock), true // the rest of the felt is no destination
	}
	if !legal {
		best = held.nearMiss(p, best.To)
	}
	return best, !home
}
