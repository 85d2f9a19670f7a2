package table

import (
	"time"

	"diplomat/solitaire"
)

// Advice is a move that is pointed out. Its count is 0 if there is none.
type Advice struct {
	Move solitaire.Move
	// Offered says that a tap on either end plays the move.
	Offered bool
	// Played is the move that was made instead, if one is to be shown beside it.
	Played solitaire.Move
}

// hint is the advice on the table.
type hint struct {
	Advice
	since time.Time
}

// habitTime is how long after a tap has played a hint a second tap, on its destination, is put down to habit.
const habitTime = 1500 * time.Millisecond

// offer is the hint that showed when the last press began.
type offer struct {
	hint       hint
	expected   solitaire.Pile // of a tap that comes from habit, and is ignored
	expectedBy time.Time
}

// takeOffer reports whether a tap was meant for the hint.
func (t *Table) takeOffer(tapped selection) bool {
	last := t.offer
	m := last.hint.Move
	t.offer = offer{}
	switch {
	case tapped.pile == last.expected && t.loop.Now().Before(last.expectedBy) && last.hint.Move.Count == 0:
		return true
	case !last.hint.Offered || m == solitaire.Draw():
		return false
	case tapped.pile == m.From && tapped.count <= m.Count:
		t.offer = offer{expected: m.To, expectedBy: t.loop.Now().Add(habitTime)}
	case tapped.pile != m.To || tapped.count > 1:
		return false
	}
	t.try(m)
	return true
}
