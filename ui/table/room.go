package table

import (
	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

// RoomFor returns where something of a size hides least of the cards, and least
// of all those of the given piles. Of equal places it takes the lowest and most central.
func (t *Table) RoomFor(size fyne.Size, about ...solitaire.Pile) fyne.Position {
	weights := [solitaire.NumPiles]float32{solitaire.Stock: 3, solitaire.Waste: 5}
	for i := range solitaire.NumRows {
		weights[solitaire.Row(i)], weights[solitaire.Foundation(i)] = 5, 1
	}
	for _, pile := range about {
		weights[pile] = 1000
	}
	return t.layout.roomFor(&t.position, size, &weights)
}

func (l *layout) roomFor(p *solitaire.Position, size fyne.Size, weights *[solitaire.NumPiles]float32) (best fyne.Position) {
	margin := leastGap * l.card.Width
	spare := l.size.Subtract(size).SubtractWidthHeight(2*margin, 2*margin)
	least := float32(-1)
	heights := []float32{min(l.floor-size.Height, margin+spare.Height)}
	for tenth := range 10 {
		heights = append(heights, margin+spare.Height*(1-float32(tenth)/10))
	}
	for _, y := range append(heights, min(margin, margin+spare.Height)) {
		for _, across := range []float32{0.5, 0.25, 0.75, 0, 1} {
			place := rect{fyne.NewPos(margin+across*spare.Width, max(y, 0)), size}
			hidden := place.overlap(l.sign) / 2
			for pile, weight := range weights {
				hidden += weight * place.overlap(l.pileRect(p, solitaire.Pile(pile)))
			}
			if least < 0 || hidden < least {
				best, least = place.Position, hidden
			}
		}
	}
	return best
}

// tray is where the whole waste is laid out to be looked at: in lines that run
// across, the oldest card first, and clear of the rows if the table has room.
type tray struct {
	rect
	first   fyne.Position
	perLine int
}

func (l *layout) tray(p *solitaire.Position, title fyne.Size) tray {
	w, cards := l.card.Width, max(p.Len(solitaire.Waste), 1)
	pad := leastGap * w
	most := 1 + int((l.size.Width-4*pad-w)/l.sideStrip())
	lines := (cards + most - 1) / most
	t := tray{perLine: (cards + lines - 1) / lines}
	width := w + float32(t.perLine-1)*l.sideStrip()
	t.Size = fyne.NewSize(max(width, title.Width)+2*pad, title.Height+pad+float32(lines)*(l.card.Height+pad))
	var weights [solitaire.NumPiles]float32
	for i := range solitaire.NumRows {
		weights[solitaire.Row(i)], weights[solitaire.Foundation(i)] = 100, 1
	}
	t.Position = l.roomFor(p, t.Size, &weights)
	t.first = t.AddXY((t.Width-width)/2, title.Height+pad)
	return t
}

func (l *layout) inTray(t tray, index int) fyne.Position {
	return l.snap(t.first.AddXY(float32(index%t.perLine)*l.sideStrip(), float32(index/t.perLine)*(l.card.Height+leastGap*l.card.Width)))
}
