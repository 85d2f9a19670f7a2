package main

import (
	"log"
	"math"
	"math/rand/v2"
	"sync"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/search"
)

const (
	lessonsPerRound = 75_000
	sampleLessons   = 10_000  // set the scale of the amounts
	mostLessons     = 600_000 // the latest are kept
)

var netSchedule = []stage{
	{rounds: 100, deals: 500, patience: 150, rate: 0.0015},
	{rounds: 200, deals: 500, patience: 250, rate: 0.0008},
	{rounds: 200, deals: 500, patience: 400, rate: 0.0004},
	{rounds: 160, deals: 500, patience: 400, rate: 0.0002},
	{rounds: 100, deals: 500, patience: 400, rate: 0.0001},
}

// trainNet learns from nothing by temporal differences, TD(λ). A pupil studies
// past games, while a running average of it plays the next.
func trainNet(schedule []stage) *search.Net {
	random, seed := rand.New(rand.NewPCG(1, 2)), firstNetSeed
	var lessons []lesson
	for player := new(search.Net); len(lessons) < sampleLessons; seed++ {
		lessons = append(lessons, play(player, seed, schedule[0].patience).lessons...)
	}
	pupil := newNet(lessons, random)
	player := new(*pupil)
	var won float32
	for _, s := range schedule {
		for round := 1; round <= s.rounds; round++ {
			var studying sync.WaitGroup
			studying.Go(func() {
				for range min(lessonsPerRound, 4*len(lessons)) {
					study(pupil, lessons[random.IntN(len(lessons))], float32(s.rate))
				}
			})
			games := parallel.Map(s.deals, func(i int) selfPlay {
				return play(player, seed+solitaire.Seed(i), s.patience)
			})
			studying.Wait()
			for _, game := range games {
				lessons, won = append(lessons, game.lessons...), won+game.outcome
			}
			lessons = lessons[max(len(lessons)-mostLessons, 0):]
			approach(player, pupil)
			seed += solitaire.Seed(s.deals)
			if round%20 == 0 {
				log.Printf("%d deals, patience %d: %.1f%% won",
					seed-firstNetSeed, s.patience, won*100/float32(20*s.deals))
				won = 0
			}
		}
	}
	return player
}

// newNet returns a net that knows nothing, with its amounts scaled to those of some boards.
func newNet(sample []lesson, random *rand.Rand) *search.Net {
	n, size := new(search.Net), float64(len(sample))
	for i := range search.NumAmounts {
		var sum, squares float64
		for _, l := range sample {
			amount := float64(l.inputs[i].Amount)
			sum, squares = sum+amount, squares+amount*amount
		}
		mean := sum / size
		n.Centre[i], n.Scale[i] = float32(mean), float32(0.7/math.Sqrt(squares/size-mean*mean+0.1))
		for j := 0; j < len(n.In[i]); j += 2 { // pairs of units cancel out until learning parts them
			weight := (random.Float32() - 0.5) / 3
			n.In[i][j], n.In[i][j+1] = weight, weight
		}
	}
	for i := range n.Out {
		for j := range n.Out[i].From {
			n.Out[i].From[j] = float32(j%2*2-1) / 8
		}
	}
	return n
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
		add(&n.In[in.Index], &blame, n.Level(in))
	}
}

func add(to, h *search.Hidden, times float32) {
	for i := 0; i < len(to); i += 4 {
		to[i] += times * h[i]
		to[i+1] += times * h[i+1]
		to[i+2] += times * h[i+2]
		to[i+3] += times * h[i+3]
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
		blend(&n.In[i], &other.In[i])
	}
	for i := range n.Out {
		out := &n.Out[i]
		blend(&out.From, &other.Out[i].From)
		out.Bias += share * (other.Out[i].Bias - out.Bias)
		out.Worth += share * (other.Out[i].Worth - out.Worth)
	}
}
