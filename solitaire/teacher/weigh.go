package teacher

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/internal/search"
	"diplomat/solitaire/steps"
)

const (
	// MostListed is how many slips a review lists.
	MostListed = 3
	// mostWeighed is how many slips get playouts. The net picks them.
	mostWeighed = 10
	shuffles    = 32
	// A slip that costs less than trifle is listed only if there is no other.
	trifle = 0.005
)

// playouter plays on through a few unknown cards. It looks hardest after the first, since a step that was passed by is
// often still there, and a player who cannot find it again would blame the turn for the whole loss.
var playouter = playout.Player{
	First: playout.Effort{Patience: 400, Shortlist: 50},
	Later: playout.Effort{Patience: 100, Shortlist: 20},
	Cards: 4,
	Sure:  sureWin,
}

// Weigh has playouts put a cost on the slips, strikes out those that they contradict, and lists the largest.
// If the context is cancelled, the review is worth nothing.
func (r Review) Weigh(ctx context.Context, record solitaire.Record) Review {
	played := turnsOf(record)
	r.Turns = slices.Clone(r.Turns)
	suspects := r.suspects()
	costs := parallel.Map(len(suspects), func(i int) float64 {
		turn := suspects[i]
		return costOf(ctx, played[turn], *r.Turns[turn].Slip, playouter, shuffles)
	})
	var confirmed []int
	for i, turn := range suspects {
		slip := *r.Turns[turn].Slip
		slip.Cost = max(costs[i], 0)
		r.Turns[turn].Slip = nil
		if slip.Cost > 0 || slip.Oversight {
			r.Turns[turn].Slip = &slip
			confirmed = append(confirmed, turn)
		}
	}
	cost := func(turn int) float64 { return r.Turns[turn].Slip.Cost }
	slices.SortStableFunc(confirmed, func(a, b int) int { return cmp.Compare(cost(b), cost(a)) })
	r.Listed = r.unlike(confirmed, 1)
	for len(r.Listed) > MostListed || len(r.Listed) > 1 && cost(r.Listed[len(r.Listed)-1]) < trifle {
		r.Listed = r.Listed[:len(r.Listed)-1]
	}
	for i, turn := range played {
		if turn.start.Len(solitaire.Stock) == 0 {
			r.Turns[i].Chance = ChanceFrom(ctx, turn.start)
		}
	}
	last := played[len(played)-1]
	if last.start.Hidden() == 0 && r.Turns[len(played)-1].Chance == 1 {
		r.WinnableAt = last.start.Moves()
	}
	r.Final = ChanceFrom(ctx, last.start.After(last.moves...))
	r.Weighed = true
	return r
}

// suspects picks the turns whose slips the net thinks cost most, with room for every kind.
func (r Review) suspects() (turns []int) {
	for i, turn := range r.Turns {
		if turn.Slip != nil {
			turns = append(turns, i)
		}
	}
	atStake := func(i int) float64 {
		turn := r.Turns[i]
		return turn.Slip.Gain * turn.Chance * (1 - turn.Chance)
	}
	slices.SortStableFunc(turns, func(a, b int) int { return cmp.Compare(atStake(b), atStake(a)) })
	turns = r.unlike(turns, 3)
	return turns[:min(len(turns), mostWeighed)]
}

// unlike leaves out each turn whose slip is like so many of those before it.
func (r Review) unlike(turns []int, most int) (kept []int) {
	for _, turn := range turns {
		alike := 0
		for _, earlier := range kept {
			if r.Turns[turn].Slip.Fault.isLike(r.Turns[earlier].Slip.Fault) {
				alike++
			}
		}
		if alike < most {
			kept = append(kept, turn)
		}
	}
	return kept
}

// BetterTurn returns the better line with the draw that ends its turn, if it needs one.
func (s Slip) BetterTurn(from solitaire.Position) []solitaire.Move {
	line := steps.MovesOf(s.Better)
	if from.EndsTurn(from.After(line...)) {
		return line
	}
	return append(line, solitaire.Draw())
}

// costOf plays on after both lines with the same shuffles, so that the luck of the cards cancels out.
func costOf(ctx context.Context, turn playedTurn, slip Slip, player playout.Player, shuffles int) (cost float64) {
	shared := slip.Move - turn.start.Moves()
	from := turn.start.After(turn.moves[:shared]...)
	pauseAfter := func(line []solitaire.Move) playout.Start {
		last := len(line) - 1
		return playout.From(search.PauseAfter(from.After(line[:last]...).View(), line[last]))
	}
	played := pauseAfter(turn.moves[shared:])
	better := pauseAfter(slip.BetterTurn(from))
	unseen := playout.Unseen(from.View())
	// The seed depends only on what the player saw, so a slip always gets the same cost.
	random := rand.New(rand.NewPCG(uint64(len(unseen)), uint64(shuffles)))
	for _, order := range playout.Shuffles(unseen, shuffles, random) {
		if ctx.Err() == nil {
			cost += chanceOf(float64(better.Play(ctx, player, order)))
			cost -= chanceOf(float64(played.Play(ctx, player, order)))
		}
	}
	return cost / float64(shuffles)
}

// ChanceFrom is the chance of a win from any table, as a review has it at the start of a turn.
func ChanceFrom(ctx context.Context, p solitaire.Position) float64 {
	if p.Len(solitaire.Stock) > 0 {
		return chanceOf(plainOdds(ctx, fork{table: p}))
	}
	line := coach.Coach{}.Turn(ctx, p.View())
	switch {
	case p.After(line...).Won():
		return 1
	case len(line) == 0:
		return 0
	}
	return chanceOf(steps.Odds(p, line))
}
