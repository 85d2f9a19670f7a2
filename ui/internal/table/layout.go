package table

import (
	"math"

	"fyne.io/fyne/v2"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
)

// These lengths are in card widths.
const (
	cardHeight = float32(cardart.Aspect)
	margin     = float32(0.06) // around all the piles
	leastGap   = float32(0.05)
	widestGap  = float32(0.2)
	apart      = float32(0.08) // added to the gap on each side of the rows
	leastLane  = float32(1.4)
	widestLane = float32(1.9)
	laneHeight = cardHeight + 0.36 // where it lies under the rows
	tightDown  = float32(0.05)
	roomyDown  = float32(0.12)
	roomyExtra = float32(0.05) // added to the strip of a face-up card
	leastGrip  = float32(0.5)  // of a row's last card
)

// rowsHeight holds a run of twelve on three face-down cards, with numbers of the ordinary size. Longer runs hardly
// occur, and larger numbers must not shrink the cards.
var rowsHeight = 3*tightDown + 11*cardart.Style{}.Strip() + cardHeight

// keysHeight is the room above the rows for the numbers of their keys.
func keysHeight(style cardart.Style) float32 { return 0.6 * style.Strip() }

// fingerStrip is how much of a covered card a finger needs, in Fyne's units.
const fingerStrip = 44

// arrangement is one way to place the piles around the rows. The lane holds the stock and the waste.
type arrangement uint8

const (
	portrait  arrangement = iota // foundations above, the lane below
	landscape                    // foundations above, the lane beside
	wide                         // foundations on one side, the lane on the other
)

// needs returns the least width and height of the piles, in card widths. The strip for messages comes on top.
func (a arrangement) needs(style cardart.Style) (across, down float32) {
	const eightPiles = 8*(1+leastGap) - leastGap
	const beside = leastGap + apart
	rows := keysHeight(style) + rowsHeight
	switch a {
	case portrait:
		return 2*margin + eightPiles, 3*margin + cardHeight + rows + laneHeight
	case landscape:
		return 2*margin + eightPiles + beside + leastLane, 2*margin + cardHeight + rows
	}
	return 2*margin + 2 + leastGap + beside + eightPiles + beside + leastLane, margin + rows
}

// widestCard returns the largest cards that fit a room, with a strip for messages above the rows.
func (a arrangement) widestCard(room fyne.Size, strip float32, style cardart.Style) float32 {
	across, down := a.needs(style)
	width := min(room.Width/across, (room.Height-strip)/down)
	if a == wide {
		const fourFoundations = 2*margin + 4*cardHeight + 3*leastGap
		return min(width, room.Height/fourFoundations)
	}
	return width
}

// layout says where everything lies. It is a pure function of the table's
// size and options; hit tests and animations both read it.
type layout struct {
	size       fyne.Size
	scale      float32 // pixels to a unit
	card       fyne.Size
	gap, strip float32
	extra      float32 // added to the strip where there is room
	lettering  float32 // the size of text on the felt
	keys       float32 // the height of the room for the rows' keys
	slots      [solitaire.NumPiles]fyne.Position
	rows       rect // Only the last card of the very longest row hangs below it.
	lane       rect
	buried     grid // the older cards of the waste
	sign       rect // for the run limit
	cards      rect // the room for all piles
	messages   rect
}

func newLayout(whole fyne.Size, scale float32, options Options, room Room) layout {
	l := layout{size: whole, scale: scale}
	l.cards, l.messages = room.divide(whole, options.LeftHanded)
	strip := room.stripHeight(whole)
	best := landscape
	other := wide
	if whole.Height > whole.Width {
		other = portrait
	}
	widest := func(a arrangement) float32 { return a.widestCard(l.cards.Size, strip, options.Style) }
	if widest(other) > widest(best) {
		best = other
	}
	l.measure(widest(best), best, options.Style)

	// The strip may have half of the height that the cards have no use for.
	_, down := best.needs(options.Style)
	strip += min((l.cards.Height-strip-down*l.card.Width)/2, strip/2)
	if room != Tall {
		l.messages = rect{l.cards.Position, fyne.NewSize(l.cards.Width, strip)}
	}
	l.placeRows(best, strip, options)
	if room != Tall && best == wide {
		l.messages.X = l.rows.X
		l.messages.Width = l.rows.Width
	}
	return l
}

// measure settles all that follows from the size of a card.
func (l *layout) measure(width float32, a arrangement, style cardart.Style) {
	pixels := max(math.Floor(float64(width*l.scale)), 8) // Whole pixels keep the faces sharp.
	w := float32(pixels) / l.scale
	l.card = fyne.NewSize(w, float32(math.Round(pixels*cardart.Aspect))/l.scale)
	l.strip = style.Strip() * w
	l.keys = keysHeight(style) * w
	l.extra = roomyExtra * w
	if a == portrait { // An upright table may have height to spare, which makes cards easier to hit.
		l.extra = max(l.extra, min(fingerStrip, 0.7*w)-l.strip)
	}
	l.lettering = float32(int(max(0.5*l.strip, 9)))
}

// placeRows centres the piles. The lane has first call on spare width, and then the gaps.
func (l *layout) placeRows(a arrangement, strip float32, options Options) {
	w := l.card.Width
	across, _ := a.needs(options.Style)
	spare := max(l.cards.Width-across*w, 0)
	gaps := [...]float32{portrait: 7, landscape: 8, wide: 10}[a]
	var laneGrowth float32
	if a != portrait {
		laneGrowth = min(spare/3, (widestLane-leastLane)*w)
	}
	gapGrowth := min((spare-laneGrowth)/(gaps+2), (widestGap-leastGap)*w)
	l.gap = leastGap*w + gapGrowth
	pitch := w + l.gap
	left := l.cards.X + margin*w + (spare-laneGrowth-gaps*gapGrowth)/2
	top := l.cards.Y + strip + margin*w
	floor := l.cards.bottom() - margin*w

	foundations := newRect(left, top, 8*pitch-l.gap, l.card.Height)
	l.rows = newRect(left, foundations.bottom()+l.keys, foundations.Width, 0)
	if a == wide {
		top = l.cards.Y + margin*w
		foundations = newRect(left, top, 2*pitch-l.gap, floor-top)
		l.rows.Position = fyne.NewPos(left+2*pitch+apart*w, l.cards.Y+strip+l.keys)
	}
	l.lane = newRect(l.rows.X+8*pitch+apart*w, top, leastLane*w+laneGrowth, floor-top)
	if a == portrait {
		l.lane = newRect(left, floor-laneHeight*w, l.rows.Width, laneHeight*w)
		floor = l.lane.Y - margin*w
	}
	l.rows.Height = floor - l.rows.Y

	if options.LeftHanded {
		foundations = foundations.mirroredIn(l.cards)
		l.rows = l.rows.mirroredIn(l.cards)
		l.lane = l.lane.mirroredIn(l.cards)
	}
	l.placeSlots(a, foundations)
	if a == portrait {
		l.fillLaneAcross(options.LeftHanded)
	} else {
		l.fillLaneDown()
	}
}

func (l *layout) placeSlots(a arrangement, foundations rect) {
	pitch := l.card.Width + l.gap
	linePitch := min(l.card.Height+l.gap, (foundations.Height-l.card.Height)/3)
	for i := range solitaire.NumRows {
		l.slots[solitaire.Row(i)] = l.rows.AddXY(float32(i)*pitch, 0)
		l.slots[solitaire.Foundation(i)] = foundations.AddXY(float32(i)*pitch, 0)
		if a == wide {
			l.slots[solitaire.Foundation(i)] = foundations.AddXY(float32(i%2)*pitch, float32(i/2)*linePitch)
		}
	}
}

// fillLaneDown stacks the stock, the waste's playable card, its older cards and the sign.
func (l *layout) fillLaneDown() {
	w := l.card.Width
	pad := margin * w
	step := l.card.Height + l.countRoom()
	l.slots[solitaire.Stock] = l.lane.AddXY((l.lane.Width-w)/2, pad)
	l.slots[solitaire.Waste] = l.slots[solitaire.Stock].AddXY(0, step)
	signHeight := 2.9 * l.lettering
	l.sign = newRect(l.lane.X+pad, l.lane.bottom()-signHeight, l.lane.Width-2*pad, signHeight)
	top := l.slots[solitaire.Waste].Y + step
	l.buried = fitGrid(newRect(l.lane.X+pad/2, top, l.lane.Width-pad, l.sign.Y-top), alwaysShown, widestChip*w)
}

// fillLaneAcross lines them up from the side of the player's hand.
func (l *layout) fillLaneAcross(leftHanded bool) {
	w := l.card.Width
	pad := 2 * margin * w
	inner := l.lane.grown(-pad)
	stock := rect{inner.Position, l.card}
	waste := rect{inner.AddXY(w+pad, 0), l.card}
	l.sign = newRect(inner.X+inner.Width-1.2*w, inner.Y, 1.2*w, inner.Height)
	left := waste.X + w + pad
	buried := newRect(left, inner.Y, l.sign.X-left, inner.Height)
	if !leftHanded {
		for _, r := range []*rect{&stock, &waste, &buried, &l.sign} {
			*r = r.mirroredIn(l.lane)
		}
	}
	l.slots[solitaire.Stock] = stock.Position
	l.slots[solitaire.Waste] = waste.Position
	l.buried = fitGrid(buried, alwaysShown, widestChip*w)
	l.buried.backwards = !leftHanded
}

// countRoom is the room below a pile for its count.
func (l *layout) countRoom() float32 { return 1.2 * l.lettering }
