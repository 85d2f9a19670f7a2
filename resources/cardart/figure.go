package cardart

import (
	"image"
	"image/draw"
	"strings"

	"github.com/srwiley/rasterx"
	xdraw "golang.org/x/image/draw"
	"golang.org/x/image/math/f64"

	"diplomat/solitaire"
)

// Figure draws piles side by side, for the help pages. In spec, "|" parts the
// piles; a pile lists its cards ("9S 8H"), with "##" for a face-down card, "__"
// for an empty row, ">" for an arrow and ":31" for a card with that text on it.
func (d *Deck) Figure(spec string) *image.RGBA {
	piles, longest := strings.Split(spec, "|"), 0
	for _, pile := range piles {
		longest = max(longest, len(strings.Fields(pile)))
	}
	cell, strip := d.blank.Rect, int(1.1*d.Strip()*float32(d.size.X))
	figure := image.NewRGBA(image.Rect(0, 0, len(piles)*cell.Dx(), cell.Dy()+(longest-1)*strip))
	for column, pile := range piles {
		for line, name := range strings.Fields(pile) {
			draw.Draw(figure, cell.Add(image.Pt(column*cell.Dx(), line*strip)), d.named(name), image.Point{}, draw.Over)
		}
	}
	return figure
}

func (d *Deck) named(name string) *image.RGBA {
	if card, err := solitaire.ParseCard(name); err == nil {
		return d.Face(card)
	}
	if text, isLeaf := strings.CutPrefix(name, ":"); isLeaf {
		return d.leaf(text)
	}
	switch name {
	case "##":
		return d.Back()
	case ">":
		p := d.emptyPicture()
		p.stroke("M25 70H75M58 53L75 70 58 87", 7, gold)
		return p.img
	}
	return d.Slot(solitaire.Row(0))
}

// leaf draws a card like a leaf of a calendar.
func (d *Deck) leaf(text string) *image.RGBA {
	p := d.blankCard()
	p.fill(roundRect(6, 6, width-12, 28, 4), red)
	p.fill(dots(4, 30, 20, 70, 20), paper)
	p.write(text, width/2, 112, 54, width-18, ink)
	return d.lit(p.img)
}

// Fan draws cards as a hand holds them, with names as in [Deck.Figure]. All fans have one size.
func (d *Deck) Fan(spec string) *image.RGBA {
	const (
		turn   = 0.17 // in radians, from one card to the next
		radius = 1.45 // from the cards' middles to the point that they turn about, in card heights
	)
	card := d.blank.Rect.Size()
	w := float64(card.X)
	h := float64(card.Y)
	fan := image.NewRGBA(image.Rect(0, 0, int(2.4*w), int(1.14*h)))
	names := strings.Fields(spec)
	for i, name := range names {
		angle := turn * (float64(i) - float64(len(names)-1)/2)
		m := rasterx.Identity.Translate(1.2*w, (0.51+radius)*h).Rotate(angle).Translate(-w/2, -(0.5+radius)*h)
		turned := f64.Aff3{m.A, m.C, m.E, m.B, m.D, m.F}
		xdraw.CatmullRom.Transform(fan, turned, d.named(name), d.blank.Rect, xdraw.Over, nil)
	}
	return fan
}

// Ornament draws the four suits between two rules, so many pixels wide.
func Ornament(pixels int) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, pixels, pixels/10))
	p := newPen(picture, rasterx.Identity).at(0, 0, float64(pixels)/300)
	p.stroke("M4 15H78M222 15H296", 1.2, gold)
	for i, suit := range []solitaire.Suit{solitaire.Spades, solitaire.Hearts, solitaire.Clubs, solitaire.Diamonds} {
		p.at(102+32*float64(i), 15, 0.22).fill(suitShapes[suit], gold)
	}
	return picture
}
