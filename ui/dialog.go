package ui

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"diplomat/ui/words"
)

const (
	narrowDialog = 460
	wideDialog   = 720
)

// dialog is a modal sheet. Unlike Fyne's, it follows the window's size, scrolls
// when it must, and obeys Enter, Escape and Android's Back.
type dialog struct {
	overlay      *fyne.Container
	shade, plate *canvas.Rectangle
	head, foot   *fyne.Container
	body         fyne.CanvasObject
	scroll       *container.Scroll
	width        float32
	tall         bool // it takes all the height there is
	confirm      *button
	close        func()
}

// showDialog replaces any open dialog. Enter presses the primary button.
func (a *App) showDialog(title words.Message, body fyne.CanvasObject, buttons ...*button) *dialog {
	a.closeDialog()
	a.stopWatching()
	a.stopThinking()
	a.table.Interrupt()
	d := &dialog{
		shade: canvas.NewRectangle(shade), plate: &canvas.Rectangle{FillColor: dialogGround, CornerRadius: 12, StrokeColor: lit, StrokeWidth: 1},
		head: container.NewVBox(heading(strings.TrimSuffix(a.words.Get(title), "…"))), foot: container.NewStack(buttonRow(buttons)),
		body: body, scroll: container.NewVScroll(body), width: narrowDialog, close: a.closeDialog,
	}
	for _, b := range buttons {
		if b.Importance == widget.HighImportance {
			d.confirm = b
		}
	}
	d.overlay = container.New(d, d.shade, d.plate, d.head, d.scroll, d.foot)
	a.dialog = d
	a.window.Canvas().Overlays().Add(d.overlay)
	at, size := a.window.Canvas().InteractiveArea()
	put(d.overlay, at.X, at.Y, size.Width, size.Height)
	d.fit()
	return d
}

func (a *App) closeDialog() {
	if a.dialog != nil {
		a.window.Canvas().Unfocus()
		a.window.Canvas().Overlays().Remove(a.dialog.overlay)
		a.dialog = nil
	}
}

func (a *App) closer(label words.Message) *button { return a.button(label, a.closeDialog) }

func (a *App) closerThen(label words.Message, then func()) *button {
	return a.button(label, func() {
		a.closeDialog()
		then()
	})
}

// tell shows a message that needs no answer.
func (a *App) tell(title words.Message, text string) {
	a.showDialog(title, paragraph(text), primary(a.closer("dialog.close")))
}

// enlarge gives the dialog room for reading, and a row of tabs.
func (d *dialog) enlarge(tabs fyne.CanvasObject) {
	d.tall = true
	d.head.Add(tabs)
	d.widen()
}

func (d *dialog) widen() {
	d.width = wideDialog
	d.fit()
}

// fit lays the dialog out again after its content has changed.
func (d *dialog) fit() {
	d.Layout(nil, d.overlay.Size())
	d.scroll.Refresh()
}

func (d *dialog) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.Size{} }

func (d *dialog) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const margin, pad = 8, 12
	inner := min(d.width, size.Width-2*margin) - 2*pad
	head, foot := d.head.MinSize().Height+pad/2, d.foot.MinSize().Height
	frame := head + foot + 3*pad
	body := size.Height - 2*margin - frame
	if !d.tall {
		body = min(body, heightAt(d.body, inner))
	}
	x, y := (size.Width-inner)/2, max(margin, (size.Height-body-frame)/3) // high, to clear a tablet's keyboard
	d.shade.Resize(size)
	put(d.plate, x-pad, y, inner+2*pad, body+frame)
	put(d.head, x, y+pad, inner, head)
	put(d.scroll, x, y+pad+head, inner, body)
	put(d.foot, x, y+2*pad+head+body, inner, foot)
}

func (d *dialog) typedKey(key fyne.KeyName) {
	page := d.scroll.Size().Height * 0.9
	scrolls := map[fyne.KeyName]float32{fyne.KeyUp: -touchSize, fyne.KeyDown: touchSize, fyne.KeyPageUp: -page, fyne.KeyPageDown: page}
	switch {
	case isBack(key):
		d.close()
	case isEnter(key) && d.confirm != nil:
		d.confirm.Tapped(nil)
	case scrolls[key] != 0:
		d.scroll.Scrolled(&fyne.ScrollEvent{Scrolled: fyne.NewDelta(0, -scrolls[key])})
	}
}
