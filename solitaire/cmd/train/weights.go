package main

import (
	_ "embed"
	"log"
	"math"
	"math/rand/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/search"
)

//go:embed start.txt
var startingWeights string

const carelessPatience = 30

var judgeSchedule = []stage{
	{rounds: 75, deals: 300, patience: 400, rate: 3.5},
	{rounds: 125, deals: 300, patience: 400, rate: 2.5},
}

// offsets holds, for each feature, how far its weight has moved from the start
// and how far its early and late values have moved apart, in nudges.
type offsets [search.NumFeatures][2]float64

func (o offsets) plus(other offsets, times float64) offsets {
	for i := range o {
		o[i][0], o[i][1] = o[i][0]+times*other[i][0], o[i][1]+times*other[i][1]
	}
	return o
}

func (o offsets) applyTo(w search.Weights) search.Weights {
	for i := range w {
		nudge := 30 + math.Abs(float64(w[i].Early))/5
		switch w[i].Name { // these count in many small steps
		case "baseRanks", "landingChance", "suitedChance", "wasteBurial", "wasteLowness",
			"freeingCards", "cloggedLanding", "cloggedDown":
			nudge /= 4
		}
		w[i].Early += int32(math.Round(nudge * (o[i][0] + o[i][1])))
		w[i].Late += int32(math.Round(nudge * (o[i][0] - o[i][1])))
	}
	return w
}

// trial is one deal played with a nudge and against it.
type trial struct {
	nudge          offsets
	advantage, won float64
}

// trainJudge runs an evolution strategy from the weights in start.txt. Each deal
// is played twice, with the weights nudged at random and with the opposite
// nudge, and the weights move towards the side that did better.
func trainJudge(schedule []stage) search.Weights {
	start, seed := search.ParseWeights(startingWeights), firstJudgeSeed
	var learned, average offsets
	for _, s := range schedule {
		var won float64
		average = offsets{} // over the last stage, which evens out the luck of single rounds
		for round := 1; round <= s.rounds; round++ {
			trials := parallel.Map(s.deals, func(i int) trial {
				return try(start, learned, seed+solitaire.Seed(i), s.patience)
			})
			for _, t := range trials {
				learned = learned.plus(t.nudge, t.advantage*s.rate/float64(s.deals))
				won += t.won
			}
			average = average.plus(learned, 1/float64(s.rounds))
			seed += solitaire.Seed(s.deals)
			if round%25 == 0 {
				log.Printf("%d deals, patience %d: %.1f%% won",
					seed-firstJudgeSeed, s.patience, won*100/float64(25*s.deals))
				won = 0
			}
		}
	}
	return average.applyTo(start)
}

func try(start search.Weights, learned offsets, seed solitaire.Seed, patience int) (t trial) {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	for i := range t.nudge {
		t.nudge[i] = [2]float64{float64(2*random.IntN(2) - 1), float64(2*random.IntN(2)-1) / 2}
	}
	deal, board := search.Known(solitaire.Deal(seed))
	var explorer search.Explorer
	explorer.Judge = search.NewJudge(start)
	if won, _ := explorer.PlayBlind(deal, board, carelessPatience); won { // so easy a deal tells nothing
		return trial{won: 1}
	}
	for _, side := range []float64{1, -1} {
		explorer.Judge = search.NewJudge(learned.plus(t.nudge, side).applyTo(start))
		won, cardsUp := explorer.PlayBlind(deal, board, patience)
		outcome := 0.5 * float64(cardsUp) / solitaire.NumCards // a near miss says something too
		if won {
			outcome, t.won = 1, t.won+0.5
		}
		t.advantage += side * outcome / 2
	}
	return t
}
