package table

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/solitaire"
)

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
	if s.turned.Equal(s.left) && s.airborne {
		remaining *= remaining * (3 - 2*remaining) // on edge halfway, where nothing hides the turn
	} else {
		remaining *= remaining // a quick start and a soft landing
	}
	s.at = s.spot.at.AddXY((s.from.X-s.spot.at.X)*remaining, (s.from.Y-s.spot.at.Y)*remaining)
	return true
}
