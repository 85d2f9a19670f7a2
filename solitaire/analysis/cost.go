package analysis

import (
	"context"
	"math"
	"math/rand/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/playout"
)

// In this file a gap is the chance of a win after the coach's line, less the
// chance after the played line. The gap is measured in stages, each slower and
// more exact than the one before: by the net alone, by two screenings, and by a
// confirmation. A turn goes on to the next stage only while its gap is wide.

// These say how hard a playout searches for each of its turns.
var (
	lowEffort    = playout.Effort{Patience: 100, Shortlist: 20}
	mediumEffort = playout.Effort{Patience: 400, Shortlist: 50, TakeBacks: true}
	highEffort   = playout.Effort{Patience: 6000, Shortlist: 400, TakeBacks: true}
)

// screening is a cheap measurement of the gap, which shows most turns to be no mistake.
type screening struct {
	// minGap is the gap that the stage before must have found for this one to run.
	minGap   float64
	shuffles int
	player   playout.Player
}

var screenings = [...]screening{
	{minGap: 0.015, shuffles: 12, player: playout.Player{First: mediumEffort, Cards: 1}},
	{minGap: 0.07, shuffles: 24, player: playout.Player{First: mediumEffort, Later: lowEffort, Cards: 3, Sure: 4}},
}

// unconfirmedShare is the part of an unconfirmed gap that counts as a cost. The
// coach would make up the rest later in the game.
const unconfirmedShare = 0.5

// A strong player can often repair a position that a weak one cannot, so weak
// playouts overstate the cost. The confirmation therefore searches harder after
// the played line than after the coach's, and errs towards finding no mistake.
var (
	playerAfterPlayed  = playout.Player{First: highEffort, Later: highEffort, Cards: 5, Sure: 4}
	playerAfterCoached = playout.Player{First: highEffort, Later: mediumEffort, Cards: 5, Sure: 4}
)

const (
	// minGapToConfirm is the gap that the last screening must have found for the confirmation to run.
	minGapToConfirm = 0.12
	// The confirmation plays up to maxRounds rounds of shufflesPerRound shuffles.
	shufflesPerRound = 12
	maxRounds        = 4
	// maxSlipCost keeps the cost of a turn below mistakeCost when the confirmation found no mistake.
	maxSlipCost = 0.09
)

// estimateCost returns how much likelier a win is after the coach's line than
// after the played one. An unfinished line counts as a loss.
func estimateCost(ctx context.Context, unseen []solitaire.Card, coached, played line) float64 {
	gap := coached.chance() - played.chance()
	if isHasty(played, coached) {
		// The net overrates a table on which the useful moves are still to be
		// made, so a hasty turn always gets the first screening.
		gap = max(gap, screenings[0].minGap)
	}
	compare := comparison{
		unseen: unseen,
		// The seed depends only on what the player saw, so a turn always gets the same cost.
		random:       rand.New(rand.NewPCG(uint64(len(unseen)), 0)),
		afterCoached: coached.playouts(ctx),
		afterPlayed:  played.playouts(ctx),
	}
	for _, stage := range screenings {
		if gap < stage.minGap {
			return unconfirmedShare * gap
		}
		gap = mean(compare.gaps(stage.shuffles, stage.player, stage.player))
	}
	// The conversion prevents a fused multiply-add, as in chanceOf.
	screenedCost := float64(unconfirmedShare * gap)
	if gap < minGapToConfirm {
		return screenedCost
	}
	confirmedGap := compare.confirm()
	if confirmedGap >= mistakeCost {
		return confirmedGap
	}
	// A confirmation that finds no mistake often stops after few shuffles. Its
	// result is then rough, so it is averaged with that of the screening.
	return min((confirmedGap+screenedCost)/2, maxSlipCost)
}

// comparison plays on from the ends of two lines. Each measurement takes new
// shuffles, so that a gap which came from a few odd shuffles is not found again.
type comparison struct {
	unseen       []solitaire.Card
	random       *rand.Rand
	afterCoached playoutFunc
	afterPlayed  playoutFunc
}

// gaps shuffles the unseen cards a number of times, and returns the gap for each
// shuffle. Both lines get the same shuffles, so that the luck of the cards cancels out.
func (c comparison) gaps(shuffles int, forCoached, forPlayed playout.Player) []float64 {
	var gaps []float64
	for _, order := range playout.Shuffles(c.unseen, shuffles, c.random) {
		gaps = append(gaps, c.afterCoached(forCoached, order)-c.afterPlayed(forPlayed, order))
	}
	return gaps
}

// confirm measures the gap with the strongest playouts. It adds rounds of
// shuffles until the turn is unlikely to be a mistake, or clearly is one.
func (c comparison) confirm() float64 {
	var gaps []float64
	for round := 1; ; round++ {
		gaps = append(gaps, c.gaps(shufflesPerRound, playerAfterCoached, playerAfterPlayed)...)
		gap := mean(gaps)
		margin := standardError(gaps)
		unlikelyMistake := gap+margin/4 < mistakeCost
		clearMistake := round > 1 && gap-2*margin >= mistakeCost
		if unlikelyMistake || clearMistake || round == maxRounds {
			return gap
		}
	}
}

func mean(values []float64) float64 {
	count := float64(len(values))
	result := 0.0
	for _, value := range values {
		result += value / count
	}
	return result
}

// standardError returns the standard error of the values' mean.
func standardError(values []float64) float64 {
	centre := mean(values)
	squares := 0.0
	for _, value := range values {
		deviation := value - centre
		// The conversion prevents a fused multiply-add, as in chanceOf.
		squares += float64(deviation * deviation)
	}
	count := float64(len(values))
	return math.Sqrt(squares / count / (count - 1))
}
