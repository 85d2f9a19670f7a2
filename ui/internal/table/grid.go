package table

import (
	"fyne.io/fyne/v2"

	"diplomat/resources/cardart"
)

// chipShare is the part of a cell that its chip fills.
const chipShare = 0.92

// grid is cells for chips, in reading order.
type grid struct {
	rect
	cell      fyne.Size
	columns   int
	cells     int
	backwards bool // Its lines run from right to left.
}

// fitGrid makes the cells as large as it can, up to a width, while at least so many fit an area.
func fitGrid(area rect, least int, widest float32) grid {
	var width float32
	for columns := 1; columns <= least; columns++ {
		lines := (least + columns - 1) / columns
		width = max(width, min(area.Width/float32(columns), area.Height/float32(lines)*cardart.ChipAspect, widest))
	}
	const rounding = 0.001
	g := grid{cell: fyne.NewSize(max(width, 1), max(width, 1)/cardart.ChipAspect)}
	g.columns = max(int(area.Width/g.cell.Width+rounding), 1)
	lines := max(int(area.Height/g.cell.Height+rounding), 1)
	g.cells = g.columns * lines
	g.Size = fyne.NewSize(float32(g.columns)*g.cell.Width, float32(lines)*g.cell.Height)
	g.Position = area.AddXY((area.Width-g.Width)/2, 0)
	return g
}

// chip returns the place of the chip in a cell, counted from 0.
func (g grid) chip(cell int) rect {
	r := rect{g.AddXY(float32(cell%g.columns)*g.cell.Width, float32(cell/g.columns)*g.cell.Height), g.cell}
	if g.backwards {
		r = r.mirroredIn(g.rect)
	}
	size := fyne.NewSize(chipShare*r.Width, chipShare*r.Height)
	return rect{r.AddXY((r.Width-size.Width)/2, (r.Height-size.Height)/2), size}
}
