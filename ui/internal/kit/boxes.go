package kit

import (
	"slices"

	"fyne.io/fyne/v2"
)

// Gap lies between parts that belong together, and Air between groups of them.
const (
	Gap = 8
	Air = 16
)

// Box lays parts out in equal columns. Where those do not fit, it tries unequal ones, and then fewer.
type Box struct {
	Base
	parts   []Part
	columns int // 0 in a strip
	gap     float32
	rigid   bool
	wraps   bool
	snug    bool
	// tile is the least width of a column of tiles, or 0.
	tile float32
}

// Grid puts parts side by side, at most columns abreast.
func Grid[P Part](columns int, gap float32, parts ...P) *Box {
	b := &Box{columns: columns, gap: gap}
	b.Extend(b, func(size fyne.Size) { b.flow(size.Width, Put) })
	for _, part := range parts {
		b.Add(part)
	}
	return b
}

// Column puts parts one under another.
func Column(gap float32, parts ...Part) *Box { return Grid(1, gap, parts...) }

// Row puts parts side by side, as far as they fit.
func Row[P Part](parts ...P) *Box { return Grid(max(len(parts), 1), Gap, parts...) }

// Strip puts parts on one line, and shares its width out in proportion to theirs.
func Strip(parts ...Part) *Box { return Grid(0, 3, parts...) }

// Tiles puts at most so many parts abreast, and fewer where they would be narrower than a width.
func Tiles[P Part](columns int, least float32, parts ...P) *Box {
	b := Grid(columns, Gap, parts...).Rigid()
	b.tile = least
	return b
}

// Rigid keeps the number of columns, as a table must.
func (b *Box) Rigid() *Box {
	b.rigid = true
	return b
}

// Snug has a row ask only for the width that its parts need, and not for equal columns.
func (b *Box) Snug() *Box {
	b.snug = true
	return b
}

// Wrapping keeps the columns equal, and lets long text wrap in them rather than have fewer.
func (b *Box) Wrapping() *Box {
	b.wraps = true
	return b
}

// readableColumn is the least width in which wrapped text reads well.
func readableColumn() float32 { return max(Scaled(200), 250) }

// Add appends parts.
func (b *Box) Add(parts ...Part) {
	for _, part := range parts {
		b.parts = append(b.parts, part)
		b.Children = append(b.Children, part)
	}
}

func (b *Box) widest() (width float32) {
	for _, part := range b.parts {
		width = max(width, part.Width())
	}
	return width
}

// Width implements [Part].
func (b *Box) Width() float32 {
	if len(b.parts) == 0 {
		return 0
	}
	if b.columns > 0 && !b.snug {
		return float32(b.columns)*(b.widest()+b.gap) - b.gap
	}
	return b.abreast()
}

// abreast is the width of all parts on one line, each as wide as it likes.
func (b *Box) abreast() (width float32) {
	for _, part := range b.parts {
		width += part.Width() + b.gap
	}
	return width - b.gap
}

func (b *Box) widthOnTwoLines() float32 {
	return float32((len(b.parts)+1)/2)*(b.widest()+b.gap) - b.gap
}

// HeightAt implements [Part].
func (b *Box) HeightAt(width float32) float32 { return b.flow(width, measureOnly) }

// placer is [Put], or measureOnly.
type placer func(object fyne.CanvasObject, x, y, width, height float32)

func measureOnly(fyne.CanvasObject, float32, float32, float32, float32) {}

func (b *Box) flow(width float32, put placer) (height float32) {
	if len(b.parts) == 0 {
		return 0
	}
	columns, widthOf := b.share(width)
	for line := range slices.Chunk(b.parts, columns) {
		// The parts of a short last line share the whole width.
		if len(line) < columns && !b.rigid {
			widthOf = func(Part) float32 { return (width+b.gap)/float32(len(line)) - b.gap }
		}
		var x, tallest float32
		for _, part := range line {
			tallest = max(tallest, part.HeightAt(widthOf(part)))
		}
		for _, part := range line {
			put(part, x, height, widthOf(part), tallest)
			x += widthOf(part) + b.gap
		}
		height += tallest + b.gap
	}
	return height - b.gap
}

// squeeze is how much a strip's parts can give up of their padding, before it takes more lines.
const squeeze = 1.08

// share decides how many parts stand abreast, and how wide each is.
func (b *Box) share(width float32) (columns int, widthOf func(Part) float32) {
	equally := func(columns int) (int, func(Part) float32) {
		return columns, func(Part) float32 { return (width+b.gap)/float32(columns) - b.gap }
	}
	if b.tile > 0 {
		return equally(min(max(int((width+b.gap)/(b.tile+b.gap)), 1), b.columns))
	}
	if b.columns == 1 || b.rigid { // Nothing needs to be measured.
		return equally(b.columns)
	}
	most := b.columns
	squeezeBy := float32(1)
	if most == 0 {
		most = len(b.parts)
		squeezeBy = squeeze
	}
	fitting := int((width + b.gap + 0.5) / (b.widest()/squeezeBy + b.gap))
	if b.wraps {
		fitting = max(fitting, int(width/readableColumn()))
	} else if most == len(b.parts) && (b.columns == 0 || fitting < most) {
		abreast := b.abreast()
		gaps := float32(most-1) * b.gap
		if abreast/squeezeBy <= width+0.5 {
			stretch := (width - gaps) / (abreast - gaps)
			return most, func(part Part) float32 { return part.Width() * stretch }
		}
	}
	columns = max(1, min(most, fitting))
	lines := (most + columns - 1) / columns
	// The lines are evened out: four parts stand two and two, not three and one.
	return equally((most + lines - 1) / lines)
}
