package table

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

// RoomFor returns where, and in which of its shapes, something hides least of the cards, and least
// of all those of the given piles. Of equal places it takes the earliest shape, the lowest and the most central.
// The place is free if it hides less than four fifths of a row's card, or what weighs as much.
func (t *Table) RoomFor(shapes []fyne.Size, about ...solitaire.Pile) (at fyne.Position, shape fyne.Size, free bool) {
	var weights [solitaire.NumPiles]float32
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		switch {
		case slices.Contains(about, pile):
			weights[pile] = 1000
		case pile.IsFoundation() || t.position.Len(pile) == 0:
			weights[pile] = 1
		case pile.IsRow():
			weights[pile] = 5
		default:
			weights[pile] = 10
		}
	}
	place, _, hidden := t.layout.roomFor(&t.position, shapes, &weights)
	return place.Position, place.Size, hidden < 4*t.layout.card.Width*t.layout.card.Height
}

func (l *layout) roomFor(p *solitaire.Position, shapes []fyne.Size, weights *[solitaire.NumPiles]float32) (best rect, shape int, least float32) {
	var piles [solitaire.NumPiles]rect
	for pile := range piles {
		piles[pile] = l.pileRect(p, solitaire.Pile(pile))
	}
	piles[solitaire.Stock].Height += l.countRoom()
	piles[solitaire.Waste].Height += l.countRoom()
	least = math.MaxFloat32
	for i, size := range shapes {
		for _, place := range l.placesFor(size) {
			hidden := place.overlap(l.sign) + float32(i)*l.card.Width*l.card.Height/2 // a later shape must gain something
			for pile, weight := range weights {
				hidden += weight * place.overlap(piles[pile])
			}
			if hidden < least {
				best, shape, least = place, i, hidden
			}
		}
	}
	return best, shape, least
}

func (l *layout) placesFor(size fyne.Size) (places []rect) {
	margin := leastGap * l.card.Width
	spare := l.size.Subtract(size).SubtractWidthHeight(2*margin, 2*margin)
	heights := []float32{min(l.floor-size.Height, margin+spare.Height)}
	for tenth := range 10 {
		heights = append(heights, margin+spare.Height*(1-float32(tenth)/10))
	}
	for _, y := range append(heights, min(margin, margin+spare.Height)) {
		for _, across := range []float32{0.5, 0.25, 0.75, 0, 1} {
			places = append(places, rect{fyne.NewPos(margin+across*spare.Width, max(y, 0)), size})
		}
	}
	return places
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
	fewest := (cards + most - 1) / most
	perLine := func(lines int) int { return (cards + lines - 1) / lines }
	width := func(lines int) float32 { return w + float32(perLine(lines)-1)*l.sideStrip() }
	var shapes []fyne.Size
	for lines := fewest; lines <= max(fewest, 3); lines++ {
		if height := title.Height + pad + float32(lines)*(l.card.Height+pad); lines == fewest || height < l.size.Height {
			shapes = append(shapes, fyne.NewSize(max(width(lines), title.Width)+2*pad, height))
		}
	}
	var weights [solitaire.NumPiles]float32
	for i := range solitaire.NumRows {
		weights[solitaire.Row(i)], weights[solitaire.Foundation(i)] = 100, 1
	}
	place, shape, _ := l.roomFor(p, shapes, &weights)
	return tray{place, place.AddXY((place.Width-width(fewest+shape))/2, title.Height+pad), perLine(fewest + shape)}
}

func (l *layout) inTray(t tray, index int) fyne.Position {
	return l.snap(t.first.AddXY(float32(index%t.perLine)*l.sideStrip(), float32(index/t.perLine)*(l.card.Height+leastGap*l.card.Width)))
}
