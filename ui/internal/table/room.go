package table

import (
	"math"

	"fyne.io/fyne/v2"
)

// The message area takes these shares of the table: of its width beside the cards, or of its height under them.
const (
	messageShareBeside = 0.25
	messageShareUnder  = 0.3
	leastMessageWidth  = 170
	mostMessageWidth   = 420
)

// divide cuts a table into the room for the cards and the message area. That lies on the side of the player's hand
// or, on an upright table, at the bottom.
func divide(size fyne.Size, options Options) (cards, messages rect) {
	cards.Size = size
	switch {
	case size.Height > size.Width:
		messages.Size = fyne.NewSize(size.Width, messageShareUnder*size.Height)
		cards.Height -= messages.Height
		messages.Y = cards.Height
	default:
		width := min(max(messageShareBeside*size.Width, leastMessageWidth), mostMessageWidth, size.Width/2)
		messages.Size = fyne.NewSize(width, size.Height)
		cards.Width -= width
		if options.LeftHanded {
			cards.X = width
		} else {
			messages.X = cards.Width
		}
	}
	return cards, messages
}

// MessageArea returns the part of the table on which no card lies, unless the waste is spread out.
func (t *Table) MessageArea() (fyne.Position, fyne.Size) {
	return t.layout.messages.Position, t.layout.messages.Size
}

// tray is where the whole waste is laid out to be looked at, the oldest card first.
type tray struct {
	rect
	first      fyne.Position
	perLine    int
	cardToCard fyne.Delta
	lineToLine fyne.Delta
}

// trayRoom is the message area and the waste's own place beside it, so the rows and the foundations stay in sight.
func (l *layout) trayRoom() rect {
	pad := leastGap * l.card.Width
	switch {
	case l.lane == rect{}: // The waste lies under the rows.
		return rect{fyne.NewPos(0, l.floor), l.size.SubtractWidthHeight(0, l.floor)}.grown(-pad / 2)
	case l.messages.Y > 0:
		return l.messages.grown(-pad / 2)
	}
	left := min(l.lane.X, l.messages.X)
	right := max(l.lane.X+l.lane.Width, l.messages.X+l.messages.Width)
	return rect{fyne.NewPos(left, 0), fyne.NewSize(right-left, l.size.Height)}.grown(-pad / 2)
}

// tray lays so many cards out under a title: in columns if the room is upright, and else in lines that run across.
func (l *layout) tray(cards int, titleHeight float32) tray {
	pad := leastGap * l.card.Width
	t := tray{rect: l.trayRoom()}
	t.first = t.AddXY(pad, titleHeight+pad)
	spare := t.SubtractWidthHeight(2*pad+l.card.Width, titleHeight+2*pad+l.card.Height)
	var step, lineStep float32
	if t.Height > t.Width {
		t.perLine, step, lineStep = fill(cards, spare.Height, spare.Width, l.strip+l.extra, l.card.Width+pad)
		t.cardToCard = fyne.NewDelta(0, step)
		t.lineToLine = fyne.NewDelta(lineStep, 0)
	} else {
		t.perLine, step, lineStep = fill(cards, spare.Width, spare.Height, l.sideStrip(), l.card.Height+pad)
		t.cardToCard = fyne.NewDelta(step, 0)
		t.lineToLine = fyne.NewDelta(0, lineStep)
	}
	return t
}

// fill puts cards in lines, given the room to spare along a line and across the lines. If they are too many for the
// wanted steps, the lines overlap, which hides less of what a card is than a smaller step along the line would.
func fill(cards int, along, across, wantedStep, wantedLineStep float32) (perLine int, step, lineStep float32) {
	perLine = 1 + max(int(along/wantedStep), 0)
	gaps := math.Ceil(float64(cards)/float64(perLine)) - 1
	return perLine, wantedStep, min(wantedLineStep, across/float32(max(gaps, 1)))
}

func (l *layout) inTray(t tray, index int) fyne.Position {
	place := float32(index % t.perLine)
	line := float32(index / t.perLine)
	return l.snap(t.first.AddXY(
		place*t.cardToCard.DX+line*t.lineToLine.DX,
		place*t.cardToCard.DY+line*t.lineToLine.DY,
	))
}
