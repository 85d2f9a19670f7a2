package table

import (
	"cmp"
	"math"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/solitaire"
)

// layer orders the cards from the felt up.
type layer uint8

const (
	resting layer = iota
	spreadOut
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
func (t *Table) spots(p *solitaire.Position) (spots [solitaire.NumCards]spot) {
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		size := p.Len(pile)
		for index := range size {
			s := spot{at: t.layout.cardRect(p, pile, index).Position, pile: pile, index: index, faceUp: index >= p.FaceDown(pile)}
			switch held := t.hand.held; {
			case t.hand.spread && pile == solitaire.Waste:
				s.at, s.layer = t.layout.spreadRect(index, size).Position, spreadOut
			case t.hand.dragging && pile == held.pile && index >= size-held.count:
				s.at, s.layer = t.layout.snap(t.carriedRect().AddXY(0, s.at.Y-t.layout.topRect(p, pile, held.count).Y)), carried
			}
			spots[p.FromTop(pile, size-index)] = s
		}
	}
	return spots
}

// sprite is one card's picture on its way to its spot.
type sprite struct {
	image *canvas.Image
	card  solitaire.Card
	spot  spot

	from, at     fyne.Position
	left, turned time.Time // when its glide and its flip began
	airborne     bool      // it is changing piles, not just shifting within one
	flip         float32   // from 0 to 1; the side changes halfway
}

func (s *sprite) layer() layer {
	if s.airborne && s.spot.layer == resting {
		return flying
	}
	return s.spot.layer
}

func (s *sprite) showsFace() bool { return s.spot.faceUp == (s.flip >= 0.5) }

func (s *sprite) aim(to spot, now time.Time) {
	if to.faceUp != s.spot.faceUp {
		s.turned = now
		if s.flip < 0.5 { // turned back before the other side showed, so it never must
			s.turned = time.Time{}
		}
	}
	if to.at != s.spot.at || to.layer != s.spot.layer {
		s.from, s.left = s.at, now
		s.airborne = s.airborne || to.pile != s.spot.pile || to.layer != s.spot.layer
	}
	s.spot = to
}

func (s *sprite) advance(now time.Time, glide time.Duration) (moving bool) {
	progress := func(since time.Time) float32 {
		if now.Sub(since) >= glide {
			return 1
		}
		return float32(now.Sub(since)) / float32(glide)
	}
	s.flip = progress(s.turned)
	remaining := 1 - progress(s.left)
	if remaining == 0 || s.spot.layer == carried {
		s.at, s.airborne = s.spot.at, false
		return s.flip < 1
	}
	remaining *= remaining * remaining // a quick start and a soft landing
	s.at = s.spot.at.AddXY((s.from.X-s.spot.at.X)*remaining, (s.from.Y-s.spot.at.Y)*remaining)
	return true
}

// scene is the picture of the cards, which trails the position.
type scene struct {
	shown   solitaire.Position
	queue   []frame
	nextAt  time.Time
	jump    bool      // the layout changed: go there without gliding
	sprites []*sprite // in painting order
}

func newScene(p solitaire.Position) scene {
	s := scene{shown: p}
	for card := range solitaire.Card(solitaire.NumCards) {
		s.sprites = append(s.sprites, &sprite{image: newImage(), card: card})
	}
	return s
}

func (s *scene) skipTo(p solitaire.Position) { s.shown, s.queue, s.nextAt = p, nil, time.Time{} }

func (s *scene) enqueue(frames []frame) { s.queue = append(s.queue, frames...) }

func (s *scene) gather(at fyne.Position) {
	for _, c := range s.sprites {
		*c = sprite{image: c.image, card: c.card, spot: spot{at: at, pile: solitaire.Stock}, at: at, flip: 1}
	}
}

func (s *scene) advance(now time.Time, glide time.Duration, spotsOf func(*solitaire.Position) [solitaire.NumCards]spot) bool {
	if s.nextAt.IsZero() {
		s.nextAt = now
	}
	for len(s.queue) > 0 && !now.Before(s.nextAt) {
		s.shown, s.nextAt, s.queue = s.queue[0].position, s.nextAt.Add(s.queue[0].pause), s.queue[1:]
	}
	moving, spots := len(s.queue) > 0, spotsOf(&s.shown)
	for _, c := range s.sprites {
		c.aim(spots[c.card], now)
		if s.jump {
			c.left, c.turned = time.Time{}, time.Time{}
		}
		moving = c.advance(now, glide) || moving
	}
	s.jump = false
	slices.SortFunc(s.sprites, func(a, b *sprite) int {
		return cmp.Or(cmp.Compare(a.layer(), b.layer()), cmp.Compare(a.spot.pile, b.spot.pile), a.spot.index-b.spot.index)
	})
	return moving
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
		narrowed := r.Width * (1 - float32(math.Abs(math.Cos(math.Pi*float64(c.flip)))))
		r.X, r.Width = r.X+narrowed/2, r.Width-narrowed
		showPicture(c.image, picture, r)
		// Of a squared pile two cards are painted: the second is then ready when the first is lifted.
		buried := i+2 < len(s.sprites) && s.sprites[i+2].at == c.at && s.sprites[i+2].layer() == layer
		setVisible(c.image, !buried)
		objects = append(objects, c.image)
	}
	return objects
}

// frame is a position that the picture passes through.
type frame struct {
	position solitaire.Position
	pause    time.Duration // before the next frame
}

const longestFinish = 2500 * time.Millisecond

// pace turns a move's steps into frames. A run between rows moves as one,
// unless the player wants to see how it is done.
func pace(m solitaire.Move, steps []solitaire.Step, options Options) (frames []frame) {
	for i, step := range steps {
		pause := min(options.Glide/3, longestFinish/time.Duration(len(steps)))
		if midRun := m.To.IsRow() && i+1 < len(steps) && !steps[i+1].Automatic; midRun {
			if !options.StepRuns {
				continue
			}
			pause = options.Glide * 3 / 2
		}
		frames = append(frames, frame{step.After, pause})
	}
	return frames
}
