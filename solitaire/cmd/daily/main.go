// Command daily prints a list of daily deals: the first seeds from firstSeed
// that a quick player and the coach both win without peeking.
//
// It is deterministic, but another coach gives another list. The released one,
// deals/daily.txt, must never change.
package main

import (
	"flag"
	"fmt"
	"log"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/search"
)

const (
	// firstSeed is far from the catalogue, and from the seeds that train and measure the coach.
	firstSeed = solitaire.Seed(20_000_001)
	batch     = 50
	// quickPatience discards, at little cost, the deals that the coach would think longest about.
	quickPatience = 100
)

func main() {
	days := flag.Int("days", 3684, "how many deals to find; the default lasts from 1 December 2026 to the end of 2036")
	flag.Parse()

	for first, found := firstSeed, 0; found < *days; first += batch {
		for i, fit := range parallel.Map(batch, func(i int) bool { return fits(first + solitaire.Seed(i)) }) {
			if fit && found < *days {
				fmt.Println(first + solitaire.Seed(i))
				found++
			}
		}
		log.Println(first+batch-firstSeed, "deals tried:", found)
	}
}

func fits(seed solitaire.Seed) bool {
	deal, board := search.Known(solitaire.Deal(seed))
	quick := search.Explorer{Judge: search.Trained()}
	if won, _ := quick.PlayBlind(deal, board, quickPatience); !won || deals.GradeOf(seed) != deals.Random {
		return false
	}
	game, _ := coach.Coach{}.Play(seed)
	end, err := game.Replay() // the proof
	return err == nil && end.Won()
}
