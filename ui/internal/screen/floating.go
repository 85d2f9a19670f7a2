package screen

import (
	"image"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
	"diplomat/ui/table"
)

// arrangeFloating follows the table's own layout.
func (b *Board) arrangeFloating() {
	if b.panel != nil {
		b.float(b.panel, b.panelAbout)
	}
	if b.toast != nil {
		if b.float(b.toast, b.toastAbout); b.panel != nil && bounds(b.toast).Overlaps(bounds(b.panel)) { // it stands on the panel, or hangs from it
			y := b.panel.Position().Y - b.toast.Size().Height - kit.Gap
			if y < b.Table.Position().Y {
				y = b.panel.Position().Y + b.panel.Size().Height + kit.Gap
			}
			b.toast.Move(fyne.NewPos(b.toast.Position().X, y))
		}
	}
}

func bounds(part kit.Part) image.Rectangle {
	at, size := part.Position(), part.Size()
	return image.Rect(int(at.X), int(at.Y), int(at.X+size.Width), int(at.Y+size.Height))
}

// float makes a part narrower and taller where that hides fewer cards. If it must hide some all the same, it covers
// the dock instead, or readouts that have a bar to themselves. The tools give way only to the cards that it speaks of.
func (b *Board) float(part kit.Part, about []table.Subject) {
	top, room := b.Table.Position().Y, b.Table.Size().SubtractWidthHeight(2*kit.Gap, kit.Gap)
	width := min(part.Width(), kit.Scaled(620), room.Width)
	if height := part.HeightAt(width); height > room.Height && len(about) == 0 && b.readoutsAlone && b.notice == nil { // rather than scroll
		height = min(height, top+room.Height-b.MenuRoom)
		kit.Put(part, (b.Table.Size().Width-width)/2, b.MenuRoom+kit.Gap/2, width, height)
		return
	}
	shapes := []fyne.Size{fyne.NewSize(width, min(part.HeightAt(width), room.Height))}
	for width *= 0.8; width >= kit.Scaled(130) && part.HeightAt(width) < room.Height/2; width *= 0.8 {
		shapes = append(shapes, fyne.NewSize(width, part.HeightAt(width)))
	}
	at, shape, hiding := b.Table.RoomFor(shapes, table.Reach{}, about...)
	if hiding > table.HidesLittle && b.dock != nil {
		kit.Put(part, b.dock.Position().X, b.dock.Position().Y, b.dock.Size().Width, part.HeightAt(b.dock.Size().Width))
		return
	}
	across := func(width float32) []fyne.Size {
		return append([]fyne.Size{fyne.NewSize(width, max(part.HeightAt(width), top-kit.Gap/2))}, shapes...)
	}
	if hiding > table.HidesLittle && len(about) > 0 && b.readoutsAlone && b.notice == nil {
		at, shape, hiding = b.Table.RoomFor(across(b.Table.Size().Width), table.Reach{Above: top}, about...)
	}
	if beyond := b.Size().Subtract(b.Table.Size()); hiding == table.HidesSubject {
		at, shape, _ = b.Table.RoomFor(across(b.Size().Width), table.Reach{Above: top, Below: beyond.Height - top, Right: beyond.Width}, about...)
	}
	kit.Put(part, at.X, top+at.Y, shape.Width, shape.Height)
}
