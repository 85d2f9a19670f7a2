package main

import (
	"math/rand/v2"
	"slices"
	"sync"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/search"
)

const (
	shortlistLength = 60
	thrift          = 60
	strayEvery      = 12  // one plan in so many is any on the shortlist
	weakEvery       = 3   // one game in so many has a spell of weak play
	finishEvery     = 8   // one game in so many goes on when its end is all but sure
	lambda          = 0.7 // how far a lesson trusts later events over the next estimate
)

// lesson is a board, and the chance of a win that its game suggests.
type lesson struct {
	inputs []search.Input
	chance float32
}

type selfPlay struct {
	lessons []lesson
	outcome float32
}

var explorers = sync.Pool{New: func() any {
	return &search.Explorer{Judge: search.Trained(), Thrift: thrift, NoTakeBacks: true}
}}

// play teaches what boards are worth if played well from there on, however
// badly they were reached.
func play(net *search.Net, seed solitaire.Seed, patience int) (game selfPlay) {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	mayStop := random.IntN(finishEvery) > 0
	weakTurns, weakness := 0, random.Float32()
	if random.IntN(weakEvery) == 0 {
		weakTurns = random.IntN(90)
	}
	type estimates struct{ best, chosen float32 }
	var steps []estimates
	e := explorers.Get().(*search.Explorer)
	defer explorers.Put(e)
	deal, board := search.Known(solitaire.Deal(seed))
	won, _ := e.PlayChoosing(deal, board, patience, func(best search.NodeID) search.NodeID {
		list := e.Shortlist(net, search.FullTrust, best, shortlistLength)
		chosen, chance := list[0], search.Chance(list[0].Odds)
		switch {
		case mayStop && (chance > 0.995 || chance < 0.01):
			game.outcome = chance
			return search.NoNode
		case len(steps) < weakTurns && random.Float32() < weakness:
			chosen.ID = weakPlan(e, best, random)
			chosen.Odds = e.Odds(net, chosen.ID)
		case random.IntN(strayEvery) == 0:
			chosen = list[random.IntN(len(list))]
		}
		steps = append(steps, estimates{chance, search.Chance(chosen.Odds)})
		game.lessons = append(game.lessons, lesson{inputs: e.Inputs(make([]search.Input, 0, 256), chosen.ID)})
		return chosen.ID
	})
	if won {
		game.outcome = 1
	}
	chance := game.outcome
	for i, step := range slices.Backward(steps) {
		game.lessons[i].chance = chance
		// Earlier boards are not blamed for straying.
		chance = lambda*(chance+step.best-step.chosen) + (1-lambda)*step.best
	}
	return game
}

// weakPlan looks at only the first few boards of the search, and takes the
// judge's choice among them or, now and then, any.
func weakPlan(e *search.Explorer, best search.NodeID, random *rand.Rand) search.NodeID {
	var ends []search.NodeID
	for id := range search.NodeID(min(e.Len(), 1<<random.IntN(7))) {
		if e.EndsPlan(id) {
			ends = append(ends, id)
		}
	}
	switch {
	case ends == nil:
		return best
	case random.IntN(3) == 0:
		return ends[random.IntN(len(ends))]
	}
	return slices.MinFunc(ends, e.Compare)
}
