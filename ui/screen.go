package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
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
	kit.Base
	table                *table.Table
	backdrop             fyne.CanvasObject
	readouts, tools      kit.Part
	notice, toast, panel kit.Part // nil when there is none
	menuRoom             float32  // kept free until the menu bar is there
	panelAt              placement
	loop                 loop.Loop
	fading               loop.Timer
}

func newScreen(t *table.Table, l loop.Loop) *screen {
	s := &screen{table: t, loop: l}
	s.Extend(s, s.arrange)
	return s
}

func (s *screen) setBars(readouts, tools kit.Part) {
	s.readouts = readouts
	s.set(&s.tools, tools)
}

func (s *screen) set(place *kit.Part, part kit.Part) {
	if *place == part {
		return
	}
	*place, s.Children = part, []fyne.CanvasObject{s.backdrop, s.table}
	for _, part := range []kit.Part{s.readouts, s.tools, s.notice, s.panel, s.toast} {
		if part != nil {
			s.Children = append(s.Children, part)
		}
	}
	s.Rearrange()
}

func (s *screen) arrange(size fyne.Size) {
	const pad = 3
	readouts, tools := s.readouts.Width(), s.tools.Width()
	bar := max(s.readouts.HeightAt(readouts), s.tools.HeightAt(tools))
	top, bottom := s.menuRoom+bar+2*pad, size.Height
	if size.Width > size.Height && readouts+tools+3*pad <= size.Width {
		kit.Put(s.readouts, pad, s.menuRoom+pad, readouts, bar)
		kit.Put(s.tools, size.Width-tools-pad, s.menuRoom+pad, tools, bar)
	} else {
		bottom -= bar + 2*pad
		kit.Put(s.readouts, (size.Width-readouts)/2, s.menuRoom+pad, readouts, bar)
		kit.Put(s.tools, pad, bottom+pad, size.Width-2*pad, bar)
	}
	if s.notice != nil {
		height := s.notice.HeightAt(size.Width)
		kit.Put(s.notice, 0, top, size.Width, height)
		top += height
	}
	kit.Put(s.table, 0, top, size.Width, bottom-top)

	floor := top + s.table.Floor() - 8
	float := func(part kit.Part, width float32, at placement) {
		width = min(width, size.Width-24)
		height := part.HeightAt(width)
		y := floor - height
		if at == middle {
			y = (top + bottom - height) / 2
		}
		kit.Put(part, (size.Width-width)/2, y, width, height)
	}
	if s.panel != nil {
		if float(s.panel, max(480, s.panel.Width()), s.panelAt); s.panelAt == low {
			floor = s.panel.Position().Y - 8
		}
	}
	if s.toast != nil {
		float(s.toast, s.toast.Width(), low)
	}
}

// say shows a sentence until the next input, or for long enough to read it.
func (s *screen) say(text string) {
	s.set(&s.toast, kit.NewNote(kit.Paragraph(text).Centred()))
	s.fading.Set(s.loop, 8*time.Second, s.hush)
}

func (s *screen) hush() {
	s.fading.Stop()
	s.set(&s.toast, nil)
}

func (s *screen) showPanel(at placement, content kit.Part, buttons ...*kit.Button) {
	s.panelAt = at
	s.set(&s.panel, kit.NewPlate(kit.Column(kit.Air, content, kit.Row(buttons...)), kit.Air, 12))
}

func (s *screen) closePanel() { s.set(&s.panel, nil) }

// showNotice puts a strip above the table, where it covers no card.
func (s *screen) showNotice(text string, buttons ...*kit.Button) {
	s.set(&s.notice, kit.NewPlate(kit.Beside(kit.Paragraph(text).In(kit.Brass), kit.Row(buttons...)), kit.Gap, 0))
}

func (s *screen) closeNotice() { s.set(&s.notice, nil) }

func announcement(title, text string) kit.Part {
	return kit.Column(kit.Gap, kit.Heading(title).Centred(), kit.Paragraph(text).Centred())
}
