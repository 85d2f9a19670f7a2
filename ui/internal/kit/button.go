package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// TouchSize is the least width and height of anything that takes a tap.
const TouchSize = 44

const iconSize = 24

// toolIconSize grows half as fast as text, since the toolbar takes its room from the cards.
func (b *Button) toolIconSize() float32 { return (iconSize + b.share*Scaled(iconSize)) / 2 }

func (b *Button) shrink(share float32) { b.share = share }

// Button is anything that takes a tap: a label, with an icon beside or above it.
type Button struct {
	Base
	// Action is nil in a button that only shows something.
	Action func()

	ground, bar      canvas.Rectangle
	label            *Text
	content          Part // the label, and whatever goes with it
	icon             *canvas.Image
	iconAbove, inBar bool
	padding          fyne.Size
	leastWidth       float32
	share            float32 // of its natural size
	restColour       color.Color
	activeColour     color.Color // while it is hovered over or pressed

	fromTop bool // Its content stands at its top, level with that of its neighbours.
	framed  bool
	compact bool
	badge   *canvas.Image

	role Role
	name string // is said instead of its words, unless it is empty
	on   bool   // of a switch or a choice

	primary, staysOpen, disabled, hovered, pressed, focused bool
}

// NewButton makes a plain button.
func NewButton(label string, action func()) *Button {
	text := Strong(label).Centred()
	return newButton(text, text, action)
}

func newButton(label *Text, content Part, action func()) *Button {
	b := &Button{
		Action:       action,
		label:        label,
		content:      content,
		padding:      fyne.NewSize(12, 6),
		share:        1,
		restColour:   grounds().raised,
		activeColour: grounds().lit,
	}
	b.ground.CornerRadius = 8
	b.bar.CornerRadius = 1.5
	b.Extend(b, b.arrange, &b.ground, &b.bar, content)
	return b
}

// Primary makes it the button that stands out, and that Enter presses in a sheet.
func (b *Button) Primary() *Button {
	b.primary = true
	b.restColour = Brass
	b.activeColour = brightBrass
	b.label.ink = grounds().bar
	return b
}

// Chosen underlines the button.
func (b *Button) Chosen() {
	b.on = true
	b.restColour = grounds().lit
	b.label.ink = BrightInk
	b.bar.FillColor = Brass
}

// Favoured makes it the button that Enter presses, but only frames it, since its picture needs a dark ground.
func (b *Button) Favoured() *Button {
	b.primary = true
	b.framed = true
	return b
}

// Badged puts a small icon in the button's corner.
func (b *Button) Badged(icon fyne.Resource) *Button {
	b.badge = canvas.NewImageFromResource(icon)
	b.Children = append(b.Children, b.badge)
	return b
}

// Compact lets the button be a little lower, in a long list that is meant for a mouse or the keys.
func (b *Button) Compact() *Button {
	b.compact = true
	return b
}

// Roomy gives the button more air around its content.
func (b *Button) Roomy() *Button {
	b.padding = fyne.NewSize(Gap, Air)
	return b
}

// StayingOpen leaves it to the action to close the sheet that the button ends.
func (b *Button) StayingOpen() *Button {
	b.staysOpen = true
	return b
}

// AtLeast sets the least width.
func (b *Button) AtLeast(width float32) *Button {
	b.leastWidth = width
	return b
}

func (b *Button) withIcon(icon fyne.Resource) *Button {
	b.icon = canvas.NewImageFromResource(icon)
	b.Children = append(b.Children, b.icon)
	return b
}

// Label returns the button's words.
func (b *Button) Label() string { return b.label.text }

// Enabled reports whether the button takes taps.
func (b *Button) Enabled() bool { return !b.disabled && b.Action != nil }

// SetEnabled lets the button take taps, or dims it.
func (b *Button) SetEnabled(enabled bool) *Button {
	b.set(&b.disabled, !enabled)
	return b
}

func (b *Button) set(state *bool, to bool) {
	if *state != to {
		*state = to
		b.Rearrange()
	}
}

// iconRoom is what the icon takes from the content, beside it or above it.
func (b *Button) iconRoom() fyne.Size {
	switch {
	case b.icon == nil:
		return fyne.Size{}
	case b.iconAbove:
		return fyne.NewSize(0, b.toolIconSize())
	}
	return fyne.NewSize(Scaled(iconSize)+Gap, 0)
}

// Width implements [Part].
func (b *Button) Width() float32 {
	return max(TouchSize, b.share*b.leastWidth, b.content.Width()+b.iconRoom().Width+2*b.padding.Width)
}

func (b *Button) contentSize(width float32) fyne.Size {
	width -= b.iconRoom().Width + 2*b.padding.Width
	// A crowded bar gives up its padding before it breaks a word.
	if b.inBar {
		width += 2 * b.padding.Width
	}
	return fyne.NewSize(width, b.content.HeightAt(width))
}

// HeightAt implements [Part].
func (b *Button) HeightAt(width float32) float32 {
	least := float32(TouchSize)
	if b.compact {
		least -= 4
	}
	return max(least, b.contentSize(width).Height+b.iconRoom().Height+2*b.padding.Height)
}

func (b *Button) arrange(size fyne.Size) {
	room := b.iconRoom()
	content := b.contentSize(size.Width)
	top := (size.Height - content.Height - room.Height) / 2
	if b.fromTop {
		top = b.padding.Height
	}
	if b.badge != nil {
		Put(b.badge, size.Width-iconSize-4, 4, iconSize, iconSize)
	}
	b.ground.Resize(size)
	Put(&b.bar, 6, size.Height-4, size.Width-12, 3)
	Put(b.content, (size.Width-content.Width+room.Width)/2, top+room.Height, content.Width, content.Height)
	side := Scaled(iconSize)
	if b.iconAbove {
		Put(b.icon, (size.Width-b.toolIconSize())/2, top, b.toolIconSize(), b.toolIconSize())
	} else if b.icon != nil {
		Put(b.icon, b.padding.Width, (size.Height-side)/2, side, side)
	}
	b.paint()
}

func (b *Button) paint() {
	b.ground.FillColor = b.restColour
	b.ground.StrokeWidth = 0
	if b.Enabled() && (b.hovered || b.pressed) {
		b.ground.FillColor = b.activeColour
	}
	if b.disabled && b.restColour != color.Transparent {
		b.ground.FillColor = grounds().bar
	}
	if b.framed {
		b.ground.StrokeColor = Brass
		b.ground.StrokeWidth = 2
	}
	if b.focused {
		b.ground.StrokeColor = BrightInk
		b.ground.StrokeWidth = 2.5
	}
	b.label.dim(b.disabled)
	if b.icon != nil {
		b.icon.Translucency = 0
		if b.disabled {
			b.icon.Translucency = 0.65
		}
	}
}
