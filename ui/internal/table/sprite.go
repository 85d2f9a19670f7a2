package table

import (
	"image/color"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/solitaire"
)

// sprite is one card's picture on its way to its spot.
type sprite struct {
	image *canvas.Image
	veil  canvas.Rectangle
	card  solitaire.Card
	spot  spot

	from, at         fyne.Position
	leftAt, turnedAt time.Time // when its glide and its flip began
	airborne         bool      // it is changing piles, not just shifting within one
	flip             float32   // from 0 to 1; the side changes halfway
}

func (s *sprite) layer() layer {
	if s.airborne && s.spot.layer < flying {
		return flying
	}
	return s.spot.layer
}

func (s *sprite) showsFace() bool { return s.spot.faceUp == (s.flip >= 0.5) }

func (s *sprite) headFor(to spot, now time.Time) {
	if to.faceUp != s.spot.faceUp {
		s.turnedAt = now
		// The card was turned back before its other side showed, so that side must never show.
		if s.flip < 0.5 {
			s.turnedAt = time.Time{}
		}
	}
	if to.at != s.spot.at || to.layer != s.spot.layer {
		s.from = s.at
		s.leftAt = now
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
	s.flip = progress(s.turnedAt)
	remaining := 1 - progress(s.leftAt)
	if remaining == 0 || s.spot.layer == carried {
		s.at = s.spot.at
		s.airborne = false
		return s.flip < 1
	}
	if s.turnedAt.Equal(s.leftAt) && s.airborne {
		// The card stands on edge halfway, where nothing hides the turn.
		remaining *= remaining * (3 - 2*remaining)
	} else {
		remaining *= remaining // This gives a quick start and a soft landing.
	}
	s.at = s.spot.at.AddXY((s.from.X-s.spot.at.X)*remaining, (s.from.Y-s.spot.at.Y)*remaining)
	return true
}

// veilPips hides what would show of a number card's pips between its index and the card
// that covers it, where their tips look like dirt. It reports whether there is any.
func (s *sprite) veilPips(cover *sprite, l *layout, paper color.Color) bool {
	w := l.card.Width
	top := l.strip + roomyExtra*l.card.Width
	shows := cover.at.Y - s.at.Y
	showsPips := s.showsFace() && s.flip >= 1 && s.card.Rank() < solitaire.Jack
	inLine := cover.at.X == s.at.X && cover.layer() == s.layer()
	if shows <= top+1 || !showsPips || !inLine {
		return false
	}
	s.veil.FillColor = paper
	place(&s.veil, rect{s.at.AddXY(w/20, top), fyne.NewSize(w*0.9, min(shows, l.card.Height*0.7)-top+1)})
	return true
}
