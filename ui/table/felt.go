package table

import (
	"image"
	"image/color"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/ui/words"
)

// The original's advice: a waste above the first is hard, above the second seldom won.
const (
	wasteIsLong    = 20
	wasteIsTooLong = 30
)

var (
	chalk      = color.NRGBA{R: 0xe4, G: 0xf1, B: 0xe8, A: 0xff}
	faintChalk = color.NRGBA{R: 0xbc, G: 0xd9, B: 0xc8, A: 0xff}
	amber      = color.NRGBA{R: 0xff, G: 0xc9, B: 0x47, A: 0xff}
	alarm      = color.NRGBA{R: 0xc4, G: 0x20, B: 0x2e, A: 0xff}
)

// felt is all that lies under the cards: the cloth, the slots and the lettering.
type felt struct {
	cloth        *canvas.Image
	weave        *image.RGBA
	slots        [solitaire.NumPiles]*canvas.Image
	keys         [solitaire.NumRows]*canvas.Text
	stock, waste *canvas.Text
	warning      *canvas.Rectangle
	sign         [3]*canvas.Text

	layout    *layout
	words     *words.Words
	signedFor int // empty rows; -1 when the sign must be written anew
}

func newFelt() felt {
	text := func(c color.Color, font fyne.Resource) *canvas.Text {
		return &canvas.Text{Color: c, Alignment: fyne.TextAlignCenter, FontSource: font}
	}
	bold, plain := theme.DefaultTextBoldFont(), theme.DefaultTextFont()
	f := felt{
		cloth: newImage(), weave: cardart.Felt(), warning: &canvas.Rectangle{},
		stock: text(chalk, bold), waste: text(chalk, bold),
		sign: [...]*canvas.Text{text(faintChalk, bold), text(faintChalk, plain), text(faintChalk, plain)},
	}
	for i := range f.slots {
		f.slots[i] = newImage()
	}
	for i := range f.keys {
		f.keys[i] = text(faintChalk, bold)
		f.keys[i].Text = strconv.Itoa(i + 1)
	}
	return f
}

func (f *felt) arrange(l *layout, size fyne.Size, words *words.Words) {
	f.layout, f.words, f.signedFor = l, words, -1
	showPicture(f.cloth, f.weave, rect{Size: size})
	w := l.card.Width
	letter := func(text *canvas.Text, size float32, centre fyne.Position) {
		text.TextSize = float32(int(size))
		place(text, rect{centre.SubtractXY(w, w), fyne.NewSquareSize(2 * w)})
	}
	for i, key := range f.keys {
		letter(key, max(0.15*w, 9), l.slots[solitaire.Row(i)].AddXY(w/2, -numberStrip*w/2))
	}
	under := fyne.NewPos(w/2, l.card.Height+countStrip*w/2)
	countSize := max(0.19*w, 12)
	letter(f.stock, countSize, l.slots[solitaire.Stock].Add(under))
	letter(f.waste, countSize, l.slots[solitaire.Waste].Add(under))
	badge := fyne.NewSize(countSize*3.6, countSize*1.35)
	place(f.warning, rect{l.slots[solitaire.Waste].Add(under).SubtractXY(badge.Width/2, badge.Height/2), badge})
	f.warning.CornerRadius = badge.Height / 2

	small := max(0.125*w, 10)
	letter(f.sign[0], 2*small, l.sign.AddXY(0, small))
	letter(f.sign[1], small, l.sign.AddXY(0, 2.8*small))
	letter(f.sign[2], small, l.sign.AddXY(0, 4.2*small))
}

func (f *felt) draw(objects []fyne.CanvasObject, p *solitaire.Position, art *art, withKeys bool) []fyne.CanvasObject {
	objects = append(objects, f.cloth)
	if art.pictures != nil {
		for pile, slot := range f.slots {
			r := f.layout.cardRect(p, solitaire.Pile(pile), 0)
			showPicture(slot, art.slots[pile], r.grown(art.margin*r.Width))
			objects = append(objects, slot)
		}
	}
	for _, key := range f.keys {
		setVisible(key, withKeys)
		objects = append(objects, key)
	}
	f.writeCounts(p)
	f.writeSign(p.EmptyRows())
	setVisible(f.sign[0], !p.Won())
	setVisible(f.sign[1], !p.Won())
	setVisible(f.sign[2], !p.Won() && p.EmptyRows() > 0)
	return append(objects, f.warning, f.stock, f.waste, f.sign[0], f.sign[1], f.sign[2])
}

// writeCounts warns of a long waste by shape and sign as well as by colour.
func (f *felt) writeCounts(p *solitaire.Position) {
	waste := p.Len(solitaire.Waste)
	f.stock.Text = strconv.Itoa(p.Len(solitaire.Stock))
	f.waste.Text, f.waste.Color = strconv.Itoa(waste), chalk
	setVisible(f.warning, waste > wasteIsLong)
	switch {
	case waste > wasteIsTooLong:
		f.waste.Text += " !!"
		f.warning.FillColor, f.warning.StrokeColor, f.warning.StrokeWidth = alarm, chalk, 1.5
	case waste > wasteIsLong:
		f.waste.Text, f.waste.Color = f.waste.Text+" !", amber
		f.warning.FillColor, f.warning.StrokeColor, f.warning.StrokeWidth = color.Transparent, amber, 1.5
	}
}

func (f *felt) writeSign(emptyRows int) {
	if f.signedFor == emptyRows {
		return
	}
	f.signedFor = emptyRows
	limit := func(spares int) int { return min(1<<max(spares, 0), int(solitaire.King)) }
	f.sign[0].Text = strconv.Itoa(limit(emptyRows))
	f.sign[1].Text = f.words.Count("table.at_once", limit(emptyRows))
	f.sign[2].Text = f.words.Count("table.into_empty", limit(emptyRows-1))
}
