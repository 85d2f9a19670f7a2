//go:build probe

package table

import (
	"image"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/ui/internal/sight"
)

// Probe tells the real-window tests where the cards lie. It is no part of an ordinary build.
type Probe struct {
	Table *Table
	// Pixel turns a place on the table into a pixel of the window.
	Pixel func(fyne.Position) image.Point
}

// Look describes the table as it stands.
func (p Probe) Look() sight.Table {
	t := p.Table
	seen := sight.Table{
		Area:        p.area(rect{Size: t.Size()}),
		Moves:       t.position.Moves(),
		AtRest:      !t.ticking,
		WasteSpread: t.WasteIsSpread(),
	}
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		seen.Tops[pile] = p.cards(t.position, pile, 1)
	}
	if t.hand.hint.Move.Count > 0 {
		hint := p.Locate(t.position, t.hand.hint.Move)
		seen.Hint = &hint
	}
	return seen
}

// Locate says where a move would begin and end if the table showed the given position.
func (p Probe) Locate(position solitaire.Position, m solitaire.Move) sight.Move {
	return sight.Move{Move: m, From: p.cards(position, m.From, m.Count), To: p.cards(position, m.To, 1)}
}

func (p Probe) cards(position solitaire.Position, pile solitaire.Pile, count int) sight.Cards {
	l := &p.Table.layout
	cards := l.topRect(&position, pile, count)
	return sight.Cards{Area: p.area(cards), Grip: p.Pixel(cards.AddXY(l.card.Width/2, l.strip/2))}
}

func (p Probe) area(r rect) image.Rectangle {
	return image.Rectangle{Min: p.Pixel(r.Position), Max: p.Pixel(r.Position.Add(r.Size))}
}
