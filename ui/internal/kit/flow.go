package kit

import "fyne.io/fyne/v2"

type flow struct {
	Base
	texts []*Text
}

// Flow runs texts of one size on as a single paragraph.
func Flow(texts ...*Text) Part {
	f := &flow{texts: texts}
	f.Extend(f, func(size fyne.Size) {
		f.flow(size.Width, Put)
		for _, text := range texts {
			text.write(text.Size()) // Its indent may have changed, though its size has not.
		}
	})
	for _, text := range texts {
		f.Children = append(f.Children, text)
	}
	return f
}

func (f *flow) flow(width float32, put placer) (end fyne.Position, height float32) {
	for _, text := range f.texts {
		text.indent = end.X
		lines := text.wrap(width)
		put(text, 0, end.Y, width, float32(len(lines))*text.lineHeight())
		end.X = lines[len(lines)-1].width + 2*text.space()
		end.Y += float32(len(lines)-1) * text.lineHeight()
		height = end.Y + text.lineHeight()
	}
	return end, height
}

// measure leaves the indents as they are, since they belong to the size that the flow has.
func (f *flow) measure(width float32) (end fyne.Position, height float32) {
	for _, text := range f.texts {
		defer func(indent float32) { text.indent = indent }(text.indent)
	}
	return f.flow(width, measureOnly)
}

func (f *flow) Width() float32 {
	end, _ := f.measure(1e6)
	return end.X
}

func (f *flow) HeightAt(width float32) float32 {
	_, height := f.measure(width)
	return height
}
