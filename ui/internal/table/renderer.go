package table

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// CreateRenderer implements [fyne.Widget].
func (t *Table) CreateRenderer() fyne.WidgetRenderer { return renderer{t} }

type renderer struct{ table *Table }

func (r renderer) MinSize() fyne.Size { return fyne.NewSize(200, 160) }
func (r renderer) Destroy()           {}

// Layout is also called, by the real drivers only, whenever cards change their painting order.
func (r renderer) Layout(fyne.Size) {
	if r.table.Size() != r.table.arranged {
		r.table.arrange()
	}
}

// Objects is the last call before a paint, so it looks for pictures that have just arrived.
func (r renderer) Objects() []fyne.CanvasObject {
	if r.table.art.pictures != r.table.art.arrived.Load() {
		r.table.draw()
	}
	return r.table.objects
}

// Refresh uploads every texture anew. Fyne asks for that when it may have lost
// them; the table itself never does.
func (r renderer) Refresh() {
	r.table.arrange()
	for _, object := range r.table.objects {
		object.Refresh()
	}
}

// arrange lays the table out for its size, pixel density and options.
func (t *Table) arrange() {
	t.arranged = t.Size()
	size := t.arranged.Max(renderer{}.MinSize())
	before := t.layout
	t.layout = newLayout(size, t.pixelScale(), t.options, t.room)
	t.surface.Resize(size)
	t.felt.arrange(&t.layout, &t.options)
	t.scene.jump = t.layout != before
	if !t.Size().IsZero() {
		t.orderArt()
	}
	t.update()
}

func (t *Table) pixelScale() float32 {
	c := fyne.CurrentApp().Driver().CanvasForObject(t)
	if c == nil {
		return 1
	}
	// Canvas.Scale leaves out a Retina screen's doubling, so a long distance is converted instead.
	const distance = 4096
	pixels, _ := c.PixelCoordinateForPosition(fyne.NewPos(distance, 0))
	return float32(pixels) / distance
}

// draw places every object for this instant, and reports whether any still moves.
func (t *Table) draw() (moving bool) {
	if t.pixelScale() != t.layout.scale { // The window came up, or moved to another screen.
		t.arrange()
	}
	t.art.pictures = t.art.arrived.Load()
	moving = t.scene.advance(t.loop.Now(), t.options.Glide, t.spots)
	t.ghost.flying = t.ghostFlies()
	cards := func(layer layer) { t.objects = t.scene.draw(t.objects, layer, &t.layout, &t.art) }
	t.objects = t.felt.draw(t.objects[:0], &t.scene.shown, &t.art, t.hand.usesKeys)
	cards(resting)
	t.objects = t.felt.drawLane(t.objects, &t.scene.shown, &t.art)
	cards(inLane)
	t.objects = t.drawBuried(t.objects)
	t.objects = t.drawSpread(t.objects)
	t.objects = t.drawMarks(t.objects, moving)
	t.objects = t.felt.drawCounts(t.objects, &t.scene)
	t.objects = t.drawGhost(t.objects)
	cards(flying)
	cards(carried)
	if t.onlyCards {
		t.objects = slices.DeleteFunc(t.objects, func(o fyne.CanvasObject) bool {
			_, isImage := o.(*canvas.Image)
			return !isImage
		})
	}
	t.objects = append(t.objects, t.surface)
	canvas.Refresh(t) // This repaints without touching the images' textures.
	return moving || t.ghost.flying
}

func setVisible(object fyne.CanvasObject, visible bool) {
	if visible {
		object.Show()
	} else if object.Visible() {
		object.Hide()
	}
}

func place(object fyne.CanvasObject, r rect) {
	object.Move(r.Position)
	object.Resize(r.Size)
}
