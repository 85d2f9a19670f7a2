package table

import (
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/ui/internal/words"
)

var foundRing = ringStyle{
	stroke: color.NRGBA{R: 0xff, G: 0x6a, B: 0x00, A: 0xff},
	fill:   color.NRGBA{R: 0xff, G: 0xe0, B: 0x00, A: 0x2c},
	width:  0.08,
	gap:    0.06,
}

// search is the foundations whose next cards are lit up. The zero value is no search.
type search [solitaire.NumRows]bool

func (s search) isOn() bool { return s != search{} }

// location is where a card lies, counted from 0 at the bottom of its pile.
type location struct {
	pile  solitaire.Pile
	index int
}

// wants reports whether one of the foundations needs a card next.
func (s search) wants(p *solitaire.Position, card solitaire.Card) bool {
	for i, asked := range s {
		foundation := solitaire.Foundation(i)
		if asked && card.Suit() == foundation.Suit() && int(card.Rank()) == p.Len(foundation)+1 {
			return true
		}
	}
	return false
}

// found looks only at the face-up cards of the rows and the waste, so it tells nothing that the player has not seen.
func (s search) found(p *solitaire.Position) (found []location) {
	for pile := range solitaire.Stock {
		if pile.IsFoundation() {
			continue
		}
		for index, card := range p.Cards(pile) {
			if index >= p.FaceDown(pile) && s.wants(p, card) {
				found = append(found, location{pile, index})
			}
		}
	}
	return found
}

// FindCards lights up the face-up cards that any foundation needs next, or puts the lights out again.
func (t *Table) FindCards() {
	wasOn := t.hand.search.isOn()
	t.catchUp()
	t.letGo()
	if !wasOn {
		var all search
		for i := range all {
			all[i] = true
		}
		t.find(all)
	}
	t.update()
}

// holdFoundation lights up the cards that a foundation needs. It leaves a slow tap alone wherever that has a
// meaning: as the end of a move or of a hint, or, the second time, as the start of taking a card back.
func (t *Table) holdFoundation(foundation solitaire.Pile) {
	marked := t.hand.held.count > 0 && !t.hand.dragging
	hinted := t.offer.hint.Move
	inHint := t.offer.hint.offered && (hinted.To == foundation || hinted.From == foundation)
	if marked || inHint || t.position.Len(foundation) == int(solitaire.King) {
		return
	}
	var one search
	one[foundation.Index()] = true
	again := t.hand.search == one
	t.abandon()
	if !again {
		t.find(one)
		t.hand.searchIsHeld = true
	}
	t.update()
}

// find begins a search, and spreads the waste if a card that is found lies buried in it.
func (t *Table) find(s search) {
	buried := t.position.Len(solitaire.Waste) - t.layout.fan.cards
	t.hand.search = s
	t.hand.spread = slices.ContainsFunc(s.found(&t.position), func(at location) bool {
		return at.pile == solitaire.Waste && at.index < buried
	})
	t.tell(t.searchInWords())
}

func (t *Table) searchInWords() string {
	w := t.options.Words
	s := t.hand.search
	found := len(s.found(&t.position))
	first := slices.Index(s[:], true)
	several := slices.Contains(s[first+1:], true)
	switch {
	case several && found == 0:
		return w.Get("find.none")
	case several:
		return w.Get("find.all")
	}
	var wanted solitaire.Card
	for !s.wants(&t.position, wanted) { // It ends, since a full foundation is never searched for alone.
		wanted++
	}
	card := words.With{"Card": w.Card(wanted)}
	if found == 0 {
		return w.Fill("find.unseen", card)
	}
	return w.Fill("find.lit", card)
}

// drawFound frames what shows of each card that is found.
func (t *Table) drawFound(objects []fyne.CanvasObject) []fyne.CanvasObject {
	if !t.hand.search.isOn() {
		return objects
	}
	w := t.layout.card.Width
	for i, at := range t.hand.search.found(&t.position) {
		if i == len(t.marks.found) {
			t.marks.found = append(t.marks.found, &canvas.Rectangle{})
		}
		frame := t.marks.found[i]
		frame.StrokeColor = foundRing.stroke
		frame.FillColor = foundRing.fill
		frame.StrokeWidth = max(foundRing.width*w, 3)
		frame.CornerRadius = (cardart.Corner + foundRing.gap) * w
		place(frame, t.showing(at).grown(foundRing.gap*w))
		objects = append(objects, frame)
	}
	return objects
}

// showing returns the part of a card that the later cards of its pile leave uncovered.
func (t *Table) showing(at location) rect {
	rectOf := func(index int) rect { return t.layout.cardRect(&t.position, at.pile, index) }
	if at.pile == solitaire.Waste && t.hand.spread {
		tray := t.tray()
		rectOf = func(index int) rect { return rect{t.layout.inTray(tray, index), t.layout.card} }
	}
	card := rectOf(at.index)
	for index := at.index + 1; index < t.position.Len(at.pile); index++ {
		cover := rectOf(index)
		switch {
		case cover.X == card.X && cover.Y > card.Y:
			card.Height = min(card.Height, cover.Y-card.Y)
		case cover.Y == card.Y && cover.X > card.X:
			card.Width = min(card.Width, cover.X-card.X)
		}
	}
	return card
}
