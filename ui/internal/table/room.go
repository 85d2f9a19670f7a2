package table

import (
	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
)

// Room is how much of the table a mode keeps free for its messages. Within a mode it does not change.
type Room uint8

// The rooms.
const (
	Slim  Room = iota // a strip above the rows, for a sentence or two
	Roomy             // a strip for a task
	Tall              // a panel beside the cards or, on an upright table, under them
)

// A panel takes these shares of the table: of its width beside the cards, or of its height under them.
const (
	panelShareBeside = 0.28
	panelShareUnder  = 0.3
	leastPanelWidth  = 190
)

// divide cuts a panel off a table, if the room is a tall one. It lies on the side of the player's hand.
func (r Room) divide(size fyne.Size, leftHanded bool) (cards, panel rect) {
	whole := rect{Size: size}
	cards = whole
	switch {
	case r != Tall:
		return cards, panel
	case size.Height > size.Width:
		cards.Height *= 1 - panelShareUnder
		return cards, newRect(0, cards.Height, size.Width, size.Height-cards.Height)
	}
	cards.Width -= min(max(panelShareBeside*size.Width, leastPanelWidth), size.Width/2)
	panel = newRect(cards.Width, 0, size.Width-cards.Width, size.Height)
	if leftHanded {
		return cards.mirroredIn(whole), panel.mirroredIn(whole)
	}
	return cards, panel
}

// stripHeight grows with the text, and where the table is so narrow that a message needs more lines.
func (r Room) stripHeight(size fyne.Size) float32 {
	height := kit.Scaled([...]float32{Slim: 56, Roomy: 84, Tall: 0}[r])
	share := [...]float32{Slim: 0.14, Roomy: 0.22, Tall: 0}[r]
	if size.Height > size.Width {
		height *= max(1.2, min(kit.Scaled(900)/size.Width, 2.4))
		return min(height, 1.2*share*size.Height)
	}
	return min(height, max(share*size.Height, height/kit.Scaled(1)))
}

// SetRoom keeps room for another mode's messages.
func (t *Table) SetRoom(room Room) {
	if room != t.room {
		t.room = room
		t.arrange()
	}
}

// MessageArea returns the part of the table on which no card lies.
func (t *Table) MessageArea() (fyne.Position, fyne.Size) {
	return t.layout.messages.Position, t.layout.messages.Size
}

// Middle returns the place that is free once the game is won.
func (t *Table) Middle() (fyne.Position, fyne.Size) {
	whole := t.layout.cards
	top := t.layout.wonFoundations().bottom() + kit.Gap
	return fyne.NewPos(whole.X, top), fyne.NewSize(whole.Width, whole.bottom()-top-kit.Gap)
}
