// Package analysis tells a game's mistakes from its luck, by only what the
// player had seen. docs/analysis.md gives the method and its figures.
package analysis

import "diplomat/solitaire"

// Version changes when stored analyses should be made anew.
const Version = 2

// These are differences in the chance of a win.
const (
	mistakeCost = 0.10
	passingCost = 0.04
	swingLuck   = 0.15
)

// Turn is the verdict on the moves between two unknown cards.
type Turn struct {
	// Move and End are the numbers of moves played before and after the turn.
	Move int `json:"move"`
	End  int `json:"end"`
	// Chance is the coach's chance of a win from the turn's start, from 0 to 1.
	Chance float64 `json:"chance"`
	// Cost is how much of that chance the player's moves gave away.
	Cost float64 `json:"cost"`
	// Luck is what the card that came added to the chance, from -1 to 1.
	Luck float64 `json:"luck"`
	// Better is set for a turn that does not pass: a whole turn to play instead.
	Better []solitaire.Move `json:"better,omitempty"`
	// Fault is set likewise.
	Fault Fault `json:"fault,omitzero"`
	// Hasty says that the turn drew where the coach would first have played from the waste or turned a card.
	Hasty bool `json:"hasty,omitempty"`
}

// IsMistake reports whether the turn cost ten points or more.
func (t Turn) IsMistake() bool { return t.Cost >= mistakeCost }

// Passes reports whether the turn was within a few points of the best.
func (t Turn) Passes() bool { return t.Cost <= passingCost }

// IsSwing reports whether the card that came changed the chance greatly, for better or worse.
func (t Turn) IsSwing() bool { return max(t.Luck, -t.Luck) >= swingLuck }

// EndsTurn reports whether a move is legal and shows an unknown card or wins.
func EndsTurn(p solitaire.Position, m solitaire.Move) bool {
	next, err := p.Play(m)
	return err == nil && endedTurn(p, next)
}

func endedTurn(before, after solitaire.Position) bool {
	return after.Won() || hidden(after) < hidden(before)
}

func hidden(p solitaire.Position) (n int) {
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		n += p.FaceDown(pile)
	}
	return n
}
