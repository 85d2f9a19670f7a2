package review

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
)

// Subject is a game to be reviewed. The functions that make one tell the help rule that it is being looked into.
type Subject struct {
	Game    *play.Game
	Outcome teacher.Outcome
	// GoesOn says that the player can still win the game, so the review must show no card that they have not seen.
	GoesOn bool

	own *play.Game // the one on the player's table
}

func newSubject(g, own *play.Game, ifNotWon teacher.Outcome) Subject {
	if g.Position().Won() {
		return Subject{Game: g, Outcome: teacher.Won, own: own}
	}
	return Subject{Game: g, Outcome: ifNotWon, own: own}
}

// OwnGame is the game on the player's table.
func OwnGame(shared mode.Shared, own *play.Game, deadEnd bool) Subject {
	if deadEnd {
		shared.Library.Witness(library.DeadEndReviewed, own)
		return newSubject(own, own, teacher.Lost)
	}
	subject := newSubject(own, own, teacher.Unfinished)
	subject.GoesOn = own.AtStake()
	if subject.GoesOn {
		shared.Library.Witness(library.Advised, own)
	}
	return subject
}

// PastGame is a game from the archive.
func PastGame(shared mode.Shared, own *play.Game, record solitaire.Record) Subject {
	past, _ := play.Restore(record, shared.Loop.Now) // The archive has checked its moves.
	shared.Library.WitnessOther(library.OtherReviewed, own, past)
	return newSubject(past, own, teacher.Lost)
}

// OpenedGame is a game from a file, undone moves and all.
func OpenedGame(shared mode.Shared, own *play.Game, record solitaire.Record) Subject {
	record.Moves = slices.Concat(record.Moves, record.Redo)
	record.Redo = nil
	opened := play.Practise(record, shared.Loop.Now)
	shared.Library.WitnessOther(library.OtherReviewed, own, opened)
	return newSubject(opened, own, teacher.Unfinished)
}
