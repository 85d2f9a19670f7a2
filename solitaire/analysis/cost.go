package analysis

import (
	"context"
	"math/rand/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/playout"
)

var (
	hasty    = playout.Effort{Patience: 100, Shortlist: 20}
	brisk    = playout.Effort{Patience: 400, Shortlist: 50, TakeBacks: true}
	thorough = playout.Effort{Patience: 6000, Shortlist: 400, TakeBacks: true}
)

// Screenings clear most turns cheaply. Each is held only if the gap so far reaches its suspicion.
var screenings = [...]struct {
	suspicion float64
	shuffles  int
	player    playout.Player
}{
	{0.015, 12, playout.Player{First: brisk, Cards: 1}},
	{0.07, 24, playout.Player{First: brisk, Later: hasty, Cards: 3, Sure: 4}},
}

// screenedShare is the part of a screening's gap that is real. The coach makes up the rest later.
const screenedShare = 0.5

// A good player often mends what a weak one cannot. So in a trial the table of
// the accused gets the stronger player, and any error is in its favour.
var (
	defence     = playout.Player{First: thorough, Later: thorough, Cards: 5, Sure: 4}
	prosecution = playout.Player{First: thorough, Later: brisk, Cards: 5, Sure: 4}
)

const (
	trialSuspicion              = 0.12
	shufflesInRound, mostRounds = 12, 4
	worstSlip                   = 0.09
)

// cost is how much likelier a win is after best than after played. An unfinished line stands for a loss.
func cost(ctx context.Context, unseen []solitaire.Card, best, played line) float64 {
	gap := best.chance() - played.chance()
	if isHasty(played, best) { // the net thinks too well of a table on which all is left to do
		gap = max(gap, screenings[0].suspicion)
	}
	c := comparison{unseen, rand.New(rand.NewPCG(uint64(len(unseen)), 0)), best.sequel(ctx), played.sequel(ctx)}
	for _, s := range screenings {
		if gap < s.suspicion {
			return screenedShare * gap
		}
		gap, _ = meanOf(c.gaps(s.shuffles, s.player, s.player))
	}
	if gap < trialSuspicion {
		return screenedShare * gap
	}
	tried := c.trial()
	if tried < mistakeCost { // a short trial says little, so the screening keeps a say
		return min((tried+float64(screenedShare*gap))/2, worstSlip)
	}
	return tried
}

// isHasty reports whether a turn drew where the best one first plays from the waste or turns a row's card.
func isHasty(played, best line) bool {
	return played.finished && played.last() == solitaire.Draw() && (best.last() != solitaire.Draw() || len(played.seen().Waste) > len(best.seen().Waste))
}

// comparison plays both ends of a turn on. It draws new shuffles each time, so
// that the accident which raised a suspicion cannot also confirm it.
type comparison struct {
	unseen       []solitaire.Card
	random       *rand.Rand
	best, played sequel
}

// gaps returns, for each of some shuffles, how much better the best line fares.
func (c comparison) gaps(shuffles int, ofBest, ofPlayed playout.Player) (gaps []float64) {
	for _, order := range playout.Shuffles(c.unseen, shuffles, c.random) {
		gaps = append(gaps, c.best(ofBest, order)-c.played(ofPlayed, order))
	}
	return gaps
}

// trial plays rounds until the gap is unlikely to be a mistake, or is clearly one.
func (c comparison) trial() float64 {
	var gaps []float64
	for round := 1; ; round++ {
		gaps = append(gaps, c.gaps(shufflesInRound, prosecution, defence)...)
		mean, doubt := meanOf(gaps)
		if round == mostRounds || mean+doubt/4 < mistakeCost || round > 1 && mean-2*doubt >= mistakeCost {
			return mean
		}
	}
}
