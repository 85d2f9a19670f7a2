package teacher

// Outcome is how a game ended.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	Won
	Lost
)

// Story is the main reason why a game went as it did.
type Story uint8

// The stories.
const (
	GoesOn       Story = iota
	FaultlessWin       // It has no slip listed.
	WinWithSlips
	LeftEarly     // It was given up with a fair chance.
	LostInEndGame // It could be won at [Review.WinnableAt].
	LostBySlip    // The first that is listed cost much.
	LostLate      // It had a fair chance until its last turns.
	HardDeal
	BadCards
	SmallSlips
	NumStories
)

const (
	fairChance = 0.5
	lastTurns  = 8
	// greatCost is what a slip must take from the chance of a win, to be called the cause of a loss.
	greatCost = 0.1
	// The cards are blamed only beside goodAccuracy. Every loss ends in bad luck, but poor play invites it.
	goodAccuracy = 85
)

// Story sums up a review that is weighed.
func (r Review) Story(outcome Outcome) Story {
	slips := r.Slips()
	accuracy, _ := r.Accuracy()
	switch {
	case outcome == Won && len(slips) == 0:
		return FaultlessWin
	case outcome == Won:
		return WinWithSlips
	case outcome == Unfinished && r.Final > 0:
		return GoesOn
	case r.Final >= fairChance:
		return LeftEarly
	case r.WinnableAt > 0:
		return LostInEndGame
	case len(slips) > 0 && slips[0].Cost >= greatCost:
		return LostBySlip
	case r.Turns[max(len(r.Turns)-lastTurns, 0)].Chance >= fairChance:
		return LostLate
	case r.Turns[0].Chance < fairChance:
		return HardDeal
	case accuracy >= goodAccuracy:
		return BadCards
	}
	return SmallSlips
}
