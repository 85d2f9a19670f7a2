package teacher

import (
	"context"
	"math"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
)

// Review is the verdicts on a game.
type Review struct {
	// Turns has them all. Unless the game is won, the last turn is unfinished and may have no moves.
	Turns []Verdict `json:"turns"`
	// Weighed says that playouts have tried the slips, and that Final and Listed are known.
	Weighed bool `json:"weighed"`
	// Final is the chance of a win where the game ends: 1 if it is won, and 0 if no way on is found.
	Final float64 `json:"final"`
	// WinnableAt is the number of moves after which every card was seen and the coach would have won, or 0.
	WinnableAt int `json:"winnable_at"`
	// Listed are the turns whose slips are worth a player's time, the largest first.
	Listed []int `json:"listed"`
}

// playedTurn is a turn before it is judged.
type playedTurn struct {
	start solitaire.Position
	moves []solitaire.Move
}

// turnsOf cuts a legal game into its turns, of which there are at most 96.
func turnsOf(record solitaire.Record) (turns []playedTurn) {
	start := solitaire.Deal(record.Seed)
	p := start
	for _, m := range record.Moves {
		p = p.After(m)
		if start.EndsTurn(p) {
			turns = append(turns, playedTurn{start, record.Moves[start.Moves():p.Moves()]})
			start = p
		}
	}
	if !p.Won() {
		turns = append(turns, playedTurn{start, record.Moves[start.Moves():]})
	}
	return turns
}

// JudgeGame judges every turn of a legal game, which is enough for its accuracy. If the context is cancelled, the
// review is worth nothing.
func JudgeGame(ctx context.Context, record solitaire.Record) Review {
	turns := turnsOf(record)
	return Review{Turns: parallel.Map(len(turns), func(i int) Verdict {
		return Judge(ctx, turns[i].start, turns[i].moves)
	})}
}

// Slips returns the listed slips.
func (r Review) Slips() (slips []Slip) {
	for _, turn := range r.Listed {
		slips = append(slips, *r.Turns[turn].Slip)
	}
	return slips
}

// ChanceAt is the chance of a win after so many moves. It holds through a turn, and changes with the card that ends it.
func (r Review) ChanceAt(move int) float64 {
	for _, turn := range r.Turns {
		if move < turn.End {
			return turn.Chance
		}
	}
	return r.Final
}

const (
	// widestGap keeps one blunder from outweighing a whole game.
	widestGap = 1
	// steepness spreads the players over the scale: the accuracy halves with each 0.2 of mean gap.
	steepness = 0.2
	// leastTurns is how many measured turns an accuracy needs, to mean anything.
	leastTurns = 10
)

// The accuracies of two programs, as means over many games.
const (
	NoviceAccuracy = 62
	HintsAccuracy  = 100
)

// Accuracy is from 0 to 100. It also reports whether the game had enough turns to tell.
func (r Review) Accuracy() (accuracy int, telling bool) {
	var sum, turns float64
	for _, turn := range r.Turns {
		if turn.Measured {
			sum += min(turn.Gap, widestGap)
			turns++
		}
	}
	return int(math.Round(100 * math.Exp2(-sum/max(turns, 1)/steepness))), turns >= leastTurns
}

// Fits reports whether a review that was read from a file can be one of a game's moves.
func (r Review) Fits(moves []solitaire.Move) bool {
	for _, turn := range r.Listed {
		if turn < 0 || turn >= len(r.Turns) || r.Turns[turn].Slip == nil {
			return false
		}
		slip := r.Turns[turn].Slip
		if slip.Move < 0 || slip.Move >= len(moves) || moves[slip.Move] != slip.Played {
			return false
		}
	}
	return len(r.Turns) > 0 && !slices.ContainsFunc(r.Turns, func(v Verdict) bool {
		return v.Slip != nil && v.Slip.Fault.Kind >= NumFaults
	})
}
