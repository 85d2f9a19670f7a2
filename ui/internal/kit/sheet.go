package kit

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// Sheet is a modal dialog. It follows the window's size and scrolls when it must.
type Sheet struct {
	Title string
	// Tabs, if any, stand under the title, and make the sheet as tall as the window.
	Tabs Part
	Body Part
	// Buttons stand under the body. Each closes the sheet before it acts, unless it is [Button.StayingOpen].
	Buttons []*Button
	Wide    bool
	// Back is what Escape does beyond closing.
	Back func()
}

// shownSheet is a sheet on the stage.
type shownSheet struct {
	Base
	Sheet
	shade, plate canvas.Rectangle
	head, foot   *Box
	scroller     *scroller
	typedIn      bool
}

func newShownSheet(sheet Sheet) *shownSheet {
	s := &shownSheet{
		Sheet: sheet, head: Column(Gap, Heading(strings.TrimSuffix(sheet.Title, "…"))), foot: Row(sheet.Buttons...),
		shade: canvas.Rectangle{FillColor: shade}, plate: canvas.Rectangle{FillColor: sheetGround, CornerRadius: 14, StrokeColor: lit, StrokeWidth: 1},
		scroller: newScroller(sheet.Body), typedIn: len(Find[*Field](sheet.Body)) > 0,
	}
	if sheet.Tabs != nil {
		s.head.Add(sheet.Tabs)
	}
	s.Extend(s, s.arrange, &s.shade, &s.plate, s.head, s.scroller, s.foot)
	return s
}

func (s *shownSheet) arrange(size fyne.Size) {
	const margin = 8
	width, pad := Scaled(500), min(24, size.Width/32, size.Height/32)
	if s.Wide {
		width = Scaled(760)
	}
	inner := min(width, size.Width-2*margin) - 2*pad
	head, foot := s.head.HeightAt(inner), s.foot.HeightAt(inner)
	frame := head + foot + 3.5*pad
	body := size.Height - 2*margin - frame
	if s.Tabs == nil {
		body = min(body, s.Body.HeightAt(inner))
	}
	x, y := (size.Width-inner)/2, max(margin, (size.Height-body-frame)/3)
	if s.typedIn && fyne.CurrentDevice().IsMobile() { // so it stands still when the keyboard comes and goes
		y = margin
	}
	s.shade.Resize(size)
	Put(&s.plate, x-pad, y, inner+2*pad, body+frame)
	Put(s.head, x, y+pad, inner, head)
	s.scroller.gutter = pad
	Put(s.scroller, x, y+1.6*pad+head, inner+pad, body)
	Put(s.foot, x, y+2.5*pad+head+body, inner, foot)
}

func (s *shownSheet) primary() *Button {
	buttons := Find[*Button](s)
	if i := slices.IndexFunc(buttons, func(b *Button) bool { return b.primary }); i >= 0 {
		return buttons[i]
	}
	return nil
}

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
		content.Resize(fyne.NewSize(size.Width-s.gutter, content.HeightAt(size.Width-s.gutter)))
		s.scrollBy(0)
	}, content, &s.thumb)
	return s
}

func (s *scroller) hidden() float32 { return max(0, s.content.Size().Height-s.Size().Height-0.5) }

func (s *scroller) scrollBy(distance float32) {
	size, whole := s.Size(), s.content.Size().Height
	s.offset = min(max(s.offset+distance, 0), s.hidden())
	s.content.Move(fyne.NewPos(0, -float32(int(s.offset))))
	if s.thumb.Hidden = s.hidden() == 0; !s.thumb.Hidden {
		Put(&s.thumb, size.Width-s.gutter/2-2.5, s.offset*size.Height/whole, 5, size.Height*size.Height/whole)
	}
	repaint()
}

// drag moves the content with a pointer or, from the gutter, the thumb.
func (s *scroller) drag(fromX, by float32) {
	if fromX > s.Size().Width-s.gutter {
		by *= -s.content.Size().Height / s.Size().Height
	}
	s.scrollBy(-by)
}

// CreateRenderer implements [fyne.Widget].
func (s *scroller) CreateRenderer() fyne.WidgetRenderer { return clipping{renderer{&s.Base}} }

type clipping struct{ renderer }

// IsClip is how Fyne knows a renderer that clips its objects.
func (clipping) IsClip() {}
