package cardart

import (
	"image"
	"image/color"
	"sync"

	"fyne.io/fyne/v2/theme"
	"github.com/srwiley/rasterx"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"

	"diplomat/solitaire"
)

// suitShapes are 100 high, about the origin.
var suitShapes = [...]string{
	solitaire.Clubs: "M0-50C21-50 31-27 15-10C33-21 50-8 50 9C50 34 19 42 4 17C5 33 9 43 19 50H-19C-9 43-5 33-4 17" +
		"C-19 42-50 34-50 9C-50-8-33-21-15-10C-31-27-21-50 0-50Z",
	solitaire.Diamonds: "M0-52Q17-23 41 0Q17 23 0 52Q-17 23-41 0Q-17-23 0-52Z",
	solitaire.Hearts: "M0-24C4-39 13-47 25-47C39-47 48-36 48-21C48 4 16 24 0 50" +
		"C-16 24-48 4-48-21C-48-36-39-47-25-47C-13-47-4-39 0-24Z",
	solitaire.Spades: "M0-52C14-28 45-13 45 11C45 35 15 40 4 20C5 34 9 43 19 50H-19C-9 43-5 34-4 20" +
		"C-15 40-45 35-45 11C-45-13-14-28 0-52Z",
}

const indexTop = 5.5

func (s Style) indexHeight() float64 {
	if s.LargeIndex {
		return 26
	}
	return 18
}

func (s Style) colour(suit solitaire.Suit) color.NRGBA {
	if s.FourColours {
		return [...]color.NRGBA{rgb(0x13773a), rgb(0x1560c4), red, ink}[suit]
	}
	return [...]color.NRGBA{ink, red, red, ink}[suit]
}

// Face draws a card's face.
func (d *Deck) Face(card solitaire.Card) *image.RGBA {
	p, rank := d.blankCard(), card.Rank()
	suit, colour := compile(suitShapes[card.Suit()]), d.colour(card.Suit())
	switch {
	case rank >= solitaire.Jack && d.LargeIndex:
		drawCourt(p.at(0, 14, 1).scaled(0.92, 0.92), card)
	case rank >= solitaire.Jack:
		drawCourt(p, card)
	case d.LargeIndex:
		p.at(width/2, 0.6*height, 0.62).paint(suit, 0, colour)
	case rank == solitaire.Ace:
		p.stroke(dots(33, width/2, height/2), 1.4, gold)
		p.stroke(dots(36, width/2, height/2), 0.6, gold)
		p.at(width/2, height/2, 0.44).paint(suit, 0, colour)
	default:
		drawPips(p, rank, suit, colour)
	}

	index, size := lettering(d.Indices[rank-1]), d.indexHeight()
	ends := p.bothEnds()
	corners := ends[:]
	if d.LargeIndex { // Upside down, a large 6 would be taken for a 9.
		corners = ends[:1]
	}
	for _, end := range corners {
		end.at(6, indexTop+size, size/100).paint(index, 0, colour)
		end.at(width-7-size/2, indexTop+size/2, size/100).paint(suit, 0, colour)
	}
	return d.lit(p.img)
}

// drawPips keeps the pips below 32.5, so that no tip peeps out of a close run,
// and off the line at 52, so that a loose run shows the first of them whole.
func drawPips(p pen, rank solitaire.Rank, suit rasterx.Path, colour color.Color) {
	const left, middle, right, top, centre = 24, 50, 76, 42.25, 70
	type point struct{ x, y float64 }
	corners := []point{{left, top}, {right, top}}
	tall := []point{{left, 40.6}, {right, 40.6}, {left, 60.2}, {right, 60.2}}
	layout := [...]struct{ atBothEnds, once []point }{
		2:  {[]point{{middle, top}}, nil},
		3:  {[]point{{middle, top}}, []point{{middle, centre}}},
		4:  {corners, nil},
		5:  {corners, []point{{middle, centre}}},
		6:  {corners, []point{{left, centre}, {right, centre}}},
		7:  {corners, []point{{left, centre}, {middle, centre}, {right, centre}}},
		8:  {tall, nil},
		9:  {tall, []point{{middle, centre}}},
		10: {append(tall, point{middle, 50.4}), nil}, // across 52, since lower ones would crowd the middle
	}[rank]
	size := 0.185
	if rank >= 8 {
		size = 0.152
	}
	for _, pip := range layout.once {
		p.at(pip.x, pip.y, size).paint(suit, 0, colour)
	}
	for _, end := range p.bothEnds() {
		for _, pip := range layout.atBothEnds {
			end.at(pip.x, pip.y, size).paint(suit, 0, colour)
		}
	}
}

var indexFont = sync.OnceValue(func() *sfnt.Font {
	face, err := sfnt.Parse(theme.DefaultTextBoldFont().Content())
	if err != nil {
		panic(err) // it is built in
	}
	return face
})

// lettering returns the outline of a text, tightly set, with capitals 100 high
// on the baseline. A letter that the font lacks is left out.
func lettering(text string) (path rasterx.Path) {
	const em, tightening = 140 << 6, 10 << 6
	var buffer sfnt.Buffer
	var origin fixed.Point26_6
	if text == "J" {
		// The font's own J hangs too low.
		return compile("M30-100H52V-32C52-9 39 2 20 2C7 2-1-3-3-6L3-23C8-19 12-17 18-17C26-17 30-22 30-33Z")
	}
	face := indexFont()
	for _, letter := range text {
		glyph, _ := face.GlyphIndex(&buffer, letter)
		segments, _ := face.LoadGlyph(&buffer, glyph, em, nil)
		for _, segment := range segments {
			a, b, c := segment.Args[0].Add(origin), segment.Args[1].Add(origin), segment.Args[2].Add(origin)
			switch segment.Op {
			case sfnt.SegmentOpMoveTo:
				path.Start(a)
			case sfnt.SegmentOpLineTo:
				path.Line(a)
			case sfnt.SegmentOpQuadTo:
				path.QuadBezier(a, b)
			case sfnt.SegmentOpCubeTo:
				path.CubeBezier(a, b, c)
			}
		}
		advance, _ := face.GlyphAdvance(&buffer, glyph, em, font.HintingNone)
		origin.X += advance - tightening
	}
	return path
}
