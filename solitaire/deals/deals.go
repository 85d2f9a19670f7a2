// Package deals holds the seeds that are proved winnable: the graded catalogue and the daily deals.
package deals

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"

	"diplomat/solitaire"
)

// Grade says how seldom players who do not peek win a deal.
type Grade uint8

// The grades. Random is that of every seed outside the catalogue.
const (
	Random Grade = iota
	Easy
	Medium
	Hard
	VeryHard
)

// catalogueText has a line of rising seeds for each grade from Easy on.
//
//go:generate go run ../cmd/grade -o catalogue.txt
//go:embed catalogue.txt
var catalogueText string

var catalogue = sync.OnceValue(func() (seeds [VeryHard + 1][]solitaire.Seed) {
	for i, line := range slices.Collect(strings.Lines(catalogueText)) {
		seeds[int(Easy)+i] = parseSeeds(line)
	}
	return seeds
})

func parseSeeds(text string) (seeds []solitaire.Seed) {
	for word := range strings.FieldsSeq(text) {
		seed, _ := strconv.Atoi(word) // the tests read them all
		seeds = append(seeds, solitaire.Seed(seed))
	}
	return seeds
}

// GradeOf looks a seed up in the catalogue.
func GradeOf(seed solitaire.Seed) Grade {
	for grade, seeds := range catalogue() {
		if _, found := slices.BinarySearch(seeds, seed); found {
			return Grade(grade)
		}
	}
	return Random
}

// Pick chooses a deal of a grade. Given the seeds played so far, oldest first,
// it takes any unplayed one, and after those the one played longest ago.
func Pick(grade Grade, played []solitaire.Seed) solitaire.Seed {
	if grade == Random {
		return solitaire.RandomSeed()
	}
	lastPlayed := map[solitaire.Seed]int{}
	for i, seed := range played {
		lastPlayed[seed] = i + 1
	}
	seeds := slices.Clone(catalogue()[grade])
	rand.Shuffle(len(seeds), func(i, j int) { seeds[i], seeds[j] = seeds[j], seeds[i] })
	return slices.MinFunc(seeds, func(a, b solitaire.Seed) int { return lastPlayed[a] - lastPlayed[b] })
}
