package kit

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
)

// Mark is how one of a row of tasks stands.
type Mark uint8

// The marks.
const (
	ToCome Mark = iota
	Present
	Failed
	Passed
	Starred
)

// Marks is a row of dots, one for each task. They differ in shape as well as in colour.
type Marks struct {
	Base
	shown []Mark
	size  float32
}

// NewMarks makes an empty row, whose dots have a size.
func NewMarks(size float32) *Marks {
	m := &Marks{size: size}
	m.Extend(m, func(whole fyne.Size) {
		left := (whole.Width - m.Width()) / 2
		for i, dot := range m.Children {
			Put(dot, left+float32(i)*size, 0, size, size)
		}
	})
	return m
}

var (
	smallDotIcon = svgIcon("small-dot", "M12 8a4 4 0 1 0 0 8a4 4 0 1 0 0-8z")
	dotIcon      = svgIcon("dot", "M12 5a7 7 0 1 0 0 14a7 7 0 1 0 0-14z")
)

// Icon returns the mark's picture.
func (m Mark) Icon() fyne.Resource {
	return [...]fyne.Resource{
		ToCome:  theme.NewDisabledResource(smallDotIcon),
		Present: theme.NewThemedResource(dotIcon),
		Failed:  theme.NewErrorThemedResource(theme.CancelIcon()),
		Passed:  theme.NewSuccessThemedResource(theme.ConfirmIcon()),
		Starred: theme.NewPrimaryThemedResource(StarIcon),
	}[m]
}

// Set changes the marks.
func (m *Marks) Set(marks []Mark) *Marks {
	if slices.Equal(marks, m.shown) {
		return m
	}
	m.shown = marks
	m.Children = nil
	for _, mark := range marks {
		m.Children = append(m.Children, canvas.NewImageFromResource(mark.Icon()))
	}
	m.Rearrange()
	return m
}

// Width implements [Part].
func (m *Marks) Width() float32 { return float32(len(m.Children)) * m.size }

// HeightAt implements [Part].
func (m *Marks) HeightAt(float32) float32 { return m.size }
