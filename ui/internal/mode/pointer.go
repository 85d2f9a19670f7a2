package mode

import (
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/steps"
)

// Pointer is a move, or only a card, that is pointed out on the table.
type Pointer struct {
	// Advice is what the table draws. It also has the move's own reason, unless the move is part of a step.
	coach.Advice
	// InStep is nil unless the move is part of a step.
	InStep *steps.Advice
	Source Source
	// Offered says that a tap on either end plays the move.
	Offered bool
}

// Source is whose line a move belongs to.
type Source uint8

// The sources.
const (
	CoachsLine Source = iota
	LessonsLine
	PlayedLine
	WinningLine
)

// StepPointer points at a move of a step.
func StepPointer(source Source, advice steps.Advice) Pointer {
	return Pointer{Advice: coach.Advice{Move: advice.Move, Aim: advice.Aim}, InStep: &advice, Source: source}
}

// Lead hands the next move of a show to then, at once or later. At the end of its line it does not.
type Lead func(then func(Pointer))

// longestExplained bounds the work on a turn of thousands of moves.
const longestExplained = 40

// moveByMove leads through a line that starts from p, with each move's own reason, and then calls end.
func moveByMove(source Source, p solitaire.Position, line []solitaire.Move, end func()) Lead {
	var turn []coach.Advice // up to the next unknown card
	return func(then func(Pointer)) {
		if len(turn) == 0 {
			turn = coach.Explain(p.View(), line[:min(len(line), longestExplained)])
		}
		if len(turn) == 0 {
			end()
			return
		}
		advice := turn[0]
		turn = turn[1:]
		line = line[1:]
		p, _ = p.Play(advice.Move)
		then(Pointer{Advice: advice, Source: source})
	}
}

// stepByStep leads through the moves of steps, and then calls end.
func stepByStep(moves []steps.Advice, end func()) Lead {
	return func(then func(Pointer)) {
		if len(moves) == 0 {
			end()
			return
		}
		next := moves[0]
		moves = moves[1:]
		then(StepPointer(CoachsLine, next))
	}
}
