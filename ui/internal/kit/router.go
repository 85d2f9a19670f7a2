package kit

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/pointer"
)

// Playfield is an object that reads pointers itself.
type Playfield interface {
	fyne.CanvasObject
	Pointers() pointer.Listener
}

// grip is what a pointer landed on. That alone hears of it, wherever it goes.
type grip struct {
	playfield Playfield
	button    *Button
	scroller  *scroller

	origin, start, at  fyne.Position // the origin of the playfield or the button, when the pointer landed
	onThumb, scrolling bool
}

// router hands each pointer to its grip.
type router struct {
	stage   *Stage
	grips   map[pointer.ID]*grip
	hovered *Button
	tremor  pointer.Tremor
	last    lastPress
}

// doubleTapTime is how long after a press another in the same place may be only the rest of a double tap.
const doubleTapTime = 450 * time.Millisecond

// lastPress is the button that a pointer pressed last.
type lastPress struct {
	button *Button
	at     fyne.Position
	until  time.Time
}

// isEcho reports whether a touch is the rest of a double tap whose first half has put something else in its place.
// A button that was only built anew still has its label, and takes the touch.
func (r *router) isEcho(at fyne.Position, touched *Button) bool {
	last := r.last
	if last.button == nil || !r.stage.now().Before(last.until) || pointer.Distance(last.at, at) > pointer.Slop {
		return false
	}
	return touched != last.button && (touched == nil || touched.Label() != last.button.Label())
}

func (r *router) gripAt(at fyne.Position) *grip {
	g := &grip{start: at, at: at}
	g.search(r.stage.Top(), fyne.Position{})
	return g
}

func inside(at, origin fyne.Position, size fyne.Size) bool {
	at = at.Subtract(origin)
	return at.X >= 0 && at.Y >= 0 && at.X < size.Width && at.Y < size.Height
}

// search goes from the topmost object down, and reports whether one stopped the pointer.
func (g *grip) search(object fyne.CanvasObject, origin fyne.Position) bool {
	origin = origin.Add(object.Position())
	if !object.Visible() || !inside(g.at, origin, object.Size()) {
		return false
	}
	switch found := object.(type) {
	case Playfield:
		g.playfield = found
		g.origin = origin
		return true
	case *Button:
		g.button = found
		g.origin = origin
		return true
	case *scroller:
		g.scroller = found
		g.onThumb = g.at.X-origin.X > found.Size().Width-found.gutter
	}
	for _, child := range slices.Backward(childrenOf(object)) {
		if g.search(child, origin) {
			return true
		}
	}
	_, isPlate := object.(*Plate)
	return isPlate
}

// holdsButton allows any wobble, and any slide that stays on the button.
func (g *grip) holdsButton() bool {
	return g.button != nil && !g.scrolling &&
		(pointer.Distance(g.start, g.at) < pointer.Slop || inside(g.at, g.origin, g.button.Size()))
}

func (g *grip) startsScrolling(at fyne.Position) bool {
	across := max(at.X-g.start.X, g.start.X-at.X)
	down := max(at.Y-g.start.Y, g.start.Y-at.Y)
	return g.scroller != nil && g.scroller.hidden() > 0 && down >= pointer.Slop && down > across
}

func (g *grip) showPress(pressed bool) {
	if g.button != nil {
		g.button.set(&g.button.pressed, pressed)
	}
}

func (r *router) Down(id pointer.ID, at fyne.Position) {
	lost := r.grips[id]
	if lost != nil {
		lost.showPress(false)
	}
	bounce := r.tremor.Bounces(r.stage.Steady, at)
	if bounce {
		delete(r.grips, id)
		return
	}
	g := r.gripAt(at)
	if r.isEcho(at, g.button) {
		delete(r.grips, id)
		return
	}
	r.stage.focus(nil)
	r.grips[id] = g
	g.showPress(true)
	if g.playfield != nil {
		g.playfield.Pointers().Down(id, at.Subtract(g.origin))
	}
}

func (r *router) Move(id pointer.ID, at fyne.Position) {
	g := r.grips[id]
	switch {
	case g == nil:
		return
	case g.scrolling || g.startsScrolling(at):
		g.scrolling = true
		g.playfield = nil
		g.scroller.drag(g.onThumb, at.Y-g.at.Y)
	case g.playfield != nil:
		g.playfield.Pointers().Move(id, at.Subtract(g.origin))
	}
	g.at = at
	g.showPress(g.holdsButton())
}

func (r *router) Up(id pointer.ID, at fyne.Position) {
	g := r.grips[id]
	if g == nil {
		return
	}
	r.tremor.Lifts(r.stage.Steady, at)
	r.Move(id, at)
	r.Lose(id)
	if g.holdsButton() {
		r.last = lastPress{button: g.button, at: at, until: r.stage.now().Add(doubleTapTime)}
		r.stage.press(g.button)
	}
}

func (r *router) Lose(id pointer.ID) {
	g := r.grips[id]
	delete(r.grips, id)
	if g == nil {
		return
	}
	g.showPress(false)
	if g.playfield != nil {
		g.playfield.Pointers().Lose(id)
	}
}

func (r *router) RightClick(at fyne.Position) {
	g := r.gripAt(at)
	if g.playfield != nil {
		g.playfield.Pointers().RightClick(at.Subtract(g.origin))
	}
}

func (r *router) Hover(at fyne.Position) {
	b := r.gripAt(at).button
	if r.hovered != nil && r.hovered != b {
		r.hovered.set(&r.hovered.hovered, false)
	}
	r.hovered = b
	if b != nil {
		b.set(&b.hovered, true)
	}
}

func (r *router) Wheel(_ fyne.Position, by float32) {
	for _, view := range Find[*scroller](r.stage.Top()) {
		view.scrollBy(-2 * by)
	}
}
