package kit

import "fyne.io/fyne/v2"

// footGap lies between a panel's body and its foot.
const footGap = 1.25 * Gap

// Panel has a body and a foot. Short of height, the body scrolls and the foot stays whole.
// Either can be replaced while a finger rests on the other.
type Panel struct {
	Base
	// Abreast lets the foot stand beside the body, wherever that makes the panel lower.
	Abreast bool

	body *scroller
	foot *Box
}

// NewPanel makes an empty panel.
func NewPanel() *Panel {
	p := &Panel{foot: Column(0)}
	p.Extend(p, p.arrange)
	p.SetBody(Column(0))
	return p
}

func (p *Panel) arrange(size fyne.Size) {
	footWidth, _ := p.plan(size.Width)
	footHeight := p.foot.HeightAt(footWidth)
	if footWidth == size.Width {
		Put(p.body, 0, 0, size.Width+p.body.gutter, size.Height-p.footRoom(size.Width))
		Put(p.foot, 0, size.Height-footHeight, size.Width, footHeight)
		return
	}
	bodyWidth := size.Width - footWidth - footGap
	bodyHeight := min(p.body.HeightAt(bodyWidth), size.Height)
	Put(p.body, 0, (size.Height-bodyHeight)/2, bodyWidth+p.body.gutter, bodyHeight)
	Put(p.foot, size.Width-footWidth, (size.Height-footHeight)/2, footWidth, footHeight)
}

// plan returns the foot's width and the panel's height, for the arrangement that is lowest.
// Beside the body, the foot may stand on one line or on two.
func (p *Panel) plan(width float32) (footWidth, height float32) {
	footWidth = width
	height = p.body.HeightAt(width) + p.footRoom(width)
	if !p.Abreast || len(p.foot.parts) == 0 {
		return footWidth, height
	}
	for _, foot := range []float32{p.foot.Width(), p.foot.widthOnTwoLines()} {
		beside := max(p.body.HeightAt(width-foot-footGap), p.foot.HeightAt(foot))
		if foot < 0.6*width && (beside < height || footWidth == width && beside == height) {
			footWidth = foot
			height = beside
		}
	}
	return footWidth, height
}

// SetBody replaces the body. The caller rearranges the panel.
func (p *Panel) SetBody(body Part) {
	p.body = newScroller(body)
	p.body.gutter = Gap
	p.Children = []fyne.CanvasObject{p.body, p.foot}
}

// SetFoot replaces the foot. The caller rearranges the panel.
func (p *Panel) SetFoot(foot *Box) {
	p.foot = foot
	p.Children = []fyne.CanvasObject{p.body, p.foot}
}

// Scrolls reports whether some of the body is out of sight.
func (p *Panel) Scrolls() bool { return p.body.hidden() > 0 }

// Width implements [Part].
func (p *Panel) Width() float32 {
	if p.Abreast && len(p.foot.parts) > 0 {
		return p.body.Width() + footGap + p.foot.Width()
	}
	return max(p.body.Width(), p.foot.Width())
}

// HeightAt implements [Part].
func (p *Panel) HeightAt(width float32) float32 {
	_, height := p.plan(width)
	return height
}

func (p *Panel) footRoom(width float32) float32 {
	height := p.foot.HeightAt(width)
	if height > 0 {
		return footGap + height
	}
	return 0
}
