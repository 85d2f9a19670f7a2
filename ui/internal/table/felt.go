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

var alarm = color.NRGBA{R: 0xb0, G: 0x18, B: 0x26, A: 0xff}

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
	b.plate.CornerRadius = 0.7 * textSize
	return fyne.NewSize(b.text.MinSize().Width+textSize, 1.4*textSize)
}

func (b *badge) draw(objects []fyne.CanvasObject, r rect) []fyne.CanvasObject {
	place(&b.plate, r)
	place(b.text, r)
	return append(objects, &b.plate, b.text)
}

func newBadge() *badge { return &badge{text: newNumberText()} }

func newNumberText() *canvas.Text {
	return &canvas.Text{Color: chalk, Alignment: fyne.TextAlignCenter, FontSource: theme.DefaultTextBoldFont()}
}

func newFelt() felt {
	f := felt{cloth: newImage(), stock: newBadge(), waste: newBadge()}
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
	f.lane.FillColor = options.Cloth.Shade(0.62)
	place(&f.lane, l.lane)
	for i, key := range f.keys {
		key.TextSize = float32(int(max(0.85*l.keys, 9)))
		aboveRow := l.slots[solitaire.Row(i)].AddXY(0, -(l.keys+w)/2)
		place(key, rect{aboveRow, fyne.NewSquareSize(w)})
	}
}

// draw appends what lies under the rows and the foundations. A won game needs no slots.
func (f *felt) draw(objects []fyne.CanvasObject, p *solitaire.Position, art *art, withKeys bool) []fyne.CanvasObject {
	objects = append(objects, f.cloth)
	for pile := range solitaire.Waste {
		if !p.Won() {
			objects = f.drawSlot(objects, pile, art)
		}
	}
	for _, key := range f.keys {
		setVisible(key, withKeys && !p.Won())
		objects = append(objects, key)
	}
	return objects
}

func (f *felt) drawSlot(objects []fyne.CanvasObject, pile solitaire.Pile, art *art) []fyne.CanvasObject {
	if art.pictures == nil {
		return objects
	}
	r := rect{f.layout.snap(f.layout.slots[pile]), f.layout.card}
	showPicture(f.slots[pile], art.slots[pile], r.grown(art.margin*r.Width))
	return append(objects, f.slots[pile])
}

// drawLane appends what lies under the stock and the waste.
func (f *felt) drawLane(objects []fyne.CanvasObject, p *solitaire.Position, art *art) []fyne.CanvasObject {
	if p.Won() {
		return objects
	}
	f.writeSign(p.EmptyRows())
	objects = append(objects, &f.lane, f.sign)
	objects = f.drawSlot(objects, solitaire.Stock, art)
	return f.drawSlot(objects, solitaire.Waste, art)
}

// drawCounts warns of a long waste by sign as well as by colour.
func (f *felt) drawCounts(objects []fyne.CanvasObject, s *scene) []fyne.CanvasObject {
	if s.shown.Won() {
		return objects
	}
	l := f.layout
	drawCount := func(b *badge, pile solitaire.Pile, warning string, ground color.Color) {
		size := b.write(strconv.Itoa(s.landed(pile))+warning, 1.15*l.lettering, chalk, ground)
		at := l.slots[pile].AddXY((l.card.Width-size.Width)/2, l.card.Height-0.4*size.Height)
		objects = b.draw(objects, rect{at, size})
	}
	drawCount(f.stock, solitaire.Stock, "", slate)
	switch waste := s.landed(solitaire.Waste); {
	case waste > wasteIsTooLong:
		drawCount(f.waste, solitaire.Waste, " !!", alarm)
	case waste > wasteIsLong:
		drawCount(f.waste, solitaire.Waste, " !", alarm)
	default:
		drawCount(f.waste, solitaire.Waste, "", slate)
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
	limit := f.options.Words.Count("table.at_once", runLimit(emptyRows))
	f.sign = kit.Lettering(limit, f.layout.lettering, true, chalk)
	height := f.sign.HeightAt(room.Width)
	place(f.sign, newRect(room.X, room.Y+(room.Height-height)/2, room.Width, height))
}
