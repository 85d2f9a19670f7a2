package controller

import "diplomat/solitaire"

// Event is something that happened. A [Changed] follows each of the others but [News].
type Event interface{ event() }

type (
	// Moved says that moves were played.
	Moved struct{ Moves []solitaire.Move }
	// Rewound says that moves were taken back.
	Rewound struct{}
	// Dealt says that another game is on the table.
	Dealt struct{}
	// Changed says that whatever is derived from the controller may be out of date.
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
	CannotSwitch
	AlreadyOnTable
	OpenedAsPractice
)

func (Moved) event()   {}
func (Rewound) event() {}
func (Dealt) event()   {}
func (Changed) event() {}
func (News) event()    {}
