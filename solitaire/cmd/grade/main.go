// Command grade builds the catalogue of graded deals. It is deterministic.
//
// A panel of players who do not peek tries each deal. They have the coach's
// judge but not its net, and each looks a different, and much shorter, way ahead.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/search"
	"diplomat/solitaire/solver"
)

const (
	firstSeed   = solitaire.Seed(100_001)
	perGrade    = 500
	batch       = 500
	proofEffort = 3_000_000
)

var panelPatience = []int{8, 12, 16, 22, 30, 40, 55, 75, 100, 140, 200, 300}

// gradeByWins leaves gaps between the grades, so that they feel different.
var gradeByWins = [...]deals.Grade{
	12: deals.Easy, 11: deals.Easy,
	8: deals.Medium, 7: deals.Medium,
	4: deals.Hard, 3: deals.Hard,
	0: deals.VeryHard,
}

func main() {
	output := flag.String("o", "catalogue.txt", "write the catalogue to this `file`")
	flag.Parse()

	var found [deals.VeryHard + 1][]solitaire.Seed
	wanted := func(grade deals.Grade) bool { return grade != deals.Random && len(found[grade]) < perGrade }
	for first := firstSeed; slices.ContainsFunc(gradeByWins[:], wanted); first += batch {
		grades := parallel.Map(batch, func(i int) deals.Grade { return gradeOf(first+solitaire.Seed(i), wanted) })
		for i, grade := range grades {
			if wanted(grade) {
				found[grade] = append(found[grade], first+solitaire.Seed(i))
			}
		}
		log.Println(first+batch-firstSeed, "deals tried:",
			len(found[deals.Easy]), len(found[deals.Medium]), len(found[deals.Hard]), len(found[deals.VeryHard]))
	}

	var text strings.Builder
	for _, seeds := range found[deals.Easy:] {
		fmt.Fprintln(&text, strings.Trim(fmt.Sprint(seeds), "[]"))
	}
	if err := os.WriteFile(*output, []byte(text.String()), 0o644); err != nil {
		log.Fatal(err)
	}
}

// gradeOf gives up, with Random, as soon as no wanted grade can come of a deal.
func gradeOf(seed solitaire.Seed, wanted func(deals.Grade) bool) deals.Grade {
	deal, board := search.Known(solitaire.Deal(seed))
	player, wins := search.Explorer{Judge: search.Trained()}, 0
	for i, patience := range panelPatience {
		if won, _ := player.PlayBlind(deal, board, patience); won {
			wins++
		}
		if toPlay := len(panelPatience) - 1 - i; !slices.ContainsFunc(gradeByWins[wins:wins+toPlay+1], wanted) {
			return deals.Random
		}
	}
	budget := solver.Budget{Positions: proofEffort}
	verdict, _ := solver.Solve(context.Background(), solitaire.Deal(seed), budget)
	if verdict != solver.Winnable {
		return deals.Random
	}
	return gradeByWins[wins]
}
