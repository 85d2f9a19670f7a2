// Command audit checks the analysis against games that are played out.
// docs/analysis.md has its figures.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/weak"
)

var (
	from     = flag.Int("from", 1, "the first seed")
	count    = flag.Int("count", 100, "how many mistakes, or else deals")
	playouts = flag.Int("playouts", 200, "pairs of quick playouts for each mistake")
	coached  = flag.Int("coached", 0, "pairs of playouts by the full coach for each mistake")
	verbose  = flag.Bool("v", false, "print each mistake")
)

var ctx = context.Background()

type player struct {
	name string
	play func(solitaire.Seed) (solitaire.Record, bool)
}

var weakPlayers = []player{{"novice", weak.Novice}, {"careless", weak.Careless}}

func main() {
	flag.Parse()
	audits := map[string]func(){"mistakes": auditMistakes, "chances": auditChances, "coach": auditCoach}
	audit, known := audits[flag.Arg(0)]
	if !known || flag.NArg() > 1 || *from < 1 || *count < 1 {
		fmt.Fprintln(os.Stderr, "usage: audit [flags] mistakes|chances|coach")
		flag.PrintDefaults()
		os.Exit(2)
	}
	audit()
}

// auditCoach counts the mistakes that the analysis finds in good play.
func auditCoach() {
	for _, c := range []coach.Coach{{}, {NoTakeBacks: true}} {
		found := 0
		for i := range *count {
			game, _ := c.Play(solitaire.Seed(*from + i))
			found += analysis.Summarize(must(analysis.Analyse(ctx, game, nil)), analysis.Unfinished).Mistakes
		}
		fmt.Printf("take-backs %v: %d mistakes in %d games\n", !c.NoTakeBacks, found, *count)
	}
}

// coachWins is 1 if the coach wins from a position, and else 0.
func coachWins(p solitaire.Position) float64 {
	var c coach.Coach
	for !p.Won() {
		advice, found := c.Advise(ctx, p.View())
		if !found {
			return 0
		}
		p = must(p.Play(advice.Move))
	}
	return 1
}

func after(p solitaire.Position, line []solitaire.Move) solitaire.Position {
	for _, m := range line {
		p = must(p.Play(m))
	}
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
