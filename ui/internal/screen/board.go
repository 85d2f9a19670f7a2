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
	panelAbout, toastAbout     []solitaire.Pile
	loop                       loop.Loop
	fading                     loop.Timer
}

// Init must come first, with the struct that embeds the board.
func (b *Board) Init(self fyne.Widget, t *table.Table, l loop.Loop) {
	b.Table, b.loop = t, l
	b.Extend(self, b.arrange)
}

// SetBars puts two strips at the top or, where there is no room, the second at the bottom.
func (b *Board) SetBars(readouts, tools kit.Part) {
	b.readouts = readouts
	b.set(&b.tools, tools)
}

// SetNotice puts a strip above the table, where it covers no card. Nil takes it away.
func (b *Board) SetNotice(notice kit.Part) { b.set(&b.notice, notice) }

// SetPanel floats a part over the table, clear of the piles that it is about. Nil takes it away.
func (b *Board) SetPanel(panel kit.Part, about ...solitaire.Pile) {
	b.panelAbout = about
	b.set(&b.panel, panel)
}

// Say implements [Screen].
func (b *Board) Say(text string) { b.SayAbout(text) }

// SayAbout shows a sentence for a while, clear of the piles that it is about.
func (b *Board) SayAbout(text string, about ...solitaire.Pile) {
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

// SetDock puts a part beside the table or, in an upright window, under it. It scrolls if it must.
func (b *Board) SetDock(content kit.Part) { b.set(&b.dock, kit.Scroll(content, 12)) }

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
	top, bottom := b.arrangeBars(size)
	if b.notice != nil {
		height := b.notice.HeightAt(size.Width)
		kit.Put(b.notice, 0, top, size.Width, height)
		top += height
	}
	room := fyne.NewSize(size.Width, bottom-top)
	switch side, under := min(kit.Scaled(300), 0.42*room.Width), min(kit.Scaled(b.DockHeight), 0.42*room.Height); {
	case b.dock == nil:
	case size.Width > size.Height:
		room.Width -= side
		kit.Put(b.dock, room.Width, top, side, room.Height)
	default:
		room.Height -= under
		kit.Put(b.dock, 0, top+room.Height, room.Width, under)
	}
	kit.Put(b.Table, 0, top, room.Width, room.Height)

	float := func(part kit.Part, about []solitaire.Pile) {
		width := min(part.Width(), kit.Scaled(620), room.Width-2*kit.Gap)
		part.Resize(fyne.NewSize(width, part.HeightAt(width)))
		part.Move(b.Table.RoomFor(part.Size(), about...).AddXY(0, top))
	}
	if b.panel != nil {
		float(b.panel, b.panelAbout)
	}
	if b.toast != nil {
		if float(b.toast, b.toastAbout); b.panel != nil { // it stands on the panel, or hangs from it
			y := b.panel.Position().Y - b.toast.Size().Height - kit.Gap
			if y < top {
				y = b.panel.Position().Y + b.panel.Size().Height + kit.Gap
			}
			b.toast.Move(fyne.NewPos(b.toast.Position().X, y))
		}
	}
}

func (b *Board) arrangeBars(size fyne.Size) (top, bottom float32) {
	const pad = 3
	room := size.Width - 2*pad
	readouts, tools := min(b.readouts.Width(), room), b.tools.Width()
	if size.Width > size.Height && readouts+pad+tools <= room {
		height := max(b.readouts.HeightAt(readouts), b.tools.HeightAt(tools))
		kit.Put(b.readouts, pad, b.MenuRoom+pad, readouts, height)
		kit.Put(b.tools, size.Width-tools-pad, b.MenuRoom+pad, tools, height)
		return b.MenuRoom + height + 2*pad, size.Height
	}
	upper, lower := b.readouts.HeightAt(readouts), b.tools.HeightAt(room)
	kit.Put(b.readouts, (size.Width-readouts)/2, b.MenuRoom+pad, readouts, upper)
	kit.Put(b.tools, pad, size.Height-lower-pad, room, lower)
	return b.MenuRoom + upper + 2*pad, size.Height - lower - 2*pad
}

// Panel is a plate with parts one under another, and buttons last.
func Panel(content []kit.Part, buttons ...*kit.Button) kit.Part {
	return kit.NewPlate(kit.Column(kit.Gap, append(content, kit.Row(buttons...))...), kit.Air, 12)
}

// Announcement is a title over a text, for a [Panel].
func Announcement(title, text string) []kit.Part {
	return []kit.Part{kit.Heading(title).Centred(), kit.Paragraph(text).Centred()}
}
