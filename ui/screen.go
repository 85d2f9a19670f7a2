package ui

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"diplomat/ui/loop"
	"diplomat/ui/table"
)

// placement is where on the table a panel floats.
type placement uint8

const (
	middle placement = iota
	low
)

// screen lays out the window: the bars, the table, and what floats over the
// table without blocking it.
type screen struct {
	root            *fyne.Container
	table           *table.Table
	readouts, tools fyne.CanvasObject
	notice          *fyne.Container // a strip above the table
	toast, panel    *fyne.Container
	toastText       string
	menuRoom        float32 // kept free until the menu bar is there
	panelAt         placement
	loop            loop.Loop
	fading          loop.Timer
}

func newScreen(t *table.Table, l loop.Loop) *screen {
	s := &screen{table: t, loop: l, notice: container.NewStack(), toast: container.NewStack(), panel: container.NewStack()}
	s.notice.Hidden, s.toast.Hidden, s.panel.Hidden = true, true, true
	s.root = &fyne.Container{Layout: s}
	return s
}

func (s *screen) setBars(readouts, tools fyne.CanvasObject) {
	s.readouts, s.tools = readouts, tools
	s.root.Objects = []fyne.CanvasObject{s.table, readouts, tools, s.notice, s.panel, s.toast}
	s.relayout()
}

// relayout avoids root.Refresh, which would upload every card again.
func (s *screen) relayout() {
	if size := s.root.Size(); !size.IsZero() {
		s.Layout(nil, size)
		canvas.Refresh(s.root)
	}
}

func (s *screen) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(360, 340) }

func (s *screen) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	const pad, bar = 3, touchSize + 6
	top, bottom := s.menuRoom+bar, size.Height
	readouts, tools := s.readouts.MinSize().Width, s.tools.MinSize().Width
	if size.Width > size.Height && readouts+tools+3*pad <= size.Width {
		put(s.readouts, pad, s.menuRoom+pad, readouts, touchSize)
		put(s.tools, size.Width-tools-pad, s.menuRoom+pad, tools, touchSize)
	} else {
		bottom -= bar
		put(s.readouts, (size.Width-readouts)/2, s.menuRoom+pad, readouts, touchSize)
		put(s.tools, pad, bottom+pad, size.Width-2*pad, touchSize)
	}
	if s.notice.Visible() {
		height := heightAt(s.notice, size.Width)
		put(s.notice, 0, top, size.Width, height)
		top += height
	}
	put(s.table, 0, top, size.Width, bottom-top)

	floor := top + s.table.Floor() - 8
	float := func(object fyne.CanvasObject, width float32, at placement) {
		width = min(width, size.Width-24)
		height := heightAt(object, width)
		y := floor - height
		if at == middle {
			y = (top + bottom - height) / 2
		}
		put(object, (size.Width-width)/2, y, width, height)
	}
	if s.panel.Visible() {
		float(s.panel, max(480, s.panel.MinSize().Width), s.panelAt)
		if s.panelAt == low {
			floor = s.panel.Position().Y - 8
		}
	}
	if s.toast.Visible() {
		float(s.toast, fyne.MeasureText(s.toastText, textSize, fyne.TextStyle{}).Width+40, low)
	}
}

func (s *screen) fill(holder *fyne.Container, content fyne.CanvasObject, radius float32) {
	plate := &canvas.Rectangle{FillColor: dialogGround, CornerRadius: radius, StrokeColor: lit, StrokeWidth: 1}
	holder.Objects, holder.Hidden = []fyne.CanvasObject{plate, content}, false
	holder.Layout.Layout(holder.Objects, holder.Size())
	s.relayout()
}

// say shows a sentence until the next input, or for long enough to read it.
func (s *screen) say(text string) {
	s.toastText = text
	s.fill(s.toast, centred(paragraph(text)), 10)
	s.fading.Set(s.loop, 8*time.Second, s.hush)
}

func (s *screen) hush() {
	s.fading.Stop()
	s.hide(s.toast)
}

func (s *screen) showPanel(at placement, content fyne.CanvasObject, buttons ...*button) {
	s.panelAt = at
	s.fill(s.panel, inset(12, container.NewVBox(content, buttonRow(buttons))), 12)
}

func (s *screen) closePanel() { s.hide(s.panel) }

// showNotice puts a strip above the table, where it covers no card.
func (s *screen) showNotice(text string, buttons ...*button) {
	label, row := paragraph(text), container.NewHBox()
	label.Importance = widget.WarningImportance
	for _, b := range buttons {
		row.Add(b)
	}
	s.fill(s.notice, inset(3, container.NewBorder(nil, nil, nil, container.NewCenter(row), label)), 0)
}

func (s *screen) closeNotice() { s.hide(s.notice) }

func (s *screen) hide(holder *fyne.Container) {
	if holder.Visible() {
		holder.Hide()
		s.relayout()
	}
}

func announcement(title, text string) fyne.CanvasObject {
	return container.NewVBox(centred(heading(title)), centred(paragraph(text)))
}

func centred(label *widget.Label) *widget.Label {
	label.Alignment = fyne.TextAlignCenter
	return label
}
