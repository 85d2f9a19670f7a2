package table

import (
	"cmp"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

// layer orders the cards from the felt up.
type layer uint8

const (
	resting layer = iota
	inLane
	flying
	carried
)

// spot is where and how a card ought to lie.
type spot struct {
	at     fyne.Position
	pile   solitaire.Pile
	index  int
	faceUp bool
	layer  layer
}

// spots says where each card of p belongs, given what the player's hand is doing.
func (t *Table) spots(p *solitaire.Position, undealt []solitaire.Card) (spots [solitaire.NumCards]spot) {
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		size := p.Len(pile)
		for index := range size {
			s := spot{
				at:     t.layout.cardRect(p, pile, index).Position,
				pile:   pile,
				index:  index,
				faceUp: index >= p.FaceDown(pile),
			}
			held := t.hand.held
			switch {
			case t.hand.dragging && pile == held.pile && index >= size-held.count:
				belowFirst := s.at.Y - t.layout.topRect(p, pile, held.count).Y
				s.at = t.layout.snap(t.carriedRect().AddXY(0, belowFirst))
				s.layer = carried
			case pile >= solitaire.Waste:
				s.layer = inLane
			}
			spots[p.FromTop(pile, size-index)] = s
		}
	}
	for i, card := range undealt {
		spots[card] = spot{
			at:    t.layout.cardRect(p, solitaire.Stock, 0).Position,
			pile:  solitaire.Stock,
			index: solitaire.NumCards - i,
			layer: inLane,
		}
	}
	return spots
}

// scene is the picture of the cards, which trails the position.
type scene struct {
	shown    solitaire.Position
	undealt  []solitaire.Card
	queue    []frame
	nextAt   time.Time
	jump     bool        // the layout changed: go there without gliding
	sprites  []*sprite   // in painting order
	launched func(frame) // is told as each frame's card takes off
}

func newScene(p solitaire.Position, launched func(frame)) scene {
	s := scene{shown: p, launched: launched}
	for card := range solitaire.Card(solitaire.NumCards) {
		s.sprites = append(s.sprites, &sprite{image: newImage(), card: card})
	}
	return s
}

func (s *scene) skipTo(p solitaire.Position) {
	*s = scene{shown: p, sprites: s.sprites, launched: s.launched}
}

func (s *scene) enqueue(frames []frame) { s.queue = append(s.queue, frames...) }

// gather stacks all cards face down on one place, ready for a deal.
func (s *scene) gather(at fyne.Position) {
	stacked := spot{at: at, pile: solitaire.Stock, layer: inLane}
	for _, c := range s.sprites {
		*c = sprite{image: c.image, card: c.card, spot: stacked, at: at, flip: 1}
	}
}

// advance shows the frames that are due and moves every card on. It reports whether any still moves.
func (s *scene) advance(
	now time.Time, glide time.Duration, spotsOf func(*solitaire.Position, []solitaire.Card) [solitaire.NumCards]spot,
) bool {
	if s.nextAt.IsZero() {
		s.nextAt = now
	}
	for len(s.queue) > 0 && !now.Before(s.nextAt) {
		next := s.queue[0]
		if next.move.Count > 0 {
			s.launched(next)
		}
		s.shown = next.position
		s.undealt = next.undealt
		s.nextAt = s.nextAt.Add(next.pause)
		s.queue = s.queue[1:]
	}
	moving := len(s.queue) > 0
	spots := spotsOf(&s.shown, s.undealt)
	for _, c := range s.sprites {
		c.headFor(spots[c.card], now)
		if s.jump {
			c.leftAt = time.Time{}
			c.turnedAt = time.Time{}
		}
		moving = c.advance(now, glide) || moving
	}
	s.jump = false
	slices.SortFunc(s.sprites, func(a, b *sprite) int {
		// In a deal or a finish, the later card passes over the earlier.
		if a.layer() == flying && b.layer() == flying {
			return cmp.Or(a.spot.index-b.spot.index, cmp.Compare(a.spot.pile, b.spot.pile))
		}
		return cmp.Or(
			cmp.Compare(a.layer(), b.layer()),
			cmp.Compare(a.spot.pile, b.spot.pile),
			a.spot.index-b.spot.index,
		)
	})
	return moving
}

// landed counts the cards that lie on the stock or the waste.
func (s *scene) landed(pile solitaire.Pile) (cards int) {
	for _, c := range s.sprites {
		if c.spot.pile == pile && c.layer() == inLane {
			cards++
		}
	}
	return cards
}

// draw appends the images of one layer.
func (s *scene) draw(objects []fyne.CanvasObject, layer layer, l *layout, art *art) []fyne.CanvasObject {
	for i, c := range s.sprites {
		if c.layer() != layer || art.pictures == nil {
			continue
		}
		picture := art.back
		if c.showsFace() {
			picture = art.face(c.card)
		}
		r := rect{c.at, l.card}.grown(art.margin * l.card.Width)
		// An image that is under a pixel wide when its picture changes gets no texture, and stays unseen.
		width := max(r.Width*float32(math.Abs(math.Cos(math.Pi*float64(c.flip)))), 2/l.scale)
		r.X += (r.Width - width) / 2
		r.Width = width
		showPicture(c.image, picture, r)
		// Of a squared pile two cards are painted: the second is then ready when the first is lifted.
		buried := i+2 < len(s.sprites) && s.sprites[i+2].at == c.at && s.sprites[i+2].layer() == layer
		setVisible(c.image, !buried)
		objects = append(objects, c.image)
		coveredInRow := i+1 < len(s.sprites) && c.spot.pile.IsRow()
		if !coveredInRow {
			continue
		}
		veiled := c.veilPips(s.sprites[i+1], l, art.paper)
		if veiled {
			objects = append(objects, &c.veil)
		}
	}
	return objects
}
