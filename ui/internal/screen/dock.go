package screen

import (
	"slices"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
)

// dock is the one place for messages. It builds its widgets anew only when they would look different,
// since a finger may be on a button.
type dock struct {
	*kit.Plate
	panel    *kit.Panel
	shown    Message
	revealed kit.Part // is to be scrolled into view, if it is not nil
}

func newDock() *dock {
	panel := kit.NewPanel()
	return &dock{Plate: kit.NewPlate(kit.Crowd(panel), kit.Gap, 10), panel: panel}
}

// clear makes the next message be built anew, as after a change of text size.
func (d *dock) clear() {
	d.shown = Message{}
	d.panel.SetBody(kit.Column(0))
	d.panel.SetFoot(kit.Column(0))
}

// show reports whether the message looks different. If so, the caller places the dock and lets it settle.
func (d *dock) show(next Message) (changed bool) {
	sameBody := slices.EqualFunc(next.Items, d.shown.Items, Item.looksLike)
	sameFoot := slices.EqualFunc(next.Buttons, d.shown.Buttons, Choice.looksLike)
	d.shown = next
	if !sameFoot {
		d.panel.SetFoot(buttons(func() []Choice { return d.shown.Buttons }))
	}
	if !sameBody {
		d.revealed = d.buildBody()
	}
	return !sameBody || !sameFoot
}

func (d *dock) settle() {
	d.Rearrange()
	if d.revealed != nil {
		kit.ScrollTo(d.panel, d.revealed)
	}
}

// heightWithButtons is enough for most messages, so that their buttons stand in one place.
const heightWithButtons = 420

// heightIn is the height that the dock takes of an area. Beside the cards it leaves the rest to the felt.
func (d *dock) heightIn(area fyne.Size) float32 {
	if area.Width > area.Height {
		return area.Height
	}
	height := d.HeightAt(area.Width)
	if len(d.shown.Buttons) > 0 {
		height = max(height, kit.Scaled(heightWithButtons))
	}
	return min(height, area.Height)
}

// buildBody returns the first part that asks to be revealed, if any.
func (d *dock) buildBody() (revealed kit.Part) {
	body := kit.Column(0.75 * kit.Gap)
	for i, item := range d.shown.Items {
		part := build(item, func() []Choice { return d.shown.Items[i].choices })
		body.Add(part)
		if item.revealed && revealed == nil {
			revealed = part
		}
	}
	d.panel.SetBody(body)
	return revealed
}

var textStyles = map[style]func(string) *kit.Text{
	heading:   kit.Heading,
	strong:    kit.Strong,
	lead:      kit.Lead,
	paragraph: kit.Paragraph,
	caption:   kit.Caption,
}

// build makes an item's part. Its buttons ask for their choices when pressed, so they act for the latest message.
func build(item Item, choices func() []Choice) kit.Part {
	switch item.style {
	case kept:
		return item.part
	case row:
		return buttons(choices)
	case link:
		return kit.Link(choices()[0].Label, func() { choices()[0].Do() })
	}
	return textStyles[item.style](item.text).In(item.ink)
}

func buttons(choices func() []Choice) kit.Part {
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
	choices := slices.Clone(d.shown.Buttons)
	for _, item := range d.shown.Items {
		choices = append(choices, item.choices...)
	}
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.primary })
	if i < 0 || d.shown.Aside {
		return false
	}
	choices[i].Do()
	return true
}
