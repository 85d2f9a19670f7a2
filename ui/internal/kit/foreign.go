package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// foreign is one of Fyne's own objects as a part.
type foreign struct {
	Base
	centred bool
}

// Wrap makes a part of one of Fyne's widgets.
func Wrap(object fyne.CanvasObject) Part { return newForeign(object, false) }

// Picture centres an image of a fixed size.
func Picture(image *canvas.Image, size fyne.Size) Part {
	image.SetMinSize(size)
	return newForeign(image, true)
}

func newForeign(object fyne.CanvasObject, centred bool) Part {
	f := &foreign{centred: centred}
	f.Extend(f, func(size fyne.Size) {
		width := size.Width
		if centred {
			width = min(width, f.Width())
		}
		Put(object, (size.Width-width)/2, 0, width, size.Height)
	}, object)
	return f
}

func (f *foreign) Width() float32 { return f.Children[0].MinSize().Width }

func (f *foreign) HeightAt(width float32) float32 {
	object := f.Children[0]
	if f.centred {
		return object.MinSize().Height * min(1, width/f.Width())
	}
	object.Resize(fyne.NewSize(width, object.Size().Height)) // Only then does wrapped text know its height.
	return object.MinSize().Height
}
