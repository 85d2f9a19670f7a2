package mode

import (
	"diplomat/solitaire"
	"diplomat/solitaire/steps"
)

// Pointer is a move, or only a card, that is pointed out on the table.
type Pointer struct {
	// Move has the count 0 if only a card is meant, which then lies at Card.
	Move solitaire.Move
	Card steps.Spot
	// Advice is nil unless it is known what the move is for.
	Advice *steps.Advice
	// Played is the move that was made instead, if the two are to be compared.
	Played solitaire.Move
	Source Source
	// Offered says that a tap on either end plays the move.
	Offered bool
}

// Source is whose line a move belongs to.
type Source uint8

// The sources.
const (
	CoachsLine Source = iota
	PlayedLine
	WinningLine
)

// StepPointer points at a move of a step.
func StepPointer(advice steps.Advice) Pointer { return Pointer{Move: advice.Move, Advice: &advice} }

// Lead hands the next move of a show to then, at once or later. At the end of its line it does not.
type Lead func(then func(Pointer))

// leadThrough leads through a line, and then calls end.
func leadThrough[T any](line []T, pointer func(T) Pointer, end func()) Lead {
	return func(then func(Pointer)) {
		if len(line) == 0 {
			end()
			return
		}
		next := line[0]
		line = line[1:]
		then(pointer(next))
	}
}
