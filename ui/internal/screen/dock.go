package screen

import (
	"slices"

	"fyne.io/fyne/v2"

	"diplomat/resources/cardart"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/table"
)

// shape is how the dock lays a message out.
type shape uint8

const (
	strip  shape = iota // one paragraph, with the buttons beside it
	panel               // a column, with the buttons at its foot
	result              // a centred column
)

// dock is the one place for messages. It builds its widgets anew only when they would look different,
// since a finger may be on a button.
type dock struct {
	*kit.Plate
	frame    *Frame
	panel    *kit.Panel
	shown    Message
	shape    shape
	revealed kit.Part // is to be scrolled into view, if it is not nil
}

func newDock(f *Frame) *dock {
	content := kit.NewPanel()
	return &dock{Plate: kit.NewPlate(kit.Crowd(content)), frame: f, panel: content}
}

// clear makes the next message be built anew, as after a change of text size.
func (d *dock) clear() {
	d.shown = Message{}
	d.panel.SetBody(kit.Column(0))
	d.panel.SetFoot(kit.Column(0))
}

// show reports whether the message looks different. If so, the caller places the dock and lets it settle.
func (d *dock) show(next Message, as shape) (changed bool) {
	if as != d.shape {
		d.clear()
		d.shape = as
	}
	if as == strip {
		next.Buttons = next.choices()
		next.Items = slices.DeleteFunc(slices.Clone(next.Items), func(i Item) bool { return len(i.choices) > 0 })
	}
	sameBody := slices.EqualFunc(next.Items, d.shown.Items, Item.looksLike)
	sameFoot := slices.EqualFunc(next.Buttons, d.shown.Buttons, Choice.looksLike)
	d.shown = next
	d.panel.Abreast = as == strip
	paddings := [...]fyne.Size{strip: fyne.NewSize(12, 4), panel: fyne.NewSize(10, 10), result: fyne.NewSize(24, 18)}
	d.Padding = paddings[as]
	if !sameFoot {
		d.panel.SetFoot(buttons(func() []Choice { return d.shown.Buttons }).Snug())
	}
	switch {
	case sameBody:
	case as == strip:
		d.buildStrip()
	default:
		d.buildColumn()
	}
	return !sameBody || !sameFoot
}

func (d *dock) settle() {
	d.Rearrange()
	if d.revealed != nil {
		kit.ScrollTo(d.panel, d.revealed)
	}
}

// fitInto centres the dock in an area, and has it take between a least and a greatest width.
func (d *dock) fitInto(at fyne.Position, area fyne.Size, least, greatest float32) {
	width := min(max(d.Width()+1, least), greatest, area.Width)
	height := min(max(d.HeightAt(width), kit.TouchSize), area.Height)
	kit.Put(d, at.X+(area.Width-width)/2, at.Y+(area.Height-height)/2, width, height)
}

// stripTextSizes gives the one size of all text in a strip.
var stripTextSizes = [...]float32{table.Slim: 16, table.Roomy: 18, table.Tall: 16}

// buildStrip runs the texts on as one paragraph, after any picture.
func (d *dock) buildStrip() {
	var texts []*kit.Text
	var emblem kit.Part
	for _, item := range d.shown.Items {
		if item.style == kept {
			emblem = item.part
			continue
		}
		text := kit.Sized(item.text, stripTextSizes[d.frame.Modes.View().Room()], item.style <= strong)
		texts = append(texts, d.frame.WithCards(text.In(item.ink)))
	}
	body := kit.Flow(texts...)
	if emblem != nil {
		body = kit.After(emblem, body)
	}
	d.revealed = nil
	d.panel.SetBody(body)
}

func (d *dock) buildColumn() {
	body := kit.Column(0.75 * kit.Gap)
	if d.shape == result {
		body.Add(d.frame.Stage.Drawing(cardart.Ornament(d.frame.Stage.Pixels(kit.Scaled(260)))))
	}
	d.revealed = nil
	for i, item := range d.shown.Items {
		part := d.build(item, func() []Choice { return d.shown.Items[i].choices })
		body.Add(part)
		if item.revealed && d.revealed == nil {
			d.revealed = part
		}
	}
	d.panel.SetBody(body)
}

var textStyles = map[style]func(string) *kit.Text{
	heading:   kit.Heading,
	strong:    kit.Strong,
	lead:      kit.Lead,
	paragraph: kit.Paragraph,
	caption:   kit.Caption,
}

// build makes an item's part. Its buttons ask for their choices when pressed, so they act for the latest message.
func (d *dock) build(item Item, choices func() []Choice) kit.Part {
	switch item.style {
	case kept:
		return item.part
	case row:
		return buttons(choices)
	case link:
		return kit.Link(d.frame.WithCards(kit.Paragraph(choices()[0].Label)), func() { choices()[0].Do() })
	case figures:
		return figureRow(item.figures)
	}
	text := textStyles[item.style](item.text)
	if d.shape == result && item.style == heading {
		text = kit.Sized(item.text, 28, true)
	}
	if d.shape == result {
		text.Centred()
	}
	return d.frame.WithCards(text.In(item.ink))
}

func figureRow(figures []Figure) kit.Part {
	var columns []kit.Part
	for _, figure := range figures {
		column := kit.Column(0, kit.Heading(figure.Value).Centred(), kit.Caption(figure.Name).Centred())
		columns = append(columns, column)
	}
	return kit.Row(columns...).Rigid()
}

func buttons(choices func() []Choice) *kit.Box {
	var all []*kit.Button
	for i, choice := range choices() {
		button := kit.NewButton(choice.Label, func() { choices()[i].Do() })
		if choice.primary {
			button.Primary()
		}
		all = append(all, button)
	}
	return kit.Row(all...)
}

// pressPrimary does what the primary button does, and reports whether there is one.
func (d *dock) pressPrimary() bool {
	choices := d.shown.choices()
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.primary })
	if i < 0 || d.shown.Aside {
		return false
	}
	choices[i].Do()
	return true
}
