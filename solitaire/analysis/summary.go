package analysis

import (
	"cmp"
	"slices"
)

// Outcome is how a game ended.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	Won
	Lost
)

// Story is what a game came down to.
type Story uint8

// The stories. The last three are told only of a game that is lost, or nearly so.
const (
	WellPlayed       Story = iota // no mistake, and few slips
	Mistakes                      // mistakes cost the most
	SmallSlips                    // many small slips cost more than the mistakes, if there were any
	MistakesAndSlips              // each cost much
	BadCards                      // luck cost far more than the play did
	HardDeal                      // the chance was small from the start
	GaveUpEarly                   // the chance was still good at the end
)

// Summary is a game in short.
type Summary struct {
	Outcome  Outcome
	Story    Story
	Mistakes int
	// HastyDraws counts the hasty turns, if they are many enough to be a habit that cost something.
	HastyDraws int
	// Key holds at most three moments, costliest first: mistakes, then slips that do not pass, and then great swings of bad luck.
	Key []Turn
}

const (
	keyMoments = 3
	habit      = 6 // turns
	// manySlips is what turns that are no mistakes must cost together to be worth a word.
	manySlips = 0.15
	// luckFactor is how many times the play's cost bad luck must take to get the
	// blame. Every loss ends in bad luck, but poor play leaves more room for it.
	luckFactor = 3
	// A game that ends above fairChance was given up early; one that starts below it was hard.
	fairChance = 0.5
	// An unfinished game below poorChance is summed up as a lost one is.
	poorChance = 0.2
)

// Summarize sums up the turns of a game.
func Summarize(turns []Turn, outcome Outcome) Summary {
	s := Summary{Outcome: outcome, Key: keyTurns(turns)}
	if len(turns) == 0 {
		return s
	}
	first, last := turns[0].Chance, turns[len(turns)-1].Chance-turns[len(turns)-1].Cost
	failed := outcome == Lost || outcome == Unfinished && last < poorChance
	hasty, decisive := 0, turns
	for i, t := range turns {
		if outcome != Won && t.Chance >= first { // what was made good again explains no fall
			decisive = turns[i:]
		}
		if t.Hasty {
			hasty++
		}
		if t.IsMistake() {
			s.Mistakes++
		}
	}
	mistakes, slips, luck := totals(decisive)
	everHasty := outcome != Won && last < first && hasty >= habit && 2*hasty > len(turns) // then much of what it cost passes for luck
	if everHasty || hasty >= habit && slips >= manySlips {
		s.HastyDraws = hasty
	}
	switch {
	case failed && last >= fairChance:
		s.Story = GaveUpEarly
	case failed && first < fairChance && mistakes+slips < manySlips:
		s.Story = HardDeal
	case failed && !everHasty && -luck > luckFactor*(mistakes+slips):
		s.Story = BadCards
	default:
		s.Story = storyOfPlay(s.Mistakes > 0, everHasty, mistakes, slips)
	}
	return s
}

func totals(turns []Turn) (mistakes, slips, luck float64) {
	for _, t := range turns {
		if luck += t.Luck; t.IsMistake() {
			mistakes += t.Cost
		} else {
			slips += t.Cost
		}
	}
	return mistakes, slips, luck
}

func storyOfPlay(erred, everHasty bool, mistakes, slips float64) Story {
	switch {
	case erred && slips >= max(manySlips, mistakes/2) && slips <= 2*mistakes:
		return MistakesAndSlips
	case slips >= max(manySlips, mistakes), everHasty && !erred:
		return SmallSlips
	case erred:
		return Mistakes
	}
	return WellPlayed
}

func keyTurns(turns []Turn) []Turn {
	key := slices.DeleteFunc(slices.Clone(turns), func(t Turn) bool { return t.Passes() && t.Luck > -swingLuck })
	weight := func(t Turn) float64 {
		if t.Passes() {
			return -t.Luck - 1 // below every cost, since nothing can be learnt from luck
		}
		return t.Cost
	}
	slices.SortStableFunc(key, func(a, b Turn) int { return cmp.Compare(weight(b), weight(a)) })
	return key[:min(len(key), keyMoments)]
}
