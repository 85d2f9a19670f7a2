package screen

import (
	"cmp"
	"slices"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// Command says how a [mode.Command] is offered.
type Command struct {
	ID    mode.Command
	Menu  words.Message // the title of the menu that lists it, if one does
	Label words.Message
	Short words.Message // its label on the toolbar, if that is another
	Icon  fyne.Resource // may be nil

	// Key asks for it, together with Ctrl or Cmd if WithCommandKey is set.
	Key            fyne.KeyName
	WithCommandKey bool

	// Ask is the window's answer to it. If that is nil, the present mode answers.
	Ask func() mode.Action
	// On is the setting that it switches, if any.
	On *bool
}

// IsOn reports whether the command switches a setting that is on.
func (c Command) IsOn() bool { return c.On != nil && *c.On }

// Commands is the one list from which the menu bar, the tablet's menu, the toolbar and the keys are made.
type Commands struct {
	All   []Command
	Modes *Modes
}

// Find returns a command's entry.
func (c *Commands) Find(id mode.Command) Command {
	return c.All[slices.IndexFunc(c.All, func(entry Command) bool { return entry.ID == id })]
}

// Action is the one answer to what a command does now.
func (c *Commands) Action(id mode.Command) mode.Action {
	if ask := c.Find(id).Ask; ask != nil {
		return ask()
	}
	return c.Modes.Present().Action(id)
}

// Run does a command, if it is enabled, and reports whether it was.
func (c *Commands) Run(id mode.Command) bool {
	action := c.Action(id)
	if action.Enabled {
		action.Do()
	}
	return action.Enabled
}

// Runner returns a function that runs a command.
func (c *Commands) Runner(id mode.Command) func() { return func() { c.Run(id) } }

// TypedKey gives a key to the first of its commands that the present mode has, and reports whether there was one.
func (c *Commands) TypedKey(key fyne.KeyName) bool {
	for _, entry := range c.All {
		if entry.Key == key && !entry.WithCommandKey && c.Action(entry.ID).Do != nil {
			c.Run(entry.ID)
			return true
		}
	}
	return false
}

// Item is a command as a line of a sheet, which it closes.
func (f *Frame) Item(id mode.Command) *kit.Button {
	c := f.Commands.Find(id)
	run := f.Closing(f.Commands.Runner(id))
	if c.On != nil {
		return kit.Check(f.Get(c.Label), *c.On, run)
	}
	return kit.Item(f.Get(c.Label), cmp.Or(c.Icon, kit.BlankIcon), run).SetEnabled(f.Commands.Action(id).Enabled)
}
