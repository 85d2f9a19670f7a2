package analysis

// Outcome is how a game ended.
type Outcome uint8

// These are the outcomes.
const (
	Unfinished Outcome = iota
	Won
	Lost
)

// Story is the main reason why a game went as it did.
type Story uint8

// These are the stories. The last three are told only of a game that is lost, or nearly so.
const (
	WellPlayed       Story = iota // There was no mistake, and there were few slips.
	Mistakes                      // Mistakes cost the most.
	SmallSlips                    // Many small slips cost more than the mistakes, if there were any.
	MistakesAndSlips              // Mistakes and slips both cost much.
	BadCards                      // Bad luck cost far more than the play did.
	HardDeal                      // The chance was small from the start.
	GaveUpEarly                   // The chance was still good at the end.
)

// Summary describes a whole game in a few facts.
type Summary struct {
	Outcome Outcome
	Story   Story
	// Mistakes is the number of turns that were mistakes.
	Mistakes int
}

const (
	// minHastyTurns is how many hasty turns make a habit.
	minHastyTurns = 6
	// notableCost is what small costs must add up to before the summary mentions them.
	notableCost = 0.15
	// Bad luck explains a loss only if it took luckFactor times what the play cost.
	// Every loss ends in bad luck, but poor play leaves more room for it.
	luckFactor = 3
	// A game that was lost at fairChance or more was given up early. One that started below it was hard.
	fairChance = 0.5
	// An unfinished game below poorChance is summed up as if it were lost.
	poorChance = 0.2
)

// Summarize sums up the turns of a game.
func Summarize(turns []Turn, outcome Outcome) Summary {
	summary := Summary{Outcome: outcome}
	if len(turns) == 0 {
		return summary
	}
	summary.Mistakes = countTurns(turns, Turn.IsMistake)

	firstChance := turns[0].Chance
	lastChance := turns[len(turns)-1].chanceLeft()
	total := addUp(decisiveTurns(turns, outcome))

	hastyTurns := countTurns(turns, func(turn Turn) bool { return turn.Hasty })
	hastyHabit := hastyTurns >= minHastyTurns
	// When most turns are hasty, each costs too little to be measured, and much
	// of the fall shows up as bad luck. The cards must not get the blame for that.
	fell := outcome != Won && lastChance < firstChance
	fellByHaste := fell && hastyHabit && 2*hastyTurns > len(turns)

	asGoodAsLost := outcome == Lost || (outcome == Unfinished && lastChance < poorChance)
	costOfPlay := total.mistakeCosts + total.smallCosts
	switch {
	case asGoodAsLost && lastChance >= fairChance:
		summary.Story = GaveUpEarly
	case asGoodAsLost && firstChance < fairChance && costOfPlay < notableCost:
		summary.Story = HardDeal
	case asGoodAsLost && !fellByHaste && -total.luck > luckFactor*costOfPlay:
		summary.Story = BadCards
	default:
		summary.Story = storyOfPlay(total, summary.Mistakes > 0, fellByHaste)
	}
	return summary
}

func countTurns(turns []Turn, matches func(Turn) bool) int {
	count := 0
	for _, turn := range turns {
		if matches(turn) {
			count++
		}
	}
	return count
}

// decisiveTurns returns the turns that explain the outcome. In a game that is not
// won, they begin where the chance was last as high as at the deal, because
// whatever was lost before then had been won back.
func decisiveTurns(turns []Turn, outcome Outcome) []Turn {
	if outcome == Won {
		return turns
	}
	start := 0
	for i, turn := range turns {
		if turn.Chance >= turns[0].Chance {
			start = i
		}
	}
	return turns[start:]
}

// totals holds sums over some turns.
type totals struct {
	mistakeCosts float64
	// smallCosts is the cost of all other turns, including those that pass.
	smallCosts float64
	luck       float64
}

func addUp(turns []Turn) totals {
	var total totals
	for _, turn := range turns {
		total.luck += turn.Luck
		if turn.IsMistake() {
			total.mistakeCosts += turn.Cost
		} else {
			total.smallCosts += turn.Cost
		}
	}
	return total
}

// storyOfPlay chooses the story of a game that the deal and the cards do not explain.
func storyOfPlay(total totals, hasMistakes, fellByHaste bool) Story {
	slipsMatter := total.smallCosts >= notableCost
	withinFactorOfTwo := total.smallCosts >= total.mistakeCosts/2 && total.smallCosts <= 2*total.mistakeCosts
	switch {
	case hasMistakes && slipsMatter && withinFactorOfTwo:
		return MistakesAndSlips
	case slipsMatter && total.smallCosts >= total.mistakeCosts:
		return SmallSlips
	case hasMistakes:
		return Mistakes
	case fellByHaste:
		return SmallSlips
	}
	return WellPlayed
}
