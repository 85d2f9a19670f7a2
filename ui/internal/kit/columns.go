package kit

import "fyne.io/fyne/v2"

// Newspaper runs parts down one column and on into the next, so that the columns end about level.
type Newspaper struct {
	Base
	box *Box // which decides how many columns there is room for
}

// Columns makes a newspaper of at most so many columns.
func Columns(columns int, gap float32, parts ...Part) *Newspaper {
	n := &Newspaper{box: Grid[Part](columns, gap).Wrapping()}
	n.Extend(n, func(size fyne.Size) { n.flow(size.Width, Put) })
	n.Add(parts...)
	return n
}

// Add appends parts.
func (n *Newspaper) Add(parts ...Part) {
	n.box.Add(parts...)
	n.Children = n.box.Children
}

// Width implements [Part].
func (n *Newspaper) Width() float32 { return n.box.Width() }

// HeightAt implements [Part].
func (n *Newspaper) HeightAt(width float32) float32 { return n.flow(width, measureOnly) }

func (n *Newspaper) flow(width float32, put placer) (tallest float32) {
	columns, widthOf := n.box.share(width)
	heights := make([]float32, len(n.box.parts))
	gap := n.box.gap
	for i, part := range n.box.parts {
		heights[i] = part.HeightAt(widthOf(part))
	}
	fill := func(limit float32, put placer) (used int, tallest float32) {
		var y float32
		for i, part := range n.box.parts {
			if y > 0 && y+heights[i] > limit {
				used++
				y = 0
			}
			put(part, float32(used)*(widthOf(part)+gap), y, widthOf(part), heights[i])
			tallest = max(tallest, y+heights[i])
			y += heights[i] + gap
		}
		return used + 1, tallest
	}
	// Look for the lowest height that all the parts fit under.
	for limit := float32(0); ; limit += gap {
		used, _ := fill(limit, measureOnly)
		if used <= columns {
			_, tallest = fill(limit, put)
			return tallest
		}
	}
}
