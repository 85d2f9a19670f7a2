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
	hint    hint

	search       search
	searchIsHeld bool // The finger that began it is still down, and its lift is no tap.

	cursor                solitaire.Pile
	showsCursor, usesKeys bool
}

// letGo ends any mark, drag, hint, search or spread waste, and leaves the keyboard's cursor where it is.
func (t *Table) letGo() {
	h := &t.hand
	*h = hand{spent: h.dragging || h.spent, cursor: h.cursor, showsCursor: h.showsCursor, usesKeys: h.usesKeys}
}

// catchUp makes the picture show the position that input is read against.
func (t *Table) catchUp() {
	t.owner.Touched()
	t.hand.hint = hint{}
	t.scene.skipTo(t.position)
}

func (t *Table) press() {
	t.offer.hint = t.hand.hint
	t.catchUp()
	t.hand.showsCursor = false
	t.hand.searchIsHeld = false
	t.update()
}

// abandon ends a gesture. Unlike letGo alone, it lets the next drag take cards again.
func (t *Table) abandon() {
	t.letGo()
	t.hand.spent = false
}

func (t *Table) hold(at fyne.Position) {
	pile, _, _ := t.layout.hit(&t.position, at)
	if pile.IsFoundation() {
		t.holdFoundation(pile)
	}
	// With steady taps, a long press on the playable card is only a slow tap.
	onPile := pile == solitaire.Waste && t.position.Len(pile) > 0 && !t.options.NoDoubleTap
	if (onPile || t.isOnBuried(at)) && !t.hand.spread {
		t.abandon()
		t.hand.spread = true
		t.hand.peeking = true
		t.update()
	}
}

func (t *Table) tap(at fyne.Position) {
	defer t.update()
	before := t.hand
	if before.searchIsHeld {
		return
	}
	if before.dragging {
		// A shaky tap had begun to lift the cards, so they were not marked.
		before.held = selection{}
	}
	t.abandon()
	pile, count, found := t.layout.hit(&t.position, at)
	if before.spread || t.position.Won() { // The end of a hold, too, only gathers the waste.
		return
	}
	onCount := t.felt.stock.covers(at) || t.felt.waste.covers(at) // A question must not cost a draw.
	if !found && !onCount && t.isOnBuried(at) {
		t.hand.spread = true
		return
	}
	if !found || onCount {
		t.explain(at)
		return
	}
	tapped := selection{pile: pile, count: count}
	sendable := count > 0 && !pile.IsFoundation()
	if pile == solitaire.Stock {
		t.try(solitaire.Draw())
		return
	}
	tookOffer := t.takeOffer(tapped)
	if tookOffer {
		return
	}
	if before.held == tapped {
		// A quick second tap sends the cards, and a slow one only clears the mark.
		doubleTap := !t.options.NoDoubleTap && t.loop.Now().Sub(before.markedAt) < doubleTapTime
		if sendable && doubleTap {
			t.send(tapped)
		}
		return
	}
	meantAsDestination := t.putDown(before.held, pile)
	if meantAsDestination {
		return
	}
	switch {
	case sendable && t.options.OneTap:
		t.send(tapped)
		if t.options.NoDoubleTap && t.hand.held.count == 0 {
			t.offer = offer{expected: pile, expectedBy: t.loop.Now().Add(doubleTapTime)}
		}
	case count > 0:
		t.hand.held = tapped
		t.hand.markedAt = t.loop.Now()
	}
}

// send plays cards to their only place, or marks them if they have several.
func (t *Table) send(s selection) {
	places := s.places(&t.position)
	switch len(places) {
	case 0:
		t.try(s.obstacle(&t.position))
	case 1:
		t.try(places[0])
	default:
		t.hand.held = s
	}
}

// putDown plays marked cards to a tapped pile, or refuses to, and reports whether the tap
// meant that. On a card that they do not fit, the player has most likely changed their mind.
func (t *Table) putDown(marked selection, to solitaire.Pile) (meant bool) {
	if marked.count == 0 || to == marked.pile || to == solitaire.Waste {
		return false
	}
	m := marked.nearMiss(&t.position, to)
	var refusal solitaire.Refusal
	refused := errors.As(t.position.Check(m), &refusal)
	meant = !refused || refusal.Reason == solitaire.TooFewEmptyRows || t.position.Len(to) == 0
	if meant {
		t.try(m)
	} else if t.OnMisfit != nil {
		t.OnMisfit(refusal)
	}
	return meant
}

func (t *Table) secondaryTap(at fyne.Position) {
	defer t.update()
	wasSpread := t.hand.spread
	t.abandon()
	pile, count, _ := t.layout.hit(&t.position, at)
	clicked := selection{pile: pile, count: count}
	switch {
	case wasSpread || count == 0 || pile.IsFoundation() || pile == solitaire.Stock:
	case pile == solitaire.Waste && clicked.places(&t.position) == nil:
		t.hand.spread = true
	default:
		t.send(clicked)
	}
}
