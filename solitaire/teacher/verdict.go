// Package teacher gives the one verdict on a turn. The tutor, the review, the exercises, the accuracy and the command
// line all read it, so no two of them can disagree. It uses only what the player had seen.
//
// docs/teacher.md gives the method and its figures.
package teacher

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
	"diplomat/solitaire/steps"
)

// Version changes when stored reviews should be made anew.
const Version = 3

// These are log-odds of a win, which see a slip at 99% where points do not.
const (
	// leastSlip is the gap from which a turn may be a slip.
	leastSlip = 0.3
	// leastGain is what a better line must gain by itself.
	leastGain = 0.2
	// A game is decided above sureWin and below sureLoss.
	sureWin  = 6
	sureLoss = -4
	// movePrice makes the shorter of two lines win, where they gain much the same.
	movePrice = 0.04
)

// Verdict is the judgement of one turn, which is the moves up to the next unknown card.
type Verdict struct {
	// Move and End are the numbers of moves played before and after the turn.
	Move int `json:"move"`
	End  int `json:"end"`
	// Chance is that of a win at the turn's start, from 0 to 1.
	Chance float64 `json:"chance"`
	// Gap is how far the turn fell short of the plain one, in log-odds. It counts only if the turn is Measured.
	Gap      float64 `json:"gap"`
	Measured bool    `json:"measured"`
	// Slip is nil if the turn passes.
	Slip *Slip `json:"slip,omitempty"`
}

// Slip is what the player did, and what was better.
type Slip struct {
	// Move is the number of moves played before the two lines part, and Played is the player's move there.
	Move   int            `json:"move"`
	Played solitaire.Move `json:"played"`
	Fault  Fault          `json:"fault"`
	// Better has at most two steps, and none if it was better to draw. Goal is what they come to.
	Better []steps.Step `json:"better"`
	Goal   steps.Goal   `json:"goal"`
	// Gain is what the net thinks that they add, in log-odds. It overstates, and is never shown.
	Gain float64 `json:"gain"`
	// Oversight says that the better move can do no harm, so playouts cannot contradict it.
	Oversight bool `json:"oversight,omitempty"`
	// Cost is what the slip took from the chance of a win, in playouts. It is 0 until a review is weighed.
	Cost float64 `json:"cost"`
}

// Judge gives the verdict on a turn. The moves must be legal, and only the last may end the turn. One that is
// unfinished, or has no card to draw, always passes.
func Judge(ctx context.Context, start solitaire.Position, played []solitaire.Move) Verdict {
	v := Verdict{Move: start.Moves(), End: start.Moves() + len(played)}
	t := newTurn(start, played)
	if start.Len(solitaire.Stock) == 0 {
		return v
	}
	plain := plainOdds(ctx, t.forks[0])
	v.Chance = chanceOf(plain)
	if !start.EndsTurn(t.end) {
		return v
	}
	v.Chance = chanceOf(max(plain, t.odds))
	v.Gap = max(plain-t.odds, 0)
	// A turn that throws a sure win away is a slip. But only good luck brings such turns, so none is measured.
	v.Measured = plain > sureLoss && plain < sureWin
	if v.Gap >= leastSlip && plain > sureLoss && t.odds < sureWin {
		v.Slip = t.slip(ctx, v.Gap)
	}
	if v.Slip == nil && plain > sureLoss {
		v.Slip = t.oversight()
	}
	if v.Slip != nil {
		v.Gap = max(v.Gap, leastSlip)
	}
	return v
}

// chanceOf corrects the net's log-odds. It learnt from quicker play than the hints', which do better in a bad position.
func chanceOf(odds float64) float64 {
	// The conversion keeps the compiler from fusing the multiplication with the addition, which only some processors
	// can do, and which rounds differently.
	return float64(search.Chance(float32(0.9*odds) + 0.25))
}

// turnStart returns the number of moves before the turn that the last of a game's positions lies in.
func turnStart(positions []solitaire.Position) int {
	start := len(positions) - 1
	for start > 0 && positions[start-1].Hidden() == positions[start].Hidden() {
		start--
	}
	return start
}

// JudgeMoves is [Judge] for moves that are about to be made. The positions and the moves so far are those of the game.
// Any moves after the one that ends the turn are left out.
func JudgeMoves(ctx context.Context, positions []solitaire.Position, soFar, next []solitaire.Move) Verdict {
	start := turnStart(positions)
	turn := slices.Clone(soFar[start:])
	p := positions[len(positions)-1]
	for _, m := range next {
		if !positions[start].EndsTurn(p) {
			turn = append(turn, m)
			p = p.After(m)
		}
	}
	return Judge(ctx, positions[start], turn)
}
