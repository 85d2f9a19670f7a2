package cardart

import (
	"image"
	"image/draw"
	"strings"

	"diplomat/solitaire"
)

// Figure draws piles side by side, for the help pages. In spec, "|" parts the
// piles; a pile lists its cards ("9S 8H"), with "##" for a face-down card, "__"
// for an empty row and ">" for an arrow.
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
