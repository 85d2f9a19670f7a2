package kit

import "fyne.io/fyne/v2"

type beside struct {
	Base
	main, side Part
}

// Beside gives side the width that it likes, and main the rest. Where that
// would squeeze main, side goes under it.
func Beside(main, side Part) Part {
	b := &beside{main: main, side: side}
	b.Extend(b, func(size fyne.Size) {
		left, right := b.widths(size.Width)
		mainHeight := main.HeightAt(left)
		sideHeight := side.HeightAt(right)
		if left == size.Width {
			Put(main, 0, 0, left, mainHeight)
			Put(side, 0, mainHeight+Gap, right, sideHeight)
			return
		}
		Put(main, 0, (size.Height-mainHeight)/2, left, mainHeight)
		Put(side, size.Width-right, (size.Height-sideHeight)/2, right, sideHeight)
	}, main, side)
	return b
}

func (b *beside) widths(whole float32) (main, side float32) {
	side = b.side.Width()
	main = whole - side - Gap
	if main < min(b.main.Width(), Scaled(170)) {
		return whole, whole
	}
	return main, side
}

func (b *beside) Width() float32 { return b.main.Width() + Gap + b.side.Width() }

func (b *beside) HeightAt(width float32) float32 {
	left, right := b.widths(width)
	if left == width {
		return b.main.HeightAt(width) + Gap + b.side.HeightAt(width)
	}
	return max(b.main.HeightAt(left), b.side.HeightAt(right))
}

type leading struct {
	Base
	emblem, main Part
}

// After gives an emblem the width that it likes, and what follows it the rest.
func After(emblem, main Part) Part {
	l := &leading{emblem: emblem, main: main}
	l.Extend(l, func(size fyne.Size) {
		left := emblem.Width()
		right := size.Width - left - Air
		Put(emblem, 0, (size.Height-emblem.HeightAt(left))/2, left, emblem.HeightAt(left))
		Put(main, left+Air, (size.Height-main.HeightAt(right))/2, right, main.HeightAt(right))
	}, emblem, main)
	return l
}

func (l *leading) Width() float32 { return l.emblem.Width() + Air + l.main.Width() }

func (l *leading) HeightAt(width float32) float32 {
	return max(l.emblem.HeightAt(l.emblem.Width()), l.main.HeightAt(width-l.emblem.Width()-Air))
}
