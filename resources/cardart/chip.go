package cardart

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"

	"diplomat/solitaire"
)

// A chip is drawn at this size.
const chipWidth, chipHeight = 60.0, 40.0

// ChipAspect is a chip's width, as a share of its height.
const ChipAspect = chipWidth / chipHeight

// greyPaper makes a chip that lies in the waste look out of reach.
var greyPaper = rgb(0xd9dbd2)

// Chip draws only a card's rank and suit, so many pixels wide, for use in a sentence.
func (s Style) Chip(card solitaire.Card, pixels int) *image.RGBA { return s.chip(card, pixels, paper) }

// BuriedChip is a [Style.Chip] for a card that cannot be played.
func (s Style) BuriedChip(card solitaire.Card, pixels int) *image.RGBA {
	return s.chip(card, pixels, greyPaper)
}

func (s Style) chip(card solitaire.Card, pixels int, ground color.Color) *image.RGBA {
	const (
		letterHeight = 24.0
		letterRoom   = 29.0
		suitHeight   = 22.0
	)
	picture := image.NewRGBA(image.Rect(0, 0, pixels, int(math.Round(float64(pixels)/ChipAspect))))
	p := newPen(picture, rasterx.Identity).at(0, 0, float64(pixels)/chipWidth)
	p.fill(roundRect(0, 0, chipWidth, chipHeight, 6), ground)
	colour := s.colour(card.Suit())
	p.write(s.Indices[card.Rank()-1], 3+letterRoom/2, (chipHeight+letterHeight)/2, letterHeight, letterRoom, colour)
	p.at(45, chipHeight/2, suitHeight/100).fill(suitShapes[card.Suit()], colour)
	return s.lit(picture)
}

// write centres a text on a baseline. One that is wider than its room is made narrower.
func (p pen) write(text string, x, baseline, height, room float64, c color.Color) {
	path := lettering(text)
	box := pen{transform: rasterx.Identity}.bounds(path)
	across := min(height/100, room/float64(box.Dx()))
	p.transform = p.transform.Translate(x, baseline).Scale(across, height/100)
	p.at(-float64(box.Min.X+box.Max.X)/2, 0, 1).paint(path, 0, c)
}
