// Command puzzles prints the list of puzzles. A number's puzzle must never change, and another coach would find other
// puzzles, so the shipped list is only ever added to: with -from past the last seed that it uses.
package main

import (
	"flag"
	"fmt"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/puzzling"
	"diplomat/solitaire/puzzles"
)

const (
	// perLevel puzzles are made of each level, and at most perTheme of those have one theme.
	perLevel = 200
	perTheme = 50
	// perDeal is the most that one deal gives, and apart is the least number of moves between them.
	perDeal = 3
	apart   = 25
	// batch is how many deals are searched at a time. It is fixed, so that the list does not depend on the machine.
	batch = 16
)

type shelf struct {
	level puzzles.Level
	theme puzzles.Theme
}

// stock counts the puzzles that are made.
type stock struct {
	ofLevel [puzzles.Levels + 1]int
	onShelf map[shelf]int
}

func (s *stock) wants(p puzzles.Puzzle) bool {
	return s.ofLevel[p.Level] < perLevel && s.onShelf[shelf{p.Level, p.Theme}] < perTheme
}

func main() {
	from := flag.Int("from", 850_000_001, "the first `seed`")
	flag.Parse()
	made := stock{onShelf: map[shelf]int{}}
	for first := *from; slices.Min(made.ofLevel[1:]) < perLevel; first += batch {
		found := parallel.Map(batch, func(i int) []puzzles.Puzzle { return puzzlesIn(solitaire.Seed(first+i), &made) })
		for _, p := range slices.Concat(found...) {
			if made.wants(p) {
				made.ofLevel[p.Level]++
				made.onShelf[shelf{p.Level, p.Theme}]++
				fmt.Println(p)
			}
		}
	}
}

// puzzlesIn returns a deal's proved puzzles. It tries first those of which there are fewest so far.
func puzzlesIn(seed solitaire.Seed, made *stock) (proved []puzzles.Puzzle) {
	candidates := puzzling.Candidates(seed)
	slices.SortStableFunc(candidates, func(a, b puzzles.Puzzle) int {
		return made.onShelf[shelf{a.Level, a.Theme}] - made.onShelf[shelf{b.Level, b.Theme}]
	})
	for _, p := range candidates {
		isNear := func(other puzzles.Puzzle) bool {
			distance := len(other.Record.Moves) - len(p.Record.Moves)
			return max(distance, -distance) < apart
		}
		if len(proved) < perDeal && made.wants(p) && !slices.ContainsFunc(proved, isNear) && puzzling.Prove(p) == nil {
			proved = append(proved, p)
		}
	}
	return proved
}
