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
	at := s.chart.plot.Position()
	size := s.chart.plot.Size()
	s.across = across
	Put(&s.cursor, at.X+plotMargin+across*(size.Width-2*plotMargin)-1, at.Y, 2, size.Height)
}

// Width implements [Part].
func (s *Scrubber) Width() float32 { return s.chart.Width() }

// HeightAt implements [Part].
func (s *Scrubber) HeightAt(width float32) float32 { return s.chart.HeightAt(width) }

// Pointers implements [Playfield].
func (s *Scrubber) Pointers() pointer.Listener { return scrubberPointers{s} }

type scrubberPointers struct{ scrubber *Scrubber }

func (s scrubberPointers) Down(_ pointer.ID, at fyne.Position) {
	s.scrubber.start = at
	s.scrubber.at = at
	s.scrubber.scrubbing = false
}

// Move waits until the pointer goes sideways, since one that goes up or down means to scroll.
func (s scrubberPointers) Move(_ pointer.ID, at fyne.Position) {
	b := s.scrubber
	b.at = at
	if b.scrubbing || max(at.X-b.start.X, b.start.X-at.X) > pointer.Slop/2 {
		b.scrubbing = true
		s.report()
	}
}

// report tells how far across the plot the pointer was last seen.
func (s scrubberPointers) report() {
	plot := s.scrubber.chart.plot
	across := (s.scrubber.at.X - plot.Position().X - plotMargin) / (plot.Size().Width - 2*plotMargin)
	s.scrubber.moved(min(max(across, 0), 1))
}

func (s scrubberPointers) Lose(pointer.ID)              { s.report() }
func (s scrubberPointers) Up(pointer.ID, fyne.Position) { s.report() }
func (scrubberPointers) RightClick(fyne.Position)       {}
