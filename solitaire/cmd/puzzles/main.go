// Command puzzles prints the list of puzzles, rated anew, and with more added wherever there are too few.
// A number's puzzle never changes, so new ones come from the seeds past the last that is used.
package main

import (
	"fmt"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/parallel"
	"diplomat/solitaire/internal/puzzling"
	"diplomat/solitaire/puzzles"
)

const (
	endgames = 320
	// perLevel puzzles with a par are wanted in the sets of each level.
	perLevel = 180
	// Of level 1, so many are wanted with at most fewCards face up.
	uncrowded = 30
	fewCards  = 24
	// Of level 5, so many are wanted whose first move looks wrong.
	looksWrong = 100
	// batch is how many deals are searched at a time. It is fixed, so that the list does not depend on the machine.
	batch = 32
)

// stock counts the puzzles that are in sets.
type stock struct {
	ofLevel                         [puzzles.Levels + 1]int
	endgames, uncrowded, looksWrong int
}

func (s *stock) add(p puzzles.Puzzle) {
	fmt.Println(p)
	switch {
	case p.Obvious:
		return
	case p.Theme == puzzles.Win:
		s.endgames++
		return
	case p.Level == 1 && p.Crowd <= fewCards:
		s.uncrowded++
	case p.Level == puzzles.Levels && puzzling.LooksWrong(p):
		s.looksWrong++
	}
	s.ofLevel[p.Level]++
}

func (s *stock) wants(p puzzles.Puzzle) bool {
	switch {
	case p.Obvious:
		return false
	case p.Level == 1:
		return s.ofLevel[1] < perLevel-uncrowded || p.Crowd <= fewCards && s.uncrowded < uncrowded
	case p.Level == puzzles.Levels && s.looksWrong < looksWrong && puzzling.LooksWrong(p):
		return true
	}
	return s.ofLevel[p.Level] < perLevel
}

func (s *stock) isFull() bool {
	return slices.Min(s.ofLevel[2:]) >= perLevel && s.uncrowded >= uncrowded && s.looksWrong >= looksWrong
}

func main() {
	var made stock
	var seed solitaire.Seed
	for _, p := range parallel.Map(puzzles.Count(), func(i int) puzzles.Puzzle {
		return puzzling.Rate(puzzles.Number(i + 1).Puzzle())
	}) {
		made.add(p)
		seed = max(seed, p.Record.Seed)
	}
	search := func(find func(solitaire.Seed) []puzzles.Puzzle) []puzzles.Puzzle {
		first := seed + 1
		seed += batch
		found := parallel.Map(batch, func(i int) []puzzles.Puzzle { return find(first + solitaire.Seed(i)) })
		return slices.Concat(found...)
	}
	for made.endgames < endgames {
		for _, p := range search(endgameIn) {
			made.add(p)
		}
	}
	for !made.isFull() {
		for _, p := range search(made.wantedIn) {
			if made.wants(p) {
				made.add(p)
			}
		}
	}
}

func endgameIn(seed solitaire.Seed) []puzzles.Puzzle {
	p, found := puzzling.Endgame(seed)
	if !found {
		return nil
	}
	return slices.DeleteFunc([]puzzles.Puzzle{puzzling.Rate(p)}, func(p puzzles.Puzzle) bool { return p.Obvious })
}

// wantedIn returns those of a deal's puzzles that are wanted, and that lie well apart in its game.
func (s *stock) wantedIn(seed solitaire.Seed) (found []puzzles.Puzzle) {
	const apart = 25 // moves
	next := 0
	for _, p := range puzzling.Candidates(seed) {
		if len(p.Record.Moves) < next {
			continue
		}
		if p = puzzling.Rate(p); s.wants(p) && puzzling.Prove(p) == nil {
			found = append(found, p)
			next = len(p.Record.Moves) + apart
		}
	}
	return found
}
