package screen

import (
	"time"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/loop"
	"diplomat/ui/table"
)

const readingTime = 8 * time.Second

// Board lays out a screen with a table: its bars, and what floats over the table without blocking it.
type Board struct {
	kit.Base
	Table *table.Table
	// MenuRoom is kept free at the top until the window's menu bar is there.
	MenuRoom float32
	// DockHeight is what the dock would like under the table.
	DockHeight float32

	readouts, tools            kit.Part
	notice, dock, panel, toast kit.Part // nil when there is none
	readoutsAlone              bool     // in the top bar
	panelAbout, toastAbout     []table.Subject
	loop                       loop.Loop
	fading                     loop.Timer
}

// Init must come first, with the struct that embeds the board.
func (b *Board) Init(self fyne.Widget, t *table.Table, l loop.Loop) {
	b.Table, b.loop = t, l
	b.Extend(self, b.arrange)
}

// ShowOnlyCards leaves out all that is slow to paint for the first time, or brings it back.
func (b *Board) ShowOnlyCards(only bool) {
	b.Table.ShowOnlyCards(only)
	for _, child := range b.Children[1:] {
		if child.Show(); only {
			child.Hide()
		}
	}
}

// SetBars puts two strips at the top or, where there is no room, the second at the bottom or the side.
func (b *Board) SetBars(readouts, tools kit.Part) {
	b.readouts = readouts
	b.set(&b.tools, tools)
}

// SetNotice puts a strip above the table, where it covers no card. Nil takes it away.
func (b *Board) SetNotice(notice kit.Part) { b.set(&b.notice, notice) }

// SetPanel floats a part over the table, clear of the cards that it is about. Nil takes it away.
func (b *Board) SetPanel(panel kit.Part, about ...table.Subject) {
	b.panelAbout = about
	b.set(&b.panel, panel)
}

// Say implements [Screen].
func (b *Board) Say(text string) { b.sayAbout(text) }

// Refuse says why a move cannot be made. It keeps clear of every foundation if it
// speaks of one, since the player may have touched any of them.
func (b *Board) Refuse(m solitaire.Move, why string) {
	about := ends(m)
	for i := 0; i < solitaire.NumFoundations && m.To.IsFoundation(); i++ {
		about = append(about, table.Subject{Pile: solitaire.Foundation(i), Count: 1})
	}
	b.sayAbout(why, about...)
}

// sayAbout shows a sentence for a while, clear of the cards that it is about.
func (b *Board) sayAbout(text string, about ...table.Subject) {
	b.toastAbout = about
	b.set(&b.toast, kit.NewNote(kit.Paragraph(text).Centred()))
	b.fading.Set(b.loop, readingTime, b.Hush)
}

// Hush takes away what was said.
func (b *Board) Hush() {
	b.fading.Stop()
	b.set(&b.toast, nil)
}

// Follow moves the cards to p as an event says, and reports whether it was one that moves them.
func (b *Board) Follow(event controller.Event, p solitaire.Position) bool {
	switch e := event.(type) {
	case controller.Moved:
		b.Table.Play(e.Moves...)
	case controller.Rewound:
		b.Table.GlideTo(p)
	case controller.Dealt:
		b.Table.Deal(p)
	default:
		return false
	}
	b.Hush()
	return true
}

// SetDock puts a part beside the table or, in an upright window, under it. It scrolls if it must, but not its buttons.
func (b *Board) SetDock(content kit.Part, buttons ...*kit.Button) {
	b.set(&b.dock, kit.NewPlate(kit.Above(content, kit.Row(buttons...)), 12, 0))
}

// ShowDocksEnd scrolls the dock to its end.
func (b *Board) ShowDocksEnd() { kit.ScrollToEnd(b.dock) }

// Interrupt implements [Screen].
func (b *Board) Interrupt() bool { return b.Table.Interrupt() }

func (b *Board) set(place *kit.Part, part kit.Part) {
	if *place == part {
		return
	}
	*place, b.Children = part, []fyne.CanvasObject{b.Table}
	for _, part := range []kit.Part{b.readouts, b.tools, b.notice, b.dock, b.panel, b.toast} {
		if part != nil {
			b.Children = append(b.Children, part)
		}
	}
	b.Rearrange()
}

func (b *Board) arrange(size fyne.Size) {
	top, room := b.arrangeBars(size)
	if b.notice != nil {
		height := b.notice.HeightAt(room.Width)
		kit.Put(b.notice, 0, top, room.Width, height)
		top, room.Height = top+height, room.Height-height
	}
	switch side, under := min(kit.Scaled(300), 0.42*room.Width), min(kit.Scaled(b.DockHeight), 0.48*room.Height); {
	case b.dock == nil:
	case size.Width > size.Height:
		room.Width -= side
		kit.Put(b.dock, room.Width, top, side, room.Height)
	default:
		room.Height -= under
		kit.Put(b.dock, 0, top+room.Height, room.Width, under)
	}
	kit.Put(b.Table, 0, top, room.Width, room.Height)
	b.arrangeFloating()
}

// lowWindow is the height under which a second bar would cost the cards too much.
const lowWindow = 500

// arrangeBars returns where the room that they leave begins, and its size.
func (b *Board) arrangeBars(size fyne.Size) (top float32, left fyne.Size) {
	const pad = 3
	room, x, y := size.Width-2*pad, float32(pad), b.MenuRoom+pad
	readouts, tools := min(b.readouts.Width(), room), b.tools.Width()
	height, side := b.readouts.HeightAt(readouts), kit.Scaled(124)
	switch b.readoutsAlone = size.Width <= size.Height || readouts+pad+tools > room; {
	case !b.readoutsAlone:
		height = max(height, b.tools.HeightAt(tools))
		kit.Put(b.tools, size.Width-tools-pad, y, tools, height)
	case size.Height < lowWindow && readouts+side <= room && b.tools.HeightAt(side) < size.Height-y:
		size.Width -= side + pad
		kit.Put(b.tools, size.Width, (y+size.Height-b.tools.HeightAt(side))/2, side, b.tools.HeightAt(side))
	default:
		lower := b.tools.HeightAt(room)
		size.Height -= lower + 2*pad
		kit.Put(b.tools, pad, size.Height+pad, room, lower)
		x = (size.Width - readouts) / 2
	}
	kit.Put(b.readouts, x, y, readouts, height)
	return y + height + pad, size.SubtractWidthHeight(0, y+height+pad)
}

// Panel is a plate with parts one under another, and buttons last.
func Panel(content []kit.Part, buttons ...*kit.Button) kit.Part {
	return kit.NewPlate(kit.Above(kit.Column(kit.Gap, content...), kit.Row(buttons...)), kit.Air, 12)
}

// Announcement is a title over a text, for a [Panel].
func Announcement(title, text string) []kit.Part {
	return []kit.Part{kit.Heading(title).Centred(), kit.Paragraph(text).Centred()}
}
