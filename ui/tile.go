package ui

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"
)

// tile is a cell of the status bar: a caption with a value or an icon.
type tile struct {
	widget.BaseWidget
	plate          canvas.Rectangle
	caption, value *canvas.Text
	icon           *canvas.Image
	rest           color.Color // the plate's, when no pointer is over it
	width          float32
	tapped         func()
}

// lettering names its font, which spares the launch a search of the system's.
func lettering(text string, size float32, font fyne.Resource, c color.Color) *canvas.Text {
	return &canvas.Text{Text: text, TextSize: size, FontSource: font, Color: c, Alignment: fyne.TextAlignCenter}
}

func newTile(caption, widest string, tapped func()) *tile {
	t := &tile{
		caption: lettering(caption, 12, theme.DefaultTextFont(), quietInk),
		value:   lettering(widest, 17, theme.DefaultTextBoldFont(), brightInk),
		plate:   canvas.Rectangle{CornerRadius: 6}, icon: &canvas.Image{}, rest: color.Transparent, tapped: tapped,
	}
	t.width = max(t.caption.MinSize().Width, t.value.MinSize().Width, touchSize-4) + 12
	t.ExtendBaseWidget(t)
	return t
}

// newReadout keeps room for the widest value, so that the bar stands still.
func newReadout(caption, widest string, tapped func()) *tile {
	t := newTile(caption, widest, tapped)
	t.icon.Hide()
	if tapped != nil {
		t.rest = raised
	}
	t.MouseOut()
	return t
}

func newTool(caption string, icon fyne.Resource, tapped func()) *tile {
	t := newTile(caption, "", tapped)
	t.icon.Resource = icon
	return t
}

func (t *tile) setValue(value string) {
	if t.value.Text != value {
		t.value.Text = value
		t.value.Refresh()
	}
}

func (t *tile) setCaption(caption string, urgent bool) {
	captionInk, valueInk := quietInk, brightInk
	if urgent {
		captionInk, valueInk = brass, brass
	}
	if t.caption.Text != caption || t.caption.Color != captionInk {
		t.caption.Text, t.caption.Color, t.value.Color = caption, captionInk, valueInk
		t.caption.Refresh()
	}
}

func (t *tile) setEnabled(enabled bool) {
	ink, fade := quietInk, 0.0
	if !enabled {
		ink, fade = dimInk, 0.7
	}
	if t.icon.Translucency != fade {
		t.caption.Color, t.icon.Translucency = ink, fade
		t.caption.Refresh()
	}
}

func (t *tile) Tapped(*fyne.PointEvent) {
	if t.tapped != nil {
		t.tapped()
	}
}

// TappedSecondary is how a slow tap arrives on a tablet.
func (t *tile) TappedSecondary(e *fyne.PointEvent) { t.Tapped(e) }

func (t *tile) MouseMoved(*desktop.MouseEvent) {}

func (t *tile) MouseIn(*desktop.MouseEvent) {
	if t.tapped != nil {
		t.plate.FillColor = lit
		t.plate.Refresh()
	}
}

func (t *tile) MouseOut() {
	t.plate.FillColor = t.rest
	t.plate.Refresh()
}

func (t *tile) CreateRenderer() fyne.WidgetRenderer { return tileRenderer{t} }

type tileRenderer struct{ *tile }

func (r tileRenderer) MinSize() fyne.Size { return fyne.NewSize(r.width, touchSize) }
func (r tileRenderer) Refresh()           { r.icon.Refresh() }
func (r tileRenderer) Destroy()           {}

func (r tileRenderer) Objects() []fyne.CanvasObject {
	return []fyne.CanvasObject{&r.plate, r.caption, r.value, r.icon}
}

func (r tileRenderer) Layout(size fyne.Size) {
	const iconSize, captionHeight = 24, 17
	r.plate.Resize(size)
	put(r.icon, (size.Width-iconSize)/2, 2, iconSize, iconSize)
	put(r.value, 0, captionHeight, size.Width, size.Height-captionHeight-2)
	if r.icon.Visible() {
		put(r.caption, 0, size.Height-captionHeight-1, size.Width, captionHeight)
	} else {
		put(r.caption, 0, 2, size.Width, captionHeight)
	}
}
