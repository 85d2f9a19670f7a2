package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// scroller shows as much of a part as there is room for, with a thumb in its gutter.
type scroller struct {
	Base
	content        Part
	thumb          canvas.Rectangle
	gutter, offset float32
}

func newScroller(content Part) *scroller {
	s := &scroller{content: content, thumb: canvas.Rectangle{FillColor: dimInk, CornerRadius: 2.5}}
	s.Extend(s, func(size fyne.Size) {
		content.Resize(fyne.NewSize(size.Width-s.gutter, max(content.HeightAt(size.Width-s.gutter), size.Height)))
		s.scrollBy(0)
	}, content, &s.thumb)
	return s
}

// hidden returns how much of the content's height does not fit.
func (s *scroller) hidden() float32 {
	over := s.content.Size().Height - s.Size().Height
	if over > 0.5 {
		return over + 2 // Without a little more, rounding would cut the last edge.
	}
	return 0
}

func (s *scroller) scrollBy(distance float32) {
	size := s.Size()
	whole := s.Size().Height + s.hidden()
	s.offset = min(max(s.offset+distance, 0), s.hidden())
	s.content.Move(fyne.NewPos(0, -float32(int(s.offset))))
	s.thumb.Hidden = s.hidden() == 0
	if !s.thumb.Hidden {
		Put(&s.thumb, size.Width-max(s.gutter/2, 5)-2.5, s.offset*size.Height/whole, 5, size.Height*size.Height/whole)
	}
	repaint()
}

// drag moves the content with a pointer or, from the gutter, the thumb.
func (s *scroller) drag(thumb bool, by float32) {
	if thumb {
		by *= -s.content.Size().Height / s.Size().Height
	}
	s.scrollBy(-by)
}

// CreateRenderer implements [fyne.Widget].
func (s *scroller) CreateRenderer() fyne.WidgetRenderer { return clipping{renderer{&s.Base}} }

type clipping struct{ renderer }

// IsClip is how Fyne knows a renderer that clips its objects.
func (clipping) IsClip() {}

// ScrollTo brings an object into view, in whatever scrolls inside root.
func ScrollTo(root, object fyne.CanvasObject) {
	for _, view := range Find[*scroller](root) {
		top, inside := Locate(view, object)
		if inside {
			view.scrollBy(min(top.Y, 0) + max(top.Y+object.Size().Height-view.Size().Height, 0))
		}
	}
}

func (s *scroller) Width() float32                 { return s.content.Width() }
func (s *scroller) HeightAt(width float32) float32 { return s.content.HeightAt(width) }
