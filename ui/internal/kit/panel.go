package kit

import "fyne.io/fyne/v2"

// footGap lies between a panel's body and its foot.
const footGap = 1.25 * Gap

// Panel has a body at its top and a foot at its bottom. Short of height, the body scrolls and the foot stays whole.
// Either can be replaced while a finger rests on the other.
type Panel struct {
	Base
	body *scroller
	foot Part
}

// NewPanel makes an empty panel.
func NewPanel() *Panel {
	p := &Panel{foot: Column(0)}
	p.Extend(p, func(size fyne.Size) {
		footHeight := p.foot.HeightAt(size.Width)
		Put(p.body, 0, 0, size.Width+p.body.gutter, size.Height-p.footRoom(size.Width))
		Put(p.foot, 0, size.Height-footHeight, size.Width, footHeight)
	})
	p.SetBody(Column(0))
	return p
}

// SetBody replaces the body. The caller rearranges the panel.
func (p *Panel) SetBody(body Part) {
	p.body = newScroller(body)
	p.body.gutter = Gap
	p.Children = []fyne.CanvasObject{p.body, p.foot}
}

// SetFoot replaces the foot. The caller rearranges the panel.
func (p *Panel) SetFoot(foot Part) {
	p.foot = foot
	p.Children = []fyne.CanvasObject{p.body, p.foot}
}

// Scrolls reports whether some of the body is out of sight.
func (p *Panel) Scrolls() bool { return p.body.hidden() > 0 }

// Width implements [Part].
func (p *Panel) Width() float32 { return max(p.body.Width(), p.foot.Width()) }

// HeightAt implements [Part].
func (p *Panel) HeightAt(width float32) float32 { return p.body.HeightAt(width) + p.footRoom(width) }

func (p *Panel) footRoom(width float32) float32 {
	height := p.foot.HeightAt(width)
	if height > 0 {
		return footGap + height
	}
	return 0
}
