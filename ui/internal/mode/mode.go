// Package mode holds what the modes in its folders share. The player is always in one mode: a game, a review,
// an exercise or a lesson. No mode knows another, or the window. All methods belong on the UI thread.
package mode

import (
	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

// Mode is what the window, the commands and the keys know of whatever the player is doing.
// A mode embeds a [Base], which has most of these methods.
type Mode interface {
	// Position returns the table as it stands.
	Position() solitaire.Position
	// Play takes a legal move that the player made on the table. The mode may hold it back.
	Play(solitaire.Move)
	// IsJudging reports whether a move is held back for a moment. Input should wait, since it is meant for the
	// position after that move.
	IsJudging() bool
	// IsLesson reports whether the player is being taught the rules, and so needs more explained.
	IsLesson() bool
	// Touch says that the player has turned to the table, which ends a hint or a show.
	Touch()
	// Action says what a command does now.
	Action(Command) Action
	// Game returns the game that is shown, to be read but not changed. It is nil if the cards come from none.
	Game() *play.Game
	// Pointer returns the move that is being pointed out, if any.
	Pointer() *Pointer
	// Show returns the show that is going on, if any.
	Show() *Show
	// Listen adds a listener to the mode's events.
	Listen(func(Event))
	// Close ends all work that the mode has started.
	Close()
}

// Action is a mode's answer to a command. Its zero value says that the mode has no such command.
type Action struct {
	Do func()
	// Enabled is false while the mode has the command but cannot do it. The command's key then does nothing.
	Enabled bool
}

// Always is an action that is enabled.
func Always(do func()) Action { return Action{Do: do, Enabled: true} }

// When is an action that is enabled if a condition holds.
func When(condition bool, do func()) Action { return Action{Do: do, Enabled: condition} }
