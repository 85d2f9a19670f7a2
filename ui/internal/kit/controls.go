package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"
)

// Link is a line of a list that can be tapped.
func Link(text *Text, action func()) *Button {
	b := newButton(text, text, action)
	b.padding = fyne.NewSize(Gap, 4)
	return b
}

// Item is a line of a menu.
func Item(label string, icon fyne.Resource, action func()) *Button {
	text := Paragraph(label)
	b := newButton(text, text, action).withIcon(icon)
	b.restColour = color.Transparent
	b.padding.Width = 6
	return b
}

// Check is a setting that is on or off.
func Check(label string, on bool, toggle func()) *Button {
	icon := theme.CheckButtonIcon()
	if on {
		icon = theme.NewPrimaryThemedResource(theme.CheckButtonCheckedIcon())
	}
	b := Item(label, icon, toggle)
	b.role = Switch
	b.on = on
	return b
}

// Tabs is a row of choices. The chosen one is underlined, so that it does not look like the main button.
func Tabs(labels []string, chosen int, choose func(int)) *Box {
	tabs := make([]*Button, len(labels))
	for i, label := range labels {
		tab := NewButton(label, func() { choose(i) })
		tab.restColour = grounds().bar
		tab.label.ink = QuietInk
		tab.padding.Width = 8
		tabs[i] = tab
		if i == chosen {
			tab.Chosen()
		}
	}
	return Grid(len(tabs), 3, tabs...)
}

// Tool is a button of a toolbar.
func Tool(label string, icon fyne.Resource, action func()) *Button {
	text := Caption(label).Centred()
	b := newButton(text, text, action).withIcon(icon)
	b.iconAbove = true
	b.inBar = true
	b.restColour = color.Transparent
	b.padding = fyne.NewSize(5, 1)
	return b
}

// Fyne lacks these icons. The blank one keeps a tile level with its neighbours.
var (
	StarIcon  = svgIcon("star", "M12 2l2.9 6.6 7.1.7-5.4 4.7 1.6 7L12 17.3 5.8 21l1.6-7L2 9.3l7.1-.7z")
	BlankIcon = svgIcon("blank", "M0 0z")
)

func svgIcon(name, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24"><path d="` + path + `"/></svg>`
	return fyne.NewStaticResource(name+"Icon.svg", []byte(svg))
}

// Tile is a small raised button with an icon, above its label if it has one.
func Tile(label string, icon fyne.Resource, action func()) *Button {
	b := NewButton(label, action).withIcon(icon)
	b.padding = fyne.NewSize(0, 4)
	b.iconAbove = true
	if label == "" {
		b.content = Column(0)
	}
	return b
}

// Illustrated is a large button with a picture above its label, and any description below.
func Illustrated(picture Part, label *Text, description []*Text, action func()) *Button {
	content := Column(0, picture, label)
	for _, line := range description {
		content.Add(line)
	}
	b := newButton(label, content, action)
	b.padding = fyne.NewSize(Gap/2, Gap)
	b.fromTop = true
	return b
}

// Swatch is a choice that shows only a picture. Its name is what is said for it.
func Swatch(name string, picture Part, chosen bool, action func()) *Button {
	b := newButton(Paragraph(name), picture, action).Named(name)
	b.padding = fyne.NewSquareSize(4)
	b.restColour = color.Transparent
	b.on = chosen
	b.framed = chosen
	return b
}

// Key is an entry of a legend: an icon, and what it means.
func Key(label string, icon fyne.Resource) *Button {
	text := Caption(label)
	b := newButton(text, text, nil).withIcon(icon)
	b.restColour = color.Transparent
	b.padding = fyne.Size{}
	return b
}

// Readout is a caption over a value. It keeps room for the widest, so that a bar stands still.
type Readout struct {
	Button         *Button
	caption, value *Text
}

// NewReadout makes a readout, which is raised if it has an action.
func NewReadout(caption, widest string, action func()) Readout {
	r := Readout{
		caption: Caption(caption).Centred(),
		value:   newText(widest, 17, theme.DefaultTextBoldFont(), BrightInk).Centred(),
	}
	r.Button = newButton(r.caption, Column(-1, r.caption, r.value), action)
	r.Button.padding = fyne.NewSize(6, 1)
	if action == nil {
		r.Button.restColour = color.Transparent
	}
	r.Button.leastWidth = r.Button.Width()
	r.Button.inBar = true
	return r
}

// Set changes the words, and makes them stand out if they are urgent.
func (r Readout) Set(caption, value string, urgent bool) {
	captionInk := QuietInk
	valueInk := BrightInk
	if urgent {
		captionInk = Brass
		valueInk = Brass
	}
	r.caption.In(captionInk).Set(caption)
	r.value.In(valueInk).Set(value)
}
