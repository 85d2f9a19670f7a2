package kit

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
)

// SheetKey tells a sheet from all others, in every language.
type SheetKey string

// Sheet is a modal dialog. It follows the window's size and scrolls when it must.
type Sheet struct {
	// Key is how a sheet that is opened anew keeps its focus and, on the same Page, its place.
	Key   SheetKey
	Page  int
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
	hasField     bool
	share        float32 // of its natural size, that its text has
}

func newShownSheet(sheet Sheet) *shownSheet {
	ground := grounds()
	s := &shownSheet{
		Sheet:    sheet,
		share:    1,
		head:     Column(Gap, Heading(strings.TrimSuffix(sheet.Title, "…"))),
		foot:     Row(sheet.Buttons...),
		shade:    canvas.Rectangle{FillColor: shade},
		plate:    canvas.Rectangle{FillColor: ground.sheet, CornerRadius: 14, StrokeColor: ground.lit, StrokeWidth: 1},
		scroller: newScroller(sheet.Body),
		hasField: len(Find[*Field](sheet.Body)) > 0,
	}
	if sheet.Tabs != nil {
		s.head.Add(sheet.Tabs)
	}
	s.Extend(s, s.arrange, &s.shade, &s.plate, s.head, s.scroller, s.foot)
	return s
}

// leastSheetShare keeps the largest text well above the ordinary size.
const leastSheetShare = 0.78

// fit takes back a little of what the player's text size has added, if that spares them scrolling.
func (s *shownSheet) fit(width, height float32) {
	least := max(leastSheetShare, 1/Scaled(1))
	if least >= 1 || s.Tabs != nil || s.hasField {
		return
	}
	fitsAt := func(share float32) bool {
		shrinkAll(s, share)
		return s.head.HeightAt(width)+s.Body.HeightAt(width)+s.foot.HeightAt(width) <= height
	}
	share := float32(1)
	if !fitsAt(share) && fitsAt(least) {
		for !fitsAt(share) {
			share = max(share-shrinkStep, least)
		}
	}
	shrinkAll(s, share)
	if share != s.share {
		s.share = share
		s.head.Rearrange()
		s.scroller.Rearrange()
		s.foot.Rearrange()
	}
}

func (s *shownSheet) arrange(size fyne.Size) {
	const margin = 8
	width := Scaled(500)
	pad := min(24, size.Width/32, size.Height/32)
	if s.Wide {
		width = Scaled(880)
	}
	inner := min(width, size.Width-2*margin) - 2*pad
	s.fit(inner, size.Height-2*margin-3.5*pad)
	head := s.head.HeightAt(inner)
	foot := s.foot.HeightAt(inner)
	frame := head + foot + 3.5*pad
	body := size.Height - 2*margin - frame
	if s.Tabs == nil {
		body = min(body, s.Body.HeightAt(inner))
	}
	x := (size.Width - inner) / 2
	y := max(margin, (size.Height-body-frame)/3)
	// The sheet lies at the top, so that it stands still when the keyboard comes and goes.
	if s.hasField && fyne.CurrentDevice().IsMobile() {
		y = margin
	}
	s.shade.Resize(size)
	Put(&s.plate, x-pad, y, inner+2*pad, body+frame)
	Put(s.head, x, y+pad, inner, head)
	s.scroller.gutter = pad
	Put(s.scroller, x, y+1.6*pad+head, inner+pad, body)
	Put(s.foot, x, y+2.5*pad+head+body, inner, foot)
}
