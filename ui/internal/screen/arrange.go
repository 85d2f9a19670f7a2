package screen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/table"
)

// stack lists what is painted, and reports whether that changed.
func (b *Board) stack() (changed bool) {
	parts := []fyne.CanvasObject{b.Table, b.bars.top}
	if b.bars.bottom != nil {
		parts = append(parts, &b.bottomGround, b.bars.bottom)
	}
	if !b.dock.shown.isEmpty() {
		parts = append(parts, b.dock)
	}
	changed = !slices.Equal(parts, b.Children)
	b.Children = parts
	return changed
}

func (b *Board) arrange(size fyne.Size) {
	places := barsFor(size)
	barRoom := places.height + 2*barPad
	top := b.menuRoom + barRoom
	bottom := size.Height
	if !places.oneBar {
		bottom -= barRoom
	}
	kit.Put(b.Table, 0, top, size.Width, bottom-top)
	if b.onlyCards {
		return
	}
	if places.oneBar != b.bars.builtFor.oneBar {
		b.bars.show(b.frame.Modes.View(), places.oneBar)
		b.stack()
	}
	kit.Put(b.bars.top, barPad, barPad, size.Width-2*barPad, places.height)
	if b.bars.bottom != nil {
		b.bottomGround.FillColor = theme.Color(theme.ColorNameBackground)
		kit.Put(&b.bottomGround, 0, bottom, size.Width, barRoom)
		kit.Put(b.bars.bottom, barPad, bottom+barPad, size.Width-2*barPad, places.height)
	}
	b.placeDock()
}

func (b *Board) shapeOf() shape {
	switch {
	case b.frame.Modes.View().Room() == table.Tall && !b.Table.WasteIsSpread():
		return panel
	case b.frame.Modes.Present().Position().Won():
		return result
	}
	return strip
}

// placeDock puts the message where no card lies. A strip keeps one width for most messages, so that its buttons
// stand still.
func (b *Board) placeDock() {
	const margin = 2
	at, area := b.Table.MessageArea()
	least := kit.Scaled(540)
	greatest := kit.Scaled(980)
	switch {
	case b.Table.WasteIsSpread():
		at, area = b.Table.TrayHead()
		least = area.Width
		greatest = area.Width
	case b.dock.shape == result:
		at, area = b.Table.Middle()
		least = kit.Scaled(520)
		greatest = kit.Scaled(620)
	case len(b.dock.shown.Buttons) == 0:
		least = 0
	}
	at = at.Add(b.Table.Position()).AddXY(margin, margin)
	area = area.SubtractWidthHeight(2*margin, 2*margin)
	if b.dock.shape == panel {
		width := area.Width - 2*margin
		kit.Put(b.dock, at.X+margin, at.Y+margin, width, min(b.dock.HeightAt(width), area.Height-2*margin))
		return
	}
	b.dock.fitInto(at, area, least, greatest)
}
