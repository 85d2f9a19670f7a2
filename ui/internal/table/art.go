package table

import (
	"image"
	"image/color"
	"math"
	"sync/atomic"

	"fyne.io/fyne/v2/canvas"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
)

// art is the deck's pictures. They are drawn in the background; until a new
// size is ready, the old pictures are stretched.
type art struct {
	*pictures // nil until the first set arrives
	ordered   artOrder
	drawing   bool
	arrived   atomic.Pointer[pictures] // lets the very first paint have cards, before Fyne's loop runs
}

type artOrder struct {
	style  cardart.Style
	pixels int
}

type pictures struct {
	deck   *cardart.Deck
	faces  [solitaire.NumCards / 2]*image.RGBA // each is drawn when it is first wanted
	slots  [solitaire.NumPiles]*image.RGBA
	back   *image.RGBA
	paper  color.Color
	margin float32 // as a share of the card's width
}

// orderArt has the pictures drawn for the present size and style, one order at a time.
func (t *Table) orderArt() {
	order := artOrder{t.options.Style, int(math.Round(float64(t.layout.card.Width * t.layout.scale)))}
	if t.art.drawing || order == t.art.ordered {
		return
	}
	t.art.ordered = order
	t.art.drawing = true
	position := t.position
	t.loop.Go(func() { t.art.arrived.Store(order.draw(&position)) }, func() {
		t.art.drawing = false
		t.orderArt() // The size may have changed meanwhile.
		t.update()
	})
}

// draw leaves out the hidden cards' faces. One alone takes far less than a frame.
func (o artOrder) draw(shown *solitaire.Position) *pictures {
	deck := cardart.NewDeck(o.style, o.pixels)
	p := &pictures{deck: deck, back: deck.Back(), margin: float32(deck.Margin) / float32(o.pixels)}
	p.paper = deck.Paper()
	plain := deck.Slot(solitaire.Stock)
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		for _, card := range shown.Cards(pile)[shown.FaceDown(pile):] {
			p.face(card)
		}
		p.slots[pile] = plain
		switch {
		case pile.IsFoundation() && pile.Index()%2 == 1:
			p.slots[pile] = p.slots[pile-1]
		case pile.IsFoundation():
			p.slots[pile] = deck.Slot(pile)
		}
	}
	return p
}

func (p *pictures) face(card solitaire.Card) *image.RGBA {
	face := &p.faces[card.Face()]
	if *face == nil {
		*face = p.deck.Face(card)
	}
	return *face
}

// newImage makes an image that the graphics card scales, not the UI thread.
func newImage() *canvas.Image { return &canvas.Image{ScaleMode: canvas.ImageScaleFastest} }

// showPicture puts a picture in a place, uploading a texture only if the
// picture is another than before.
func showPicture(img *canvas.Image, picture *image.RGBA, r rect) {
	if img.Image != image.Image(picture) {
		img.Image = picture
		img.Refresh()
	}
	if img.Size() != r.Size {
		resized := *img // Resize drops the texture of the object that it is called on.
		resized.Resize(r.Size)
		*img = resized
	}
	img.Move(r.Position)
}
