// Package kit is the buttons, sheets, charts and theme around the table. It
// knows nothing of the game.
//
// Its parts take no events from Fyne. A [Stage] hears every pointer and key and
// hands them out, so that all controls are equally forgiving.
package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"
)

// Part is anything that the kit can lay out. Its height follows from its width,
// which Fyne's own MinSize cannot say of text that wraps.
type Part interface {
	fyne.CanvasObject
	// Width is the width that the part would like.
	Width() float32
	HeightAt(width float32) float32
}

// Base makes a widget of a struct that embeds it.
type Base struct {
	widget.BaseWidget
	// Children are painted in order.
	Children []fyne.CanvasObject
	arrange  func(fyne.Size)
}

// Extend must be called once, with the embedding struct and its layout.
func (b *Base) Extend(self fyne.Widget, arrange func(fyne.Size), children ...fyne.CanvasObject) {
	b.Children = children
	b.arrange = arrange
	b.ExtendBaseWidget(self)
}

type rearranger interface{ Rearrange() }

// Rearrange lays the children out again. Unlike Refresh, it uploads no picture anew.
func (b *Base) Rearrange() {
	size := b.Size()
	if !size.IsZero() {
		b.arrange(size)
	}
	for _, child := range b.Children {
		if inner, ok := child.(rearranger); ok {
			inner.Rearrange()
		}
	}
	repaint()
}

// repaint asks for a frame. Fyne finds no canvas for an object that it has yet to paint.
func repaint() {
	for _, window := range fyne.CurrentApp().Driver().AllWindows() {
		window.Canvas().Refresh(window.Content())
	}
}

func (b *Base) base() *Base { return b }

// CreateRenderer implements [fyne.Widget].
func (b *Base) CreateRenderer() fyne.WidgetRenderer { return renderer{b} }

type renderer struct{ base *Base }

func (r renderer) Layout(size fyne.Size)        { r.base.arrange(size) }
func (r renderer) MinSize() fyne.Size           { return fyne.Size{} }
func (r renderer) Objects() []fyne.CanvasObject { return r.base.Children }
func (r renderer) Destroy()                     {}

func (r renderer) Refresh() {
	for _, child := range r.base.Children {
		child.Refresh()
	}
}

// Put places an object.
func Put(object fyne.CanvasObject, x, y, width, height float32) {
	object.Move(fyne.NewPos(x, y))
	object.Resize(fyne.NewSize(width, height))
}

// Find lists the objects of a type that show in a tree of parts, in painting order.
func Find[T any](root fyne.CanvasObject) (found []T) {
	if !root.Visible() {
		return nil
	}
	if match, ok := root.(T); ok {
		found = append(found, match)
	}
	for _, child := range childrenOf(root) {
		found = append(found, Find[T](child)...)
	}
	return found
}

// Locate returns where an object lies inside a tree of parts.
func Locate(root, object fyne.CanvasObject) (at fyne.Position, found bool) {
	for _, child := range childrenOf(root) {
		at, found = Locate(child, object)
		if found {
			return at.Add(child.Position()), true
		}
	}
	return at, root == object
}

func childrenOf(object fyne.CanvasObject) []fyne.CanvasObject {
	if parent, ok := object.(interface{ base() *Base }); ok {
		return parent.base().Children
	}
	return nil
}
