package kit

import (
	"image"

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

// Drawing centres a picture that was drawn for this screen, pixel for pixel.
func (s *Stage) Drawing(picture image.Image) Part {
	const long = 1000
	unitsPerPixel := long / float32(s.Pixels(long))
	pixels := picture.Bounds().Size()
	size := fyne.NewSize(float32(pixels.X)*unitsPerPixel, float32(pixels.Y)*unitsPerPixel)
	drawing := canvas.NewImageFromImage(picture)
	drawing.SetMinSize(size)
	return newForeign(drawing, true)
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
