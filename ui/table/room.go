package table

import (
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

// Subject is what a message speaks of: the top cards of a pile or, with Under, cards below so many others.
type Subject struct {
	Pile         solitaire.Pile
	Count, Under int
}

// zone is a part of the table, and how bad it is to hide.
type zone struct {
	rect
	weight float32
}

// Hiding is how much a message hides.
type Hiding uint8

// The degrees.
const (
	HidesLittle Hiding = iota // less than four fifths of a row's card, or what weighs as much
	HidesCards
	HidesSubject
)

// Reach is how far a message may stick out of the table.
type Reach struct{ Above, Below, Right float32 }

// RoomFor returns where, and in which of its shapes, something hides least of the cards, and least
// of all its subjects. Of equal places it takes the earliest shape, the lowest and the most central.
func (t *Table) RoomFor(shapes []fyne.Size, reach Reach, about ...Subject) (at fyne.Position, shape fyne.Size, hiding Hiding) {
	p, l := &t.position, &t.layout
	zones := l.zones(p, func(pile solitaire.Pile) float32 {
		switch {
		case slices.ContainsFunc(about, func(s Subject) bool { return s.Pile == pile }):
			return 50
		case pile.IsFoundation() || p.Len(pile) == 0:
			return 1
		case pile.IsRow():
			return 5
		}
		return 10
	})
	for _, s := range about { // where an aim has its badge
		zones = append(zones, zone{rect{l.subjectRect(p, s).SubtractXY(0, 2*l.lettering), fyne.NewSize(l.card.Width, 2*l.lettering)}, 50})
	}
	zones = append(zones, l.underArrow(p, t.hand.hint.Move)...)
	piles := len(zones)
	for _, s := range about {
		zones = append(zones, zone{l.subjectRect(p, s), 1e6})
	}
	place, _, hidden := l.roomFor(shapes, reach, zones)
	if slices.ContainsFunc(zones[piles:], func(z zone) bool { return place.overlap(z.rect) > 0 }) {
		hiding = HidesSubject
	} else if hidden >= 4*l.card.Width*l.card.Height {
		hiding = HidesCards
	}
	return place.Position, place.Size, hiding
}

// underArrow lays small zones along a hint's arrow.
func (l *layout) underArrow(p *solitaire.Position, m solitaire.Move) (zones []zone) {
	if m.Count == 0 || m == solitaire.Draw() {
		return nil
	}
	const dots = 12
	from, to := l.topRect(p, m.From, m.Count).centre(), l.topRect(p, m.To, 1).centre()
	for i := range dots {
		share := (float32(i) + 0.5) / dots
		zones = append(zones, zone{rect{Position: from.AddXY(share*(to.X-from.X), share*(to.Y-from.Y))}.grown(l.card.Width / 8), 6})
	}
	return zones
}

func (l *layout) subjectRect(p *solitaire.Position, s Subject) rect {
	if s.Under > 0 {
		return l.fromTop(p, s.Pile, s.Under+1)
	}
	return l.topRect(p, s.Pile, min(s.Count, p.Len(s.Pile)))
}

func (l *layout) zones(p *solitaire.Position, weight func(solitaire.Pile) float32) []zone {
	zones := []zone{{l.sign, 3}}
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		z := zone{l.pileRect(p, pile), weight(pile)}
		if pile == solitaire.Stock || pile == solitaire.Waste {
			z.Height += l.countRoom()
		}
		zones = append(zones, z)
	}
	return zones
}

func (l *layout) roomFor(shapes []fyne.Size, reach Reach, zones []zone) (best rect, shape int, least float32) {
	least = math.MaxFloat32
	for i, size := range shapes {
		for _, place := range l.placesFor(size, reach) {
			hidden := float32(i) * l.card.Width * l.card.Height / 2 // a later shape must gain something
			for _, z := range zones {
				hidden += z.weight * place.overlap(z.rect)
			}
			if hidden < least {
				best, shape, least = place, i, hidden
			}
		}
	}
	return best, shape, least
}

func (l *layout) placesFor(size fyne.Size, reach Reach) (places []rect) {
	margin := leastGap * l.card.Width
	spare := l.size.Subtract(size).AddWidthHeight(reach.Right-2*margin, reach.Above+reach.Below-2*margin)
	top := margin - reach.Above
	heights := []float32{min(l.floor-size.Height, top+spare.Height)}
	for tenth := range 11 {
		heights = append(heights, top+spare.Height*(1-float32(tenth)/10))
	}
	shifts := []float32{0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9, 0, 1}
	if spare.Width < l.card.Width/2 { // so slight a shift would only look crooked
		shifts = shifts[:1]
	}
	for _, y := range heights {
		for _, across := range shifts {
			if x := margin + across*spare.Width; y >= 0 || reach.Above == 0 {
				places = append(places, rect{fyne.NewPos(x, max(y, 0)), size})
			} else if size.Width >= l.size.Width { // half a bar would show half its words
				places = append(places, rect{fyne.NewPos(0, -reach.Above), size})
			}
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
	titled  bool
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
	titled := len(shapes) // the last shape does without the title, to fit above the rows
	shapes = append(shapes, fyne.NewSize(width(fewest)+2*pad, shapes[0].Height-title.Height))
	place, shape, _ := l.roomFor(shapes, Reach{}, l.zones(p, func(pile solitaire.Pile) float32 {
		switch {
		case pile.IsRow():
			return 100
		case pile.IsFoundation():
			return 1
		}
		return 0
	}))
	if shape == titled {
		return tray{place, place.AddXY(pad, pad), perLine(fewest), false}
	}
	return tray{place, place.AddXY((place.Width-width(fewest+shape))/2, title.Height+pad), perLine(fewest + shape), true}
}

func (l *layout) inTray(t tray, index int) fyne.Position {
	return l.snap(t.first.AddXY(float32(index%t.perLine)*l.sideStrip(), float32(index/t.perLine)*(l.card.Height+leastGap*l.card.Width)))
}
