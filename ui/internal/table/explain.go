package table

import (
	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/words"
)

// tell passes on what the table has to say.
func (t *Table) tell(text string) {
	if t.OnTell != nil {
		t.OnTell(text)
	}
}

// explain says what the count or the sign at a point of the felt means, if there is one.
func (t *Table) explain(at fyne.Position) {
	switch {
	case t.felt.waste.target().contains(at):
		t.tell(t.wasteExplained())
	case t.felt.stock.target().contains(at):
		t.tell(t.options.Words.Count("explain.stock", t.position.Len(solitaire.Stock)))
	case t.layout.sign.contains(at):
		t.tell(t.options.Words.Count("explain.sign", runLimit(t.position.EmptyRows())))
	}
}

// covers reports whether a point is on the badge itself, which hides a corner of a card.
func (b *badge) covers(at fyne.Position) bool {
	return rect{b.plate.Position(), b.plate.Size()}.contains(at)
}

// target is where a tap counts as one on the badge, which is itself too small for a finger.
func (b *badge) target() rect {
	plate := rect{b.plate.Position(), b.plate.Size()}
	return plate.grown(max(kit.TouchSize-plate.Height, 0) / 2)
}

func (t *Table) wasteExplained() string {
	w := t.options.Words
	cards := t.position.Len(solitaire.Waste)
	count := w.Count("explain.waste", cards) + " "
	switch {
	case cards > wasteIsTooLong:
		return count + w.Fill("explain.waste_too_long", words.With{"Limit": w.Number(wasteIsTooLong)})
	case cards > wasteIsLong:
		return count + w.Fill("explain.waste_long", words.With{"Limit": w.Number(wasteIsLong)})
	}
	return count + w.Get("explain.waste_short")
}
