package screen

import (
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/table"
)

// View puts a mode into words. The board asks it anew at each change, so it keeps no state of the mode's.
type View interface {
	Mode() mode.Mode
	// Readouts are the figures on the bar.
	Readouts() []Readout
	// Tools are the commands on the toolbar.
	Tools() []mode.Command
	// Room is how much of the table its messages need.
	Room() table.Room
	// Message is what stands in the place for messages.
	Message() Message
}

// Readout is a caption over a value.
type Readout struct {
	Caption, Value string
	// Widest is a value for which the readout keeps room, so that the bar stands still.
	Widest string
	Urgent bool
	// Tap may be nil.
	Tap func()
}

// WidestSeed is the [Readout.Widest] of a seed.
const WidestSeed = "999 999 999"
