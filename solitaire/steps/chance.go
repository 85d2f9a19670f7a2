package steps

import (
	"context"
	"slices"

	"diplomat/solitaire"
)

// Chance is a step that is there to be taken, and matters.
type Chance struct {
	Step
	// Gain is what the step adds to the log-odds of a win.
	Gain float64 `json:"gain"`
	// Buried says that the goal's card could safely go up, and is about to be covered.
	Buried bool `json:"buried,omitempty"`
}

// MissedBy returns the chance that a legal move would pass by, if any: a card that could safely go up and would be
// buried, or before a draw a free gain or a step that gains much.
// The tutor and the review both go by it.
func MissedBy(ctx context.Context, v solitaire.View, m solitaire.Move) (Chance, bool) {
	p, err := v.StandIn()
	if err != nil {
		return Chance{}, false
	}
	if chance, found := buried(p, m); found || m != solitaire.Draw() {
		return chance, found
	}
	if chance, found := freeGain(p); found {
		return chance, true
	}
	l := lookAt(ctx, p, oneStep)
	defer l.close()
	return l.chance()
}

// freeGain finds a safe card that turns a card or empties a row by going up. The net sees little loss in leaving it
// for one more turn, but a player who has overlooked it will leave it for many.
func freeGain(p solitaire.Position) (Chance, bool) {
	for up := range p.SafeMoves() {
		if up.From.IsRow() && p.Len(up.From) == p.FaceDown(up.From)+up.Count {
			return Chance{Step: cut(p, []solitaire.Move{up})[0], Gain: leastGain}, true
		}
	}
	return Chance{}, false
}

// lowCard is the highest rank that no row needs much, even if a lower card has yet to go up.
const lowCard = 3

// buried finds a safe or a low card that could go straight up, and that a move covers.
func buried(p solitaire.Position, m solitaire.Move) (Chance, bool) {
	if m.To.IsFoundation() || p.Len(m.To) == 0 {
		return Chance{}, false
	}
	up := p.MoveUp(m.To, 1)
	isSafe := slices.Contains(slices.Collect(p.SafeMoves()), up)
	if !isSafe && up != lowFromWaste(p) {
		return Chance{}, false
	}
	return Chance{Step: cut(p, []solitaire.Move{up})[0], Gain: leastGain, Buried: true}, true
}

// lowFromWaste returns the move that sends the waste's card up, if it is a low one that can go, and else no move.
func lowFromWaste(p solitaire.Position) solitaire.Move {
	up := p.MoveUp(solitaire.Waste, 1)
	if !p.Allows(up) || p.FromTop(solitaire.Waste, 1).Rank() > lowCard {
		return solitaire.Move{}
	}
	return up
}
