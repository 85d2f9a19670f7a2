package table

import (
	"errors"
	"time"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

const doubleTapTime = 450 * time.Millisecond

// hand is what the player is in the middle of.
type hand struct {
	held     selection // marked or dragged; its count is 0 if there is none
	markedAt time.Time

	dragging bool
	grip     fyne.Position // where the first card is held, in card widths
	pointer  fyne.Position
	spent    bool // the table changed under the drag, so its drop means nothing

	spread  bool // the waste lies spread out
	peeking bool // and only until the finger lifts
	hint    solitaire.Move

	cursor                solitaire.Pile
	showsCursor, usesKeys bool
}

// selection is the top cards of a pile.
type selection struct {
	pile  solitaire.Pile
	count int
	loose bool // picked up by key, with the destination to settle the count
}

// moveTo returns the move that putting the selection on a pile means.
func (s selection) moveTo(p *solitaire.Position, to solitaire.Pile) solitaire.Move {
	m := solitaire.Move{From: s.pile, To: to, Count: s.count}
	switch {
	case !s.loose:
	case !to.IsRow():
		m.Count = 1
	case p.Len(to) == 0:
		m.Count = min(s.count, p.RunLimit(to))
	default:
		if fitting := int(p.FromTop(to, 1).Rank()) - int(p.FromTop(s.pile, 1).Rank()); fitting >= 1 && fitting <= s.count {
			m.Count = fitting
		}
	}
	return m
}

// aimedAt is moveTo, except that any foundation stands for the one that fits.
func (s selection) aimedAt(p *solitaire.Position, to solitaire.Pile) solitaire.Move {
	m := s.moveTo(p, to)
	if to.IsFoundation() && !p.Allows(m) {
		return p.MoveUp(m.From, m.Count)
	}
	return m
}

func (t *Table) letGo() {
	h := &t.hand
	*h = hand{spent: h.dragging || h.spent, cursor: h.cursor, showsCursor: h.showsCursor, usesKeys: h.usesKeys}
}

// catchUp makes the picture show the position that input is read against.
func (t *Table) catchUp() {
	t.owner.Touched()
	t.hand.hint = solitaire.Move{}
	t.scene.skipTo(t.position)
}

func (t *Table) press() {
	t.catchUp()
	t.hand.showsCursor = false
	t.update()
}

func (t *Table) abandon() {
	t.letGo()
	t.hand.spent = false
}

func (t *Table) hold(at fyne.Position) {
	if pile, count, _ := t.layout.hit(&t.position, at); pile == solitaire.Waste && count > 0 && !t.hand.spread {
		t.abandon()
		t.hand.spread, t.hand.peeking = true, true
		t.update()
	}
}

func (t *Table) tap(at fyne.Position) {
	defer t.update()
	before := t.hand
	if before.dragging { // a shaky tap had begun to lift the cards; they were not marked
		before.held = selection{}
	}
	t.abandon()
	pile, count, found := t.layout.hit(&t.position, at)
	if !found || before.spread && !before.peeking || t.position.Won() {
		return
	}
	tapped := selection{pile: pile, count: count}
	switch {
	case pile == solitaire.Stock:
		t.try(solitaire.Draw())
	case before.held == tapped && count > 0 && !pile.IsFoundation() && t.loop.Now().Sub(before.markedAt) < doubleTapTime:
		t.try(t.position.MoveUp(pile, count))
	case before.held == tapped: // a slow second tap only clears the mark
	case !t.putDown(before.held, pile) && count > 0:
		t.hand.held, t.hand.markedAt = tapped, t.loop.Now()
	}
}

// putDown plays marked cards to a tapped pile, if they can go there. If they
// cannot, the player has most likely changed their mind, and is only told why
// when the tap can have meant nothing else.
func (t *Table) putDown(marked selection, to solitaire.Pile) (played bool) {
	if marked.count == 0 || to == marked.pile || to == solitaire.Waste {
		return false
	}
	m := marked.aimedAt(&t.position, to)
	var refusal solitaire.Refusal
	refused := errors.As(t.position.Check(m), &refusal)
	if !refused || refusal.Reason == solitaire.TooFewEmptyRows || t.position.Len(to) == 0 {
		t.try(m)
	}
	return !refused
}

func (t *Table) secondaryTap(at fyne.Position) {
	defer t.update()
	wasSpread := t.hand.spread
	t.abandon()
	switch pile, count, _ := t.layout.hit(&t.position, at); {
	case wasSpread || count == 0:
	case pile == solitaire.Waste:
		t.hand.spread = true
	case pile.IsRow():
		t.try(t.position.MoveUp(pile, count))
	}
}

// SpreadWaste lays the waste out to be looked at, or gathers it again.
func (t *Table) SpreadWaste() {
	spread := !t.hand.spread && t.position.Len(solitaire.Waste) > 0
	t.catchUp()
	t.letGo()
	t.hand.spread = spread
	t.update()
}
