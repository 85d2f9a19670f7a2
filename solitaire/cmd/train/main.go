// Command train makes the judge's weights, or the net, by self-play. It is
// deterministic: the same code writes the same file, on any number of cores.
// The net learns from the built-in judge's plans, so a new judge needs a new net.
package main

import (
	"flag"
	"log"
	"os"

	"diplomat/solitaire"
)

// Training keeps far from the deals on which the coach is measured.
const (
	firstJudgeSeed = solitaire.Seed(600_000_000)
	firstNetSeed   = solitaire.Seed(700_000_000)
)

// stage is a stretch of training.
type stage struct {
	rounds   int
	deals    int     // in each round
	patience int     // of the search for each plan
	rate     float64 // of learning
}

func main() {
	output := flag.String("o", "", "write to this `file`")
	flag.Parse()
	train, known := map[string]func() []byte{
		"judge": func() []byte { return []byte(trainJudge(judgeSchedule).String()) },
		"net":   func() []byte { return trainNet(netSchedule).Bytes() },
	}[flag.Arg(0)]
	if !known || *output == "" {
		log.Fatal("usage: train -o FILE judge|net")
	}
	if err := os.WriteFile(*output, train(), 0o644); err != nil {
		log.Fatal(err)
	}
}
