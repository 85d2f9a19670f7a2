package main

import (
	"log"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/search"
)

const (
	gamesPerRound   = 500
	lessonsPerRound = 50_000
	mostLessons     = 400_000 // the latest are kept
	shortlistLength = 40
	strayEvery      = 12  // one plan in so many is any on the shortlist
	finishEvery     = 8   // one game in so many goes on when its end is all but sure
	lambda          = 0.8 // how far a lesson trusts later events over the next estimate
)

var netSchedule = []stage{
	{rounds: 160, patience: 100, rate: 0.002},
	{rounds: 160, patience: 100, rate: 0.001},
	{rounds: 80, patience: 300, rate: 0.0005},
	{rounds: 40, patience: 300, rate: 0.0002},
}

// lesson is a board, and the chance of a win that its game suggests.
type lesson struct {
	inputs []search.Input
	chance float32
}

type selfPlay struct {
	lessons []lesson
	outcome float32
}

// trainNet learns from nothing by temporal differences, TD(λ). A pupil studies
// past games, while a running average of it plays the next.
func trainNet(schedule []stage) *search.Net {
	random, seed := rand.New(rand.NewPCG(1, 2)), firstNetSeed
	var pupil, player *search.Net // nil in the first round, which the judge plays alone
	var lessons []lesson
	var won float32
	for _, s := range schedule {
		for round := 1; round <= s.rounds; round++ {
			var studying sync.WaitGroup
			studying.Go(func() {
				for range min(lessonsPerRound, 4*len(lessons)) {
					study(pupil, lessons[random.IntN(len(lessons))], float32(s.rate))
				}
			})
			games := parallel.Map(gamesPerRound, func(i int) selfPlay { return play(player, seed+solitaire.Seed(i), s.patience) })
			studying.Wait()
			for _, game := range games {
				lessons, won = append(lessons, game.lessons...), won+game.outcome
			}
			lessons = lessons[max(len(lessons)-mostLessons, 0):]
			switch {
			case pupil == nil:
				pupil = newNet(lessons, random)
			case player == nil:
				player = new(*pupil)
			default:
				approach(player, pupil)
			}
			if seed += gamesPerRound; round%20 == 0 {
				log.Printf("%d deals, patience %d: %.1f%% won", seed-firstNetSeed, s.patience, won*100/(20*gamesPerRound))
				won = 0
			}
		}
	}
	return player
}

// newNet scales the amounts to what the first games show.
func newNet(lessons []lesson, random *rand.Rand) *search.Net {
	n := new(search.Net)
	for i := range n.In {
		w := &n.In[i]
		if w.Scale = 1; i >= search.NumAmounts {
			continue
		}
		var sum, squares int
		for _, l := range lessons {
			amount := int(l.inputs[i].Amount)
			sum, squares = sum+amount, squares+amount*amount
		}
		mean := float64(sum) / float64(len(lessons))
		w.Centre, w.Scale = float32(mean), float32(0.7/math.Sqrt(float64(squares)/float64(len(lessons))-mean*mean+0.1))
		for j := range w.To {
			w.To[j] = (random.Float32() - 0.5) / 3
		}
	}
	for i := range n.Out {
		for j := range n.Out[i].From {
			n.Out[i].From[j] = float32(j%2*2-1) / 6
		}
	}
	return n
}

func play(net *search.Net, seed solitaire.Seed, patience int) (game selfPlay) {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	mayStop := net != nil && random.IntN(finishEvery) > 0
	type estimates struct{ best, chosen float32 }
	var steps []estimates
	e := search.Explorer{Judge: search.Trained()}
	deal, board := search.Known(solitaire.Deal(seed))
	won, _ := e.PlayChoosing(deal, board, patience, func(best search.NodeID) search.NodeID {
		list := e.Shortlist(net, best, shortlistLength)
		chosen, chance := list[0], search.Chance(list[0].Odds)
		if mayStop && (chance > 0.995 || chance < 0.01) {
			game.outcome = chance
			return search.NoNode
		}
		if random.IntN(strayEvery) == 0 {
			chosen = list[random.IntN(len(list))]
		}
		steps = append(steps, estimates{chance, search.Chance(chosen.Odds)})
		game.lessons = append(game.lessons, lesson{inputs: slices.Clone(e.Inputs(nil, chosen.ID))})
		return chosen.ID
	})
	if won {
		game.outcome = 1
	}
	chance := game.outcome
	for i, step := range slices.Backward(steps) {
		if game.lessons[i].chance = chance; net != nil { // earlier boards are not blamed for straying
			chance = lambda*(chance+step.best-step.chosen) + (1-lambda)*step.best
		}
	}
	return game
}

// study takes one step of gradient descent on the cross entropy.
func study(n *search.Net, l lesson, rate float32) {
	odds, hidden := n.Odds(l.inputs)
	step, out := rate*(l.chance-search.Chance(odds)), n.Output(l.inputs)
	var blame search.Hidden
	for i, h := range hidden {
		if h > 0 {
			blame[i] = 2 * step * out.From[i]
		}
	}
	out.Bias += step
	out.Worth += step * n.Level(l.inputs[search.WorthInput])
	add(&out.From, &hidden, step/4)
	for _, in := range l.inputs {
		add(&n.In[in.Index].To, &blame, n.Level(in))
	}
}

func add(to, h *search.Hidden, times float32) {
	for i := range to {
		to[i] += times * h[i]
	}
}

// approach moves a net part of the way to another, which evens out the luck of single rounds.
func approach(n, other *search.Net) {
	const share = 0.25
	blend := func(h, other *search.Hidden) {
		add(h, h, -share)
		add(h, other, share)
	}
	for i := range n.In {
		blend(&n.In[i].To, &other.In[i].To)
	}
	for i := range n.Out {
		out := &n.Out[i]
		blend(&out.From, &other.Out[i].From)
		out.Bias += share * (other.Out[i].Bias - out.Bias)
		out.Worth += share * (other.Out[i].Worth - out.Worth)
	}
}
