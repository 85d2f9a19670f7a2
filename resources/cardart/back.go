package cardart

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/srwiley/rasterx"

	"diplomat/solitaire"
)

// Back is a choice of colours for the back of the cards.
type Back uint8

var backs = [NumBacks]struct{ ground, lattice, studs, trim color.NRGBA }{
	{navy, rgb(0x5878b3), rgb(0xb99a52), gold},
	{rgb(0x7d1c30), rgb(0xb85c6c), rgb(0xcfa65c), gold},
	{rgb(0xffd21f), ink, ink, ink},
}

// NumBacks counts the backs. From 0 they are navy, wine, and black on yellow for high contrast.
const NumBacks = 3

// Back draws the back of every card: a lattice around a compass rose.
func (d *Deck) Back() *image.RGBA {
	p, colours := d.blankCard(), backs[d.Style.Back%NumBacks]
	p.fill(outline(3.5), colours.ground)
	var lattice, studs strings.Builder
	for y := 15.0; y <= 125; y += 10 {
		for x := 15.0; x <= 85; x += 10 {
			fmt.Fprintf(&lattice, "M%v %vl5 5-5 5-5-5z", x, y-5)
			fmt.Fprintf(&studs, "M%v %vl1.5 1.5-1.5 1.5-1.5-1.5z", x, y-1.5)
		}
	}
	p.stroke(lattice.String(), 0.7, colours.lattice)
	p.fill(studs.String(), colours.studs)
	p.stroke(outline(7.5), 0.9, colours.trim)
	p.fill(dots(25, width/2, height/2), colours.ground)
	p.stroke(dots(24, width/2, height/2), 1.4, colours.trim)
	p.stroke(dots(14, width/2, height/2), 0.6, colours.trim)
	for i, scale := range []float64{0.7, 0.7, 0.7, 0.7, 1, 1, 1, 1} {
		point := p.at(width/2, height/2, scale).turned(float64(i)*math.Pi/2 + float64(1-i/4)*math.Pi/4)
		point.fill("M0 0V-21L4-4Z", colours.trim)
		point.fill("M0 0V-21L-4-4Z", paper)
	}
	return d.lit(p.img)
}

// Icon draws the app's icon: a king of the deck, with his cards behind him.
func Icon(pixels int) *image.RGBA {
	p := newPen(image.NewRGBA(image.Rect(0, 0, pixels, pixels)), rasterx.Identity).at(0, 0, float64(pixels)/100)
	p.fill(roundRect(2, 2, 96, 96, 21), rgb(0x226a4b))
	for _, card := range []struct {
		suit   solitaire.Suit
		tilt   float64
		x, pip float64
	}{{solitaire.Spades, -0.3, 39, -13}, {solitaire.Hearts, 0.3, 61, 13}} {
		c := p.at(card.x, 48, 1).turned(card.tilt)
		c.shape(roundRect(-22, -31, 44, 62, 4), paper)
		c.at(card.pip, -21, 0.13).fill(suitShapes[card.suit], Style{}.colour(card.suit))
	}
	hearts := houses[solitaire.Hearts]
	hearts.king(p.at(-10, 3, 1.2), hearts.hair[2])
	p.shape(roundRect(9, 84, 82, 5, 2.5), gold)
	return p.img
}
