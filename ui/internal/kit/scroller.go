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

func (s *scroller) hidden() float32 {
	if over := s.content.Size().Height - s.Size().Height; over > 0.5 {
		return over + 2 // or rounding would cut the last edge
	}
	return 0
}

func (s *scroller) scrollBy(distance float32) {
	size, whole := s.Size(), s.Size().Height+s.hidden()
	s.offset = min(max(s.offset+distance, 0), s.hidden())
	s.content.Move(fyne.NewPos(0, -float32(int(s.offset))))
	if s.thumb.Hidden = s.hidden() == 0; !s.thumb.Hidden {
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
		if top, inside := Locate(view, object); inside {
			view.scrollBy(min(top.Y, 0) + max(top.Y+object.Size().Height-view.Size().Height, 0))
		}
	}
}

// ScrollToEnd shows the end of whatever scrolls inside a part.
func ScrollToEnd(part Part) {
	for _, s := range Find[*scroller](part) {
		s.scrollBy(s.hidden())
	}
}

func (s *scroller) Width() float32                 { return s.content.Width() }
func (s *scroller) HeightAt(width float32) float32 { return s.content.HeightAt(width) }

type above struct {
	Base
	body *scroller
	foot Part
}

// Above puts a body over a foot. Short of height, the body scrolls and the foot stays whole.
func Above(body, foot Part) Part {
	a := &above{body: newScroller(body), foot: foot}
	a.body.gutter = 1.5 * Gap
	a.Extend(a, func(size fyne.Size) {
		height := min(body.HeightAt(size.Width), size.Height-a.footRoom(size.Width))
		Put(a.body, 0, 0, size.Width+a.body.gutter, height)
		Put(foot, 0, height+1.5*Gap, size.Width, foot.HeightAt(size.Width))
	}, a.body, foot)
	return a
}

func (a *above) Width() float32 { return max(a.body.Width(), a.foot.Width()) }

func (a *above) HeightAt(width float32) float32 { return a.body.HeightAt(width) + a.footRoom(width) }

func (a *above) footRoom(width float32) float32 {
	if height := a.foot.HeightAt(width); height > 0 {
		return 1.5*Gap + height
	}
	return 0
}
