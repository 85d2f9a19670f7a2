package table

import (
	"math"

	"fyne.io/fyne/v2"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
)

// These lengths are in card widths.
const (
	cardHeight = float32(cardart.Aspect)
	leastGap   = float32(0.07)
	widestGap  = float32(0.22)
	countStrip = float32(0.3) // under the stock and the waste
	tightDown  = float32(0.07)
	roomyDown  = float32(0.13)
	roomyExtra = float32(0.05) // added to the strip of a face-up card
)

// fingerStrip is how much of a covered card a finger needs, in Fyne's units.
const fingerStrip = 44

// ordinaryNumberStrip is the room above the rows for their keys, in card widths, at the ordinary text size.
const ordinaryNumberStrip = 0.18

func numberStrip() float32 { return kit.Scaled(ordinaryNumberStrip) }

type rect struct {
	fyne.Position
	fyne.Size
}

func (r rect) contains(p fyne.Position) bool {
	return p.X >= r.X && p.X < r.X+r.Width && p.Y >= r.Y && p.Y < r.Y+r.Height
}

func (r rect) grown(by float32) rect {
	return rect{r.SubtractXY(by, by), r.AddWidthHeight(2*by, 2*by)}
}

func (r rect) overlap(o rect) float32 {
	return max(0, min(r.X+r.Width, o.X+o.Width)-max(r.X, o.X)) * max(0, min(r.Y+r.Height, o.Y+o.Height)-max(r.Y, o.Y))
}

func (r rect) centre() fyne.Position { return r.AddXY(r.Width/2, r.Height/2) }

// arrangement is one way to place the piles around the rows.
type arrangement uint8

const (
	portrait  arrangement = iota // foundations above, stock and waste below
	landscape                    // foundations above, stock and waste beside
	wide                         // foundations on one side, stock and waste on the other
)

// needs returns the columns, and the height in card widths, that hold the longest row.
// With ordinary numbers and text, all of that row shows. Larger ones must not shrink the cards,
// so its last card may then hang below the floor, all but its index.
func (a arrangement) needs(strip float32) (columns, height float32) {
	wholeRow := ordinaryNumberStrip + 12*cardart.Style{}.Strip() + cardHeight
	indices := numberStrip() + 13*strip
	longestRow := 3*tightDown + max(wholeRow, indices) + leastGap
	switch a {
	case portrait:
		return 8, leastGap + cardHeight + longestRow + cardHeight + countStrip
	case landscape:
		return 9.1, leastGap + cardHeight + longestRow
	default:
		return 11.2, max(longestRow, numberStrip()+4*(cardHeight+leastGap))
	}
}

// layout says where everything lies. It is a pure function of the table's
// size and options; hit tests and animations both read it.
type layout struct {
	card       fyne.Size
	scale      float32 // pixels to a unit
	gap, strip float32
	lettering  float32 // the size of text on the felt
	extra      float32 // added to the strip where there is room
	slots      [solitaire.NumPiles]fyne.Position
	floor      float32 // rows end above this, but for the last card of the very longest
	sign       rect    // for the run limit
	lane       rect    // sets a waste that lies beside the rows apart from them
	fan        fan
	cards      rect // the room for all piles
	messages   rect
	size       fyne.Size
}

// fan is how the top of the waste is spread.
type fan struct {
	step     fyne.Delta
	cards    int
	backward bool // the top card lies on the slot, and the others before it
}

func newLayout(whole fyne.Size, scale float32, options Options) layout {
	cards, messages := divide(whole, options)
	size := cards.Size
	strip := options.Style.Strip()
	var best arrangement
	var w, columns float32
	for a := portrait; a <= wide; a++ {
		across, down := a.needs(strip)
		fits := min(size.Width/(across*(1+leastGap)+leastGap), size.Height/down)
		suitsTheTable := a != portrait || whole.Height > whole.Width
		if fits > w && suitsTheTable {
			best = a
			w = fits
			columns = across
		}
	}
	pixels := max(math.Floor(float64(w*scale)), 8) // Whole pixels keep the faces sharp.
	w = float32(pixels) / scale
	l := layout{
		card: fyne.NewSize(w, float32(math.Round(pixels*cardart.Aspect))/scale), scale: scale, strip: strip * w,
		gap: min((size.Width-columns*w)/(columns+1), widestGap*w), floor: size.Height - leastGap*w, size: whole,
		cards: cards, messages: messages,
	}
	// The lettering has a limit, because large text would hide small cards.
	largestLettering := max(0.2*w, 10)
	l.extra = roomyExtra * w
	if best == portrait {
		// An upright table has height to spare, which makes cards easier to hit and text easier to read.
		l.extra = max(l.extra, min(fingerStrip, 0.7*w)-l.strip)
		largestLettering = max(largestLettering, kit.Scaled(9.5))
	}
	l.lettering = float32(int(min(kit.Scaled(max(0.125*w, 11)), largestLettering)))
	l.placeSlots(best, columns, options)
	return l
}

func (l *layout) placeSlots(a arrangement, columns float32, options Options) {
	size := l.cards.Size
	leftHanded := options.LeftHanded
	w := l.card.Width
	h := l.card.Height
	pitch := l.card.Width + l.gap
	left := l.cards.X + (size.Width-columns*pitch+l.gap)/2
	// x gives the left edge of a block of columns, counted from the side away from the player's hand.
	x := func(column, blockWidth float32) float32 {
		if leftHanded {
			column = columns - column - blockWidth
		}
		return left + column*pitch
	}
	top := leastGap * w
	rows := fyne.NewPos(x(0, 8), top+h+numberStrip()*w)
	if a == wide {
		top = numberStrip() * w
		rows = fyne.NewPos(x(2.1, 8), top)
	}
	for i := range solitaire.NumRows {
		l.slots[solitaire.Row(i)] = rows.AddXY(float32(i)*pitch, 0)
		foundation := fyne.NewPos(rows.X+float32(i)*pitch, top)
		if a == wide {
			foundation = fyne.NewPos(x(0, 2)+float32(i%2)*pitch, top+float32(i/2)*(h+leastGap*w))
		}
		l.slots[solitaire.Foundation(i)] = foundation
	}

	withCount := h + countStrip*w
	if a == portrait {
		y := size.Height - withCount
		l.floor = y - leastGap*w
		signColumns := min(max(8*l.lettering/pitch, 2), 3)
		l.sign = rect{fyne.NewPos(x(0, signColumns), y), fyne.NewSize(signColumns*pitch-l.gap, withCount)}
		l.slots[solitaire.Stock] = fyne.NewPos(x(7, 1), y)
		l.slots[solitaire.Waste] = fyne.NewPos(x(5.8, 1), y)
		// The step is wider than it need be, so that a 10 and an 8 do not read as 108.
		step := 1.2 * l.sideStrip()
		l.fan = fan{fyne.NewDelta(step, 0), 1 + int((5.8-signColumns)*pitch/step), !leftHanded}
		return
	}
	stock := fyne.NewPos(x(columns-1, 1), top)
	l.slots[solitaire.Stock] = stock
	l.slots[solitaire.Waste] = stock.AddXY(0, withCount+leastGap*w)
	margin := (pitch*1.1 - w) / 2
	l.lane = rect{fyne.NewPos(stock.X-margin, top/3), fyne.NewSize(w+2*margin, size.Height-top*2/3)}
	signHeight := 8.3 * l.lettering
	// In a narrow column, the words of the sign take one more line.
	if pitch < 5*l.lettering {
		signHeight += 1.4 * l.lettering
	}
	l.sign = rect{fyne.NewPos(stock.X-l.gap/2, l.floor-signHeight), fyne.NewSize(pitch, signHeight)}
	spare := l.sign.Y - l.slots[solitaire.Waste].Y - h - l.countRoom()
	l.fan = fan{step: fyne.NewDelta(0, l.strip), cards: 1 + max(0, int(spare/l.strip))}
	if spare < 0 {
		l.sign = rect{} // The waste's count would read as the sign's number.
	}
}

// countRoom is how far a count hangs below its pile.
func (l *layout) countRoom() float32 { return 1.4 * l.lettering }

// sideStrip is how much of a card's left side must show for its rank and suit to read.
func (l *layout) sideStrip() float32 { return 1.2 * l.strip }

// cardRect returns where the card with the given index in its pile lies.
// Rows tighten as they grow.
func (l *layout) cardRect(p *solitaire.Position, pile solitaire.Pile, index int) rect {
	at := l.slots[pile]
	if pile.IsRow() && index > 0 {
		w := l.card.Width
		faceDown := p.FaceDown(pile)
		down := float32(faceDown)
		covered := float32(p.Available(pile) - 1)
		spare := l.floor - at.Y - l.card.Height - down*tightDown*w - covered*l.strip
		ease := min(1, max(spare, 0)/(w*down*(roomyDown-tightDown)+covered*l.extra))
		at.Y += float32(min(index, faceDown))*w*(tightDown+ease*(roomyDown-tightDown)) +
			float32(max(index-faceDown, 0))*(l.strip+ease*l.extra)
	}
	size := p.Len(pile)
	if pile == solitaire.Waste && size > 0 {
		fanned := min(size, l.fan.cards)
		steps := max(index-(size-fanned), 0)
		if l.fan.backward {
			steps -= fanned - 1
		}
		at = at.AddXY(float32(steps)*l.fan.step.DX, float32(steps)*l.fan.step.DY)
	}
	return rect{l.snap(at), l.card}
}

// fromTop is where a card lies, counted from 1 at the top of its pile.
func (l *layout) fromTop(p *solitaire.Position, pile solitaire.Pile, depth int) rect {
	return l.cardRect(p, pile, p.Len(pile)-depth)
}

// topRect covers the top count cards of a pile, or its slot if it is empty.
func (l *layout) topRect(p *solitaire.Position, pile solitaire.Pile, count int) rect {
	first := l.fromTop(p, pile, count)
	last := l.fromTop(p, pile, 1)
	return rect{first.Position, first.AddWidthHeight(last.X-first.X, last.Y-first.Y)}
}

// pileRect covers a whole pile.
func (l *layout) pileRect(p *solitaire.Position, pile solitaire.Pile) rect {
	return l.topRect(p, pile, p.Len(pile))
}

func (l *layout) snap(p fyne.Position) fyne.Position {
	round := func(v float32) float32 { return float32(math.Round(float64(v*l.scale))) / l.scale }
	return fyne.NewPos(round(p.X), round(p.Y))
}

// hit returns the pile at a point, with the number of cards from the one
// under the point to the top. The gaps between piles belong to the piles.
func (l *layout) hit(p *solitaire.Position, at fyne.Position) (pile solitaire.Pile, count int, found bool) {
	// The stock and the waste come first, since they lie over a row that hangs below the floor.
	for i := range solitaire.NumPiles {
		pile = solitaire.Pile(solitaire.NumPiles - 1 - i)
		if !l.pileRect(p, pile).grown(min(l.gap, leastGap*l.card.Width) / 2).contains(at) {
			continue
		}
		count = min(1, p.Len(pile))
		for count < p.Available(pile) && at.Y < l.fromTop(p, pile, count).Y {
			count++
		}
		return pile, count, true
	}
	return 0, 0, false
}
