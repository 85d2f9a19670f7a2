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
	"diplomat/ui/internal/kit"
)

// These counts follow the original's advice: a game with a long waste is hard, and one with a waste that is too
// long is seldom won.
const (
	wasteIsLong    = 20
	wasteIsTooLong = 30
)

var (
	chalk = color.NRGBA{R: 0xe4, G: 0xf1, B: 0xe8, A: 0xff}
	slate = color.NRGBA{R: 0x14, G: 0x17, B: 0x18, A: 0xff}
	amber = color.NRGBA{R: 0xff, G: 0xc9, B: 0x47, A: 0xff}
	alarm = color.NRGBA{R: 0xb0, G: 0x18, B: 0x26, A: 0xff}
)

// felt is the cloth, the slots and the lettering.
type felt struct {
	cloth        *canvas.Image
	lane         canvas.Rectangle
	slots        [solitaire.NumPiles]*canvas.Image
	keys         [solitaire.NumRows]*canvas.Text
	stock, waste *badge
	sign         kit.Part

	layout     *layout
	options    *Options
	shownCloth cardart.Cloth
	signedFor  int // empty rows; -1 when the sign must be written anew
}

// badge is a number on a plate.
type badge struct {
	plate canvas.Rectangle
	text  *canvas.Text
}

// write returns the size that the badge then needs.
func (b *badge) write(text string, textSize float32, ink, ground color.Color) fyne.Size {
	b.text.Text = text
	b.text.Color = ink
	b.text.TextSize = float32(int(textSize))
	b.plate.FillColor = ground
	b.plate.StrokeColor = ink
	b.plate.StrokeWidth = 1
	b.plate.CornerRadius = 0.7 * textSize
	return fyne.NewSize(b.text.MinSize().Width+textSize, 1.4*textSize)
}

func (b *badge) draw(objects []fyne.CanvasObject, r rect) []fyne.CanvasObject {
	place(&b.plate, r)
	place(b.text, r)
	return append(objects, &b.plate, b.text)
}

func newNumberText() *canvas.Text {
	return &canvas.Text{Color: chalk, Alignment: fyne.TextAlignCenter, FontSource: theme.DefaultTextBoldFont()}
}

func newFelt() felt {
	f := felt{cloth: newImage(), stock: &badge{text: newNumberText()}, waste: &badge{text: newNumberText()}}
	f.lane = canvas.Rectangle{
		FillColor:   color.NRGBA{A: 0x48},
		StrokeColor: color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0x28},
		StrokeWidth: 1,
	}
	for i := range f.slots {
		f.slots[i] = newImage()
	}
	for i := range f.keys {
		f.keys[i] = newNumberText()
		f.keys[i].Text = strconv.Itoa(i + 1)
	}
	return f
}

func (f *felt) arrange(l *layout, options *Options) {
	f.layout = l
	f.options = options
	f.signedFor = -1
	picture, _ := f.cloth.Image.(*image.RGBA)
	if picture == nil || f.shownCloth != options.Cloth {
		picture = options.Cloth.Picture()
		f.shownCloth = options.Cloth
	}
	showPicture(f.cloth, picture, rect{Size: l.size})
	w := l.card.Width
	f.lane.CornerRadius = 1.5 * cardart.Corner * w
	place(&f.lane, l.lane)
	for i, key := range f.keys {
		key.TextSize = float32(int(max(kit.Scaled(0.15*w), 9)))
		aboveRow := l.slots[solitaire.Row(i)].AddXY(0, -(numberStrip()+targetRing.gap+1)*w/2)
		place(key, rect{aboveRow, fyne.NewSquareSize(w)})
	}
}

// draw appends what lies under the cards.
func (f *felt) draw(objects []fyne.CanvasObject, p *solitaire.Position, art *art, withKeys bool) []fyne.CanvasObject {
	objects = append(objects, f.cloth, &f.lane)
	if art.pictures != nil {
		for pile, slot := range f.slots {
			r := rect{f.layout.snap(f.layout.slots[pile]), f.layout.card}
			showPicture(slot, art.slots[pile], r.grown(art.margin*r.Width))
			objects = append(objects, slot)
		}
	}
	for _, key := range f.keys {
		setVisible(key, withKeys)
		objects = append(objects, key)
	}
	if p.Won() || f.layout.sign == (rect{}) {
		return objects
	}
	f.writeSign(p.EmptyRows())
	return append(objects, f.sign)
}

// drawCounts warns of a long waste by sign as well as by colour.
func (f *felt) drawCounts(objects []fyne.CanvasObject, s *scene, spread bool) []fyne.CanvasObject {
	l := f.layout
	drawCount := func(b *badge, top fyne.Position, text string, ink, ground color.Color) {
		size := b.write(text, 1.3*l.lettering, ink, ground)
		down := min(l.card.Height-size.Height/4, l.cards.Height-top.Y-size.Height)
		objects = b.draw(objects, rect{top.AddXY((l.card.Width-size.Width)/2, down), size})
	}
	stock, top := s.landed(solitaire.Stock, l.slots[solitaire.Stock])
	drawCount(f.stock, top, strconv.Itoa(stock), chalk, slate)
	waste, top := s.landed(solitaire.Waste, l.slots[solitaire.Waste])
	count := strconv.Itoa(waste)
	switch {
	case spread:
	case waste > wasteIsTooLong:
		drawCount(f.waste, top, count+" !!", chalk, alarm)
	case waste > wasteIsLong:
		drawCount(f.waste, top, count+" !", amber, slate)
	default:
		drawCount(f.waste, top, count, chalk, slate)
	}
	return objects
}

// runLimit is how many cards can move at once with so many empty rows to rest in.
func runLimit(spares int) int { return min(1<<max(spares, 0), int(solitaire.King)) }

// writeSign says how many cards can move at once, which follows from the number of empty rows.
func (f *felt) writeSign(emptyRows int) {
	if f.signedFor == emptyRows {
		return
	}
	f.signedFor = emptyRows
	room := f.layout.sign
	textSize := f.layout.lettering
	f.sign = kit.Column(0, kit.Lettering(strconv.Itoa(runLimit(emptyRows)), 1.7*textSize, true, chalk),
		kit.Lettering(f.options.Words.Count("table.at_once", runLimit(emptyRows)), textSize, false, chalk))
	if emptyRows > 0 {
		intoEmpty := f.options.Words.Count("table.into_empty", runLimit(emptyRows-1))
		f.sign = kit.Column(textSize/3, f.sign, kit.Lettering(intoEmpty, textSize, false, chalk))
	}
	height := f.sign.HeightAt(room.Width)
	down := min(room.Height-height, (room.Height-height)/2)
	place(f.sign, rect{room.AddXY(0, down), fyne.NewSize(room.Width, height)})
}
