package table

import (
	"math"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
)

// cardRect returns where the card with the given index in its pile lies.
func (l *layout) cardRect(p *solitaire.Position, pile solitaire.Pile, index int) rect {
	at := l.slots[pile]
	if p.Won() && pile.IsFoundation() {
		at = l.wonFoundations().AddXY(float32(pile.Index())*(l.card.Width+l.gap), 0)
	}
	if pile.IsRow() && index > 0 {
		faceDown := p.FaceDown(pile)
		downStep, upStep := l.rowSteps(faceDown, p.Available(pile))
		at.Y += float32(min(index, faceDown))*downStep + float32(max(index-faceDown, 0))*upStep
	}
	return rect{l.snap(at), l.card}
}

// wonFoundations is where the foundations of a won game line up, in every arrangement.
func (l *layout) wonFoundations() rect {
	top := l.cards.Y + min(0.4*l.card.Width, 0.05*l.cards.Height)
	return newRect(l.cards.centre().X-l.rows.Width/2, top, l.rows.Width, l.card.Height)
}

// rowSteps returns how much shows of each covered card of a row. Rows tighten as they grow. The very longest lets
// its last card hang below the floor, with enough of it in sight to be read and gripped.
func (l *layout) rowSteps(faceDown, faceUp int) (downStep, upStep float32) {
	w := l.card.Width
	down := float32(faceDown)
	covered := float32(faceUp - 1)
	room := l.rows.Height - down*tightDown*w
	spare := room - l.card.Height - covered*l.strip
	ease := min(1, max(spare, 0)/(w*down*(roomyDown-tightDown)+covered*l.extra))
	downStep = w * (tightDown + ease*(roomyDown-tightDown))
	return downStep, min(l.strip+ease*l.extra, (room-leastGrip*w)/max(covered, 1))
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
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if pile < solitaire.Waste && l.lane.contains(at) { // The lane lies over a row that hangs below the floor.
			continue
		}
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
