package kit

import "fyne.io/fyne/v2"

// Newspaper runs parts down one column and on into the next, so that the columns end about level.
type Newspaper struct {
	Base
	box *Box // which decides how many columns there is room for
}

// Columns makes a newspaper of at most so many columns.
func Columns(columns int, gap float32, parts ...Part) *Newspaper {
	n := &Newspaper{box: Grid[Part](columns, gap)}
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
	heights, gap, total := make([]float32, len(n.box.parts)), n.box.gap, float32(0)
	for i, part := range n.box.parts {
		heights[i] = part.HeightAt(widthOf(part))
		total += heights[i]
	}
	ends := make([]float32, columns)
	var before float32
	for i, part := range n.box.parts {
		column := int((before + heights[i]/2) * float32(columns) / total) // the one that its middle falls in
		put(part, float32(column)*(widthOf(part)+gap), ends[column], widthOf(part), heights[i])
		before, tallest = before+heights[i], max(tallest, ends[column]+heights[i])
		ends[column] += heights[i] + gap
	}
	return tallest
}
