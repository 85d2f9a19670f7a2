package table

import (
	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

// Subject is what a message speaks of: the top cards of a pile or, with Under, cards below so many others.
//
// Deprecated: A message in the [Table.MessageArea] hides no card.
type Subject struct {
	Pile         solitaire.Pile
	Count, Under int
}

// Hiding is how much a message hides.
//
// Deprecated: A message in the [Table.MessageArea] hides no card.
type Hiding uint8

// The degrees.
//
// Deprecated: A message in the [Table.MessageArea] hides no card.
const (
	HidesLittle Hiding = iota
	HidesCards
	HidesSubject
)

// Reach is how far a message may stick out of the table.
//
// Deprecated: Use [Table.MessageArea].
type Reach struct{ Above, Below, Right float32 }

// RoomFor puts the first shape at the foot of the rows, and says how much it hides there.
//
// Deprecated: Use [Table.MessageArea].
func (t *Table) RoomFor(
	shapes []fyne.Size, _ Reach, about ...Subject,
) (at fyne.Position, shape fyne.Size, hiding Hiding) {
	if len(shapes) == 0 {
		return at, shape, HidesLittle
	}
	l := &t.layout
	place := rect{fyne.NewPos((l.size.Width-shapes[0].Width)/2, l.floor-shapes[0].Height), shapes[0]}
	covers := func(pile solitaire.Pile) bool { return place.overlap(l.pileRect(&t.position, pile)) > 0 }
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if covers(pile) {
			hiding = HidesCards
		}
	}
	for _, subject := range about {
		if covers(subject.Pile) {
			hiding = HidesSubject
		}
	}
	return place.Position, place.Size, hiding
}

// Floor returns the height at which the rows' room ends.
//
// Deprecated: Use [Table.MessageArea].
func (t *Table) Floor() float32 { return t.layout.floor }
