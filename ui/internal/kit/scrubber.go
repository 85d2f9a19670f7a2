package kit

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"diplomat/ui/internal/pointer"
)

// Scrubber is a chart with a cursor that follows a pointer.
type Scrubber struct {
	Base
	chart     *Chart
	cursor    canvas.Rectangle
	across    float32
	start, at fyne.Position // of the pointer
	scrubbing bool
	moved     func(across float32)
}

// NewScrubber tells moved how far across a pointer is, from 0 to 1.
func NewScrubber(chart *Chart, moved func(across float32)) *Scrubber {
	s := &Scrubber{chart: chart, moved: moved, cursor: canvas.Rectangle{FillColor: BrightInk}}
	s.Extend(s, func(size fyne.Size) {
		chart.Resize(size)
		s.SetCursor(s.across)
	}, chart, &s.cursor)
	return s
}

// SetCursor puts the cursor a share of the way across.
func (s *Scrubber) SetCursor(across float32) {
	at, size := s.chart.plot.Position(), s.chart.plot.Size()
	s.across = across
	Put(&s.cursor, at.X+plotMargin+across*(size.Width-2*plotMargin)-1, at.Y, 2, size.Height)
}

// Width implements [Part].
func (s *Scrubber) Width() float32 { return s.chart.Width() }

// HeightAt implements [Part].
func (s *Scrubber) HeightAt(width float32) float32 { return s.chart.HeightAt(width) }

// Pointers implements [Playfield].
func (s *Scrubber) Pointers() pointer.Listener { return scrubbing{s} }

type scrubbing struct{ scrubber *Scrubber }

func (s scrubbing) Down(_ pointer.ID, at fyne.Position) {
	s.scrubber.start, s.scrubber.at, s.scrubber.scrubbing = at, at, false
}

// Move waits until the pointer goes sideways, since one that goes up or down means to scroll.
func (s scrubbing) Move(id pointer.ID, at fyne.Position) {
	b := s.scrubber
	if b.at = at; b.scrubbing || max(at.X-b.start.X, b.start.X-at.X) > pointer.Slop/2 {
		b.scrubbing = true
		s.Lose(id)
	}
}

func (s scrubbing) Lose(pointer.ID) {
	plot := s.scrubber.chart.plot
	s.scrubber.moved(min(max((s.scrubber.at.X-plot.Position().X-plotMargin)/(plot.Size().Width-2*plotMargin), 0), 1))
}

func (s scrubbing) Up(id pointer.ID, _ fyne.Position) { s.Lose(id) }
func (scrubbing) RightClick(fyne.Position)            {}
