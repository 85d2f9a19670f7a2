package table

import (
	"slices"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

// TypedKey plays by keyboard. Keys that mean nothing here are ignored.
func (t *Table) TypedKey(key fyne.KeyName) { t.backlog.add(func() { t.typedKey(key) }) }

func (t *Table) typedKey(key fyne.KeyName) {
	action := t.keyAction(key)
	if action == nil {
		return
	}
	t.catchUp()
	if key == fyne.KeyEscape && t.hand.held.count == 0 && !t.hand.spread && !t.hand.search.isOn() {
		t.hand.showsCursor = false
	}
	if t.hand.dragging || t.hand.spread || t.hand.search.isOn() {
		t.letGo()
	}
	t.hand.usesKeys = true
	if !t.position.Won() {
		action()
	}
	t.update()
}

func (t *Table) keyAction(key fyne.KeyName) func() {
	switch key {
	case fyne.Key1, fyne.Key2, fyne.Key3, fyne.Key4, fyne.Key5, fyne.Key6, fyne.Key7, fyne.Key8:
		return func() { t.choose(solitaire.Row(int(key[0] - '1'))) }
	case fyne.KeyW:
		return func() { t.choose(solitaire.Waste) }
	case fyne.KeyF:
		return t.sendHeldUp
	case fyne.KeySpace:
		return func() { t.try(solitaire.Draw()) }
	case fyne.KeyReturn, fyne.KeyEnter:
		return func() {
			wasShowing := t.revealCursor()
			if wasShowing {
				t.choose(t.hand.cursor)
			}
		}
	case fyne.KeyEscape:
		return t.letGo
	case fyne.KeyUp:
		return func() { t.stepVertically(1) }
	case fyne.KeyDown:
		return func() { t.stepVertically(-1) }
	case fyne.KeyLeft:
		return func() { t.stepSideways(-1) }
	case fyne.KeyRight:
		return func() { t.stepSideways(1) }
	}
	return nil
}

// choose picks up from a pile, or puts down on it.
func (t *Table) choose(pile solitaire.Pile) {
	held := t.hand.held
	t.letGo()
	t.hand.cursor = pile
	switch {
	case pile == solitaire.Stock:
		t.try(solitaire.Draw())
	case held.count > 0 && pile == held.pile:
	case held.count > 0 && pile != solitaire.Waste:
		// The rank of the card that is there decides how many cards move.
		if pile.IsRow() && t.position.Len(pile) > 0 {
			held = selection{pile: held.pile, count: t.position.Available(held.pile), loose: true}
		}
		t.try(held.aimedAt(&t.position, pile))
	default:
		t.hand.held = selection{pile: pile, count: t.position.Available(pile), loose: true}
	}
}

func (t *Table) sendHeldUp() {
	held := t.hand.held
	if held.count > 0 {
		t.letGo()
		t.try(held.aimedAt(&t.position, solitaire.Foundation(0)))
	}
}

// revealCursor shows the cursor and reports whether it was showing already.
func (t *Table) revealCursor() bool {
	wasShowing := t.hand.showsCursor
	t.hand.showsCursor = true
	return wasShowing
}

// stepVertically changes the number of cards picked up from a row. Otherwise,
// and above the whole run, it takes the cursor between rows and foundations.
func (t *Table) stepVertically(up int) {
	h := &t.hand
	if h.held.count > 0 && h.held.pile.IsRow() && (!h.showsCursor || h.cursor == h.held.pile) {
		count := h.held.count + up
		most := t.position.Available(h.held.pile)
		if count <= most || !h.showsCursor {
			h.held.count = min(max(count, 1), most)
			h.held.loose = false
			return
		}
	}
	wasShowing := t.revealCursor()
	if wasShowing {
		lines, column := t.cursorGrid()
		h.cursor = lines[(1-up)/2][column]
	}
}

func (t *Table) stepSideways(by int) {
	wasShowing := t.revealCursor()
	if !wasShowing && t.hand.held.count == 0 {
		return
	}
	lines, column := t.cursorGrid()
	for _, line := range lines {
		if line[column] == t.hand.cursor {
			t.hand.cursor = line[(column+by+len(line))%len(line)]
			return
		}
	}
}

// cursorGrid returns the two lines that the cursor walks, which wrap around, and its column.
func (t *Table) cursorGrid() (lines [2][]solitaire.Pile, column int) {
	for i := range solitaire.NumRows {
		lines[0] = append(lines[0], solitaire.Foundation(i))
		lines[1] = append(lines[1], solitaire.Row(i))
	}
	lines[0] = append(lines[0], solitaire.Stock)
	lines[1] = append(lines[1], solitaire.Waste)
	return lines, max(slices.Index(lines[0], t.hand.cursor), slices.Index(lines[1], t.hand.cursor))
}

// IsSteeredBy reports whether a key says where cards that are picked up should go, or how many they are.
func (t *Table) IsSteeredBy(key fyne.KeyName) bool {
	steering := []fyne.KeyName{fyne.KeyUp, fyne.KeyDown, fyne.KeyLeft, fyne.KeyRight, fyne.KeyReturn}
	return t.hand.held.count > 0 && slices.Contains(steering, key)
}

// Hand is what the player is doing with the cards.
type Hand struct {
	// Count cards are picked up from the top of Held. If the number is Open, their destination settles it.
	Held  solitaire.Pile
	Count int
	Open  bool
	// Cursor is the pile that the keys were last at.
	Cursor              solitaire.Pile
	ShowsCursor, Spread bool
}

// Hand returns what the player is doing with the cards.
func (t *Table) Hand() Hand {
	h := t.hand
	return Hand{
		Held: h.held.pile, Count: h.held.count, Open: h.held.loose,
		Cursor: h.cursor, ShowsCursor: h.showsCursor, Spread: h.spread,
	}
}
