package screen

import (
	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

// Command is one thing that a player can ask for.
type Command struct {
	Label   words.Message
	Icon    fyne.Resource // nil keeps it out of a tablet's menu
	Run     func()
	Enabled func() bool // nil for always
	On      *bool       // the setting that it switches, if any
	// Key asks for it, together with Ctrl or Cmd if WithCommandKey is set.
	Key            fyne.KeyName
	WithCommandKey bool
	// Tool is its short label, if it is on the toolbar.
	Tool words.Message
}

// IsEnabled reports whether the command applies now.
func (c Command) IsEnabled() bool { return c.Enabled == nil || c.Enabled() }

// IsOn reports whether the command switches a setting that is on.
func (c Command) IsOn() bool { return c.On != nil && *c.On }

// Item is a command as a line of a sheet, which it closes.
func (f *Frame) Item(c Command) *kit.Button {
	return kit.Item(f.Get(c.Label), c.Icon, func() {
		f.Stage.Close()
		c.Run()
	}).SetEnabled(c.IsEnabled())
}
