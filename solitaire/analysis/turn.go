// Package analysis tells a game's mistakes from its luck, using only what the
// player had seen.
//
// It cuts the game into turns. A turn is the moves from one unknown card to the
// next, and a line is one way to play a turn. The played line is compared with
// the coach's, and the chance of a win that it gives away is the turn's cost.
// A point is one percentage point of that chance.
//
// docs/analysis.md gives the method and its figures.
package analysis

import "diplomat/solitaire"

// Version changes when stored analyses should be made anew.
const Version = 2

// These limits are differences in the chance of a win. A turn that costs more
// than passingCost and less than mistakeCost is called a slip.
const (
	mistakeCost = 0.10
	passingCost = 0.04
	swingLuck   = 0.15
)

// Turn is the assessment of the moves between two unknown cards.
type Turn struct {
	// Move and End are the numbers of moves played before and after the turn.
	Move int `json:"move"`
	End  int `json:"end"`
	// Chance is the coach's chance of a win from the turn's start, from 0 to 1.
	Chance float64 `json:"chance"`
	// Cost is how much of that chance the player's moves gave away.
	Cost float64 `json:"cost"`
	// Luck is what the new card added to the chance, from -1 to 1.
	Luck float64 `json:"luck"`
	// Better is a whole turn to play instead. It is set only if the turn does not pass.
	Better []solitaire.Move `json:"better,omitempty"`
	// Fault says how the turn differs from Better, and is set whenever Better is.
	Fault Fault `json:"fault,omitzero"`
	// Hasty says that the turn drew where the coach would first have played from the waste or turned a card.
	Hasty bool `json:"hasty,omitempty"`
}

// IsMistake reports whether the turn cost ten points or more.
func (t Turn) IsMistake() bool { return t.Cost >= mistakeCost }

// Passes reports whether the turn cost at most four points.
func (t Turn) Passes() bool { return t.Cost <= passingCost }

// IsSwing reports whether the new card changed the chance greatly, for better or worse.
func (t Turn) IsSwing() bool { return max(t.Luck, -t.Luck) >= swingLuck }

// chanceLeft is the chance of a win after the player's moves, before the new card is known.
func (t Turn) chanceLeft() float64 { return t.Chance - t.Cost }

// EndsTurn reports whether a move is legal and shows an unknown card or wins.
func EndsTurn(p solitaire.Position, m solitaire.Move) bool {
	next, err := p.Play(m)
	return err == nil && endedTurn(p, next)
}

func endedTurn(before, after solitaire.Position) bool {
	return after.Won() || faceDownCards(after) < faceDownCards(before)
}

// faceDownCards counts the cards that the player has not seen, in the stock and in the rows.
func faceDownCards(position solitaire.Position) int {
	count := 0
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		count += position.FaceDown(pile)
	}
	return count
}
