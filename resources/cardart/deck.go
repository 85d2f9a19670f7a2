// Package cardart draws Diplomat's deck. Every picture is vector art,
// rasterised at the exact pixel size at which it will be shown.
package cardart

import (
	"image"
	"image/color"
	"math"

	"github.com/srwiley/rasterx"

	"diplomat/solitaire"
)

// The art is drawn on a card of this size.
const (
	width, height = 100.0, 140.0
	corner        = 7.5
)

// A card's height and its corners' radius, as shares of its width.
const (
	Aspect = height / width
	Corner = corner / width
)

var (
	paper = rgb(0xfffdf6)
	ink   = rgb(0x23222b)
	gold  = rgb(0xe7b440)
	red   = rgb(0xc4202e)
	navy  = rgb(0x213a6b)
	white = rgb(0xffffff)
)

// Style is all that changes the look of a deck.
type Style struct {
	Indices     [solitaire.King]string // from the ace up
	LargeIndex  bool
	FourColours bool
	Back        Back
	// Dimmed is for the night table.
	Dimmed bool
}

// Strip returns how much of a covered card must show for its rank and suit
// to read, as a share of its width.
func (s Style) Strip() float32 { return float32(indexTop+s.indexHeight()+3.5) / width }

// Deck draws cards of one style and size. It is safe for concurrent use.
type Deck struct {
	Style
	// Margin is the number of pixels around each picture that hold its shadow.
	Margin int
	size   image.Point
	blank  *image.RGBA
}

// NewDeck prepares cards that are the given number of pixels wide.
func NewDeck(style Style, pixels int) *Deck {
	d := &Deck{Style: style, Margin: 1 + pixels/18, size: image.Pt(pixels, int(math.Round(float64(pixels)*Aspect)))}
	p := d.emptyPicture()
	for spread := 0.5; spread < 4; spread += 0.8 {
		p.fill(roundRect(-spread, 1.2-spread, width+2*spread, height+2*spread, corner+spread), faded(ink, 13))
	}
	p.fill(outline(0), rgb(0xa9a598))
	p.fill(outline(max(0.6, 0.8*width/float64(pixels))), paper)
	d.blank = p.img
	return d
}

func (d *Deck) emptyPicture() pen {
	margin := float64(d.Margin)
	img := image.NewRGBA(image.Rectangle{Max: d.size.Add(image.Pt(2*d.Margin, 2*d.Margin))})
	toPixels := rasterx.Identity.Translate(margin, margin).Scale(float64(d.size.X)/width, float64(d.size.Y)/height)
	return newPen(img, toPixels)
}

func (d *Deck) blankCard() pen {
	p := d.emptyPicture()
	copy(p.img.Pix, d.blank.Pix)
	return p
}

func outline(inset float64) string {
	return roundRect(inset, inset, width-2*inset, height-2*inset, max(corner-inset, 2.5))
}

// Slot draws the place of an empty pile; a foundation's shows its suit.
func (d *Deck) Slot(pile solitaire.Pile) *image.RGBA {
	p := d.emptyPicture()
	p.fill(outline(1), faded(rgb(0x04200f), 44))
	p.stroke(outline(1.5), 2, faded(white, 170))
	if pile.IsFoundation() {
		p.at(width/2, height/2, 0.44).fill(suitShapes[pile.Suit()], faded(white, 170))
	}
	return p.img
}

// nightLight is the share of the light that a dimmed card gives back, in each of red, green and blue.
var nightLight = [3]float32{0.76, 0.75, 0.75}

// lit dims a picture in place, if the style asks for that.
func (s Style) lit(picture *image.RGBA) *image.RGBA {
	for i := 0; s.Dimmed && i < len(picture.Pix); i += 4 {
		for channel, share := range nightLight {
			picture.Pix[i+channel] = uint8(share * float32(picture.Pix[i+channel]))
		}
	}
	return picture
}

// Paper returns the colour of a card's face.
func (s Style) Paper() color.Color {
	dot := image.NewRGBA(image.Rect(0, 0, 1, 1))
	dot.Set(0, 0, paper)
	return s.lit(dot).At(0, 0)
}
