package mode

import "diplomat/solitaire"

// Event is something that happened in a mode. A [Changed] follows each of the others but [News].
type Event interface{ event() }

type (
	// Moved says that moves were played.
	Moved struct{ Moves []solitaire.Move }
	// Rewound says that the cards went straight to another position of the same deal, as in an undo.
	Rewound struct{}
	// Dealt says that other cards are on the table.
	Dealt struct{}
	// Changed says that whatever is derived from the mode may be out of date.
	Changed struct{}
)

// News is an answer that changes nothing.
type News uint8

// The news.
const (
	NothingToSend News = iota
	GameTooLong
	CoachIsStuck
	CanBeWon
	CannotBeWon
	WinUnknown
	CannotContinue
	Continued
	AlreadyOnTable
	OpenedAsPractice
	WouldShowNewCard
	CardByCard // A lesson wants a run moved one card at a time.
)

func (Moved) event()   {}
func (Rewound) event() {}
func (Dealt) event()   {}
func (Changed) event() {}
func (News) event()    {}
