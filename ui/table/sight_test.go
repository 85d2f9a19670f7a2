//go:build linux && window

package table

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"syscall"

	"github.com/stretchr/testify/require"
)

// sight is what a program with the probe tag says that it shows.
type sight struct {
	Text                    string
	Size                    image.Point
	Buttons                 []seenButton
	Menus                   [][]string
	Sheet, Toolkits, Typing bool
}

type seenButton struct {
	Label string
	Area  image.Rectangle
	Below bool
}

// find returns the xdotool command that points at a button.
func (s sight) find(label string) (script string, found bool) {
	for _, b := range s.Buttons {
		if centre := b.Area.Min.Add(b.Area.Max).Div(2); b.Label == label {
			return fmt.Sprint(" mousemove ", centre.X, " ", centre.Y, " "), true
		}
	}
	return "", false
}

func (d *desk) look() (s sight) {
	require.NoError(d.t, d.running.Process.Signal(syscall.SIGUSR1))
	require.NoError(d.t, d.running.sights.Decode(&s))
	return s
}

func (d *desk) awaitText(text string) {
	var shown string
	found := within(patience, func() bool { shown = d.look().Text; return strings.Contains(shown, text) })
	require.True(d.t, found, "%q is not in %q", text, shown)
}

// pointAtButton returns the xdotool command, after scrolling the button into view if need be.
func (d *desk) pointAtButton(label string) (script string) {
	d.await("the button "+label, func() bool {
		s := d.look()
		i := slices.IndexFunc(s.Buttons, func(b seenButton) bool { return b.Label == label })
		if i >= 0 && s.Buttons[i].Below {
			x := s.Buttons[i].Area.Min.X + 9
			d.xdotool(fmt.Sprint("mousemove ", x, " 550 mousedown 1 mousemove ", x, " 450 mouseup 1"))
			d.await("the scroll", func() bool { return d.look().Buttons[i].Area != s.Buttons[i].Area })
			return false
		}
		script, _ = s.find(label)
		return i >= 0
	})
	return script
}

func (d *desk) press(label string) { d.xdotool(d.pointAtButton(label) + tap) }

// command runs a command as a player would: from the menu bar, or from a tablet's toolbar or menu.
func (d *desk) command(label string) {
	if d.driver != desktopDriver {
		if !slices.ContainsFunc(d.look().Buttons, func(b seenButton) bool { return b.Label == label }) {
			d.press("Menu")
		}
		d.press(label)
		return
	}
	d.await("the command "+label, func() bool {
		for column, items := range d.look().Menus {
			if line := slices.IndexFunc(items, func(item string) bool { return strings.HasPrefix(item, label) }); line >= 0 {
				d.xdotool("key Alt_L " + strings.Repeat("Right ", column) + strings.Repeat("Down ", line+1) + "Return")
				return true
			}
		}
		return false
	})
}
