//go:build linux && window

package table

import (
	"fmt"
	"image"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"syscall"
	"testing"

	"github.com/BurntSushi/toml"
	"github.com/stretchr/testify/require"

	"diplomat/resources"
	"diplomat/solitaire"
	"diplomat/ui/words"
)

// commandsIn returns each command's label by its name; another test holds the messages to the code's list.
func commandsIn(t *testing.T, language words.Language) map[string]string {
	var messages struct{ Command map[string]string }
	data, err := fs.ReadFile(resources.Languages, "languages/"+string(language)+"/messages.toml")
	require.NoError(t, err)
	require.NoError(t, toml.Unmarshal(data, &messages))
	return messages.Command
}

var clockReading = regexp.MustCompile(`\d+:\d\d`)

// Each command gets a launch of its own, on a game that can be undone, redone and sent up from.
func TestEveryCommandDoesSomething(t *testing.T) {
	t.Parallel()
	for _, language := range words.Languages() {
		t.Run(string(language), func(t *testing.T) {
			onBothDrivers(t, func(t *testing.T, d *desk) {
				commands := commandsIn(t, language)
				for _, name := range slices.Sorted(maps.Keys(commands)) {
					if d.driver != desktopDriver && slices.Contains([]string{"quit", "sound", "full_screen"}, name) { // not in a tablet's menu
						continue
					}
					t.Log(name)
					d.prefer(fmt.Sprintf(`{"language": %q, "lastSeed": 6}`, language))
					d.resume("diplomat 1\nseed 6\naids undo\nclock 5s\ngame 1\nlength 2\npractice false\nredo r3-f5\nr4-f5\n")
					program := d.play(6)
					state := func() string {
						s := d.look()
						return fmt.Sprint(clockReading.ReplaceAllString(s.Text, ""), s.Toolkits, d.pixel(windowWidth+2, 300), d.count(image.Rect(0, windowHeight-100, windowWidth, windowHeight), isPaper))
					}
					before := state()
					d.command(d.onToolbarOr(commands, name, language))
					if name == "quit" {
						d.await("the end", program.hasEnded)
						continue
					}
					d.await("an effect of "+name, func() bool { return state() != before && !d.showsMenuSheet() })
					program.stop(syscall.SIGKILL)
				}
			})
		})
	}
}

// onToolbarOr returns a command's label, which on a tablet's toolbar may be a shorter one.
func (d *desk) onToolbarOr(commands map[string]string, name string, language words.Language) string {
	if d.driver != desktopDriver && (name == "new" || name == "send_up") {
		return words.In(language).Get(words.Message("tool." + name))
	}
	return commands[name]
}

func (d *desk) showsMenuSheet() bool {
	s := d.look()
	return s.Sheet && len(s.Text) > 5 && s.Text[:5] == "Menu\n"
}

// resume replaces the data folder with one that holds only a saved game.
func (d *desk) resume(record string) {
	require.NoError(d.t, os.RemoveAll(d.data))
	require.NoError(d.t, os.MkdirAll(d.data, 0o700))
	require.NoError(d.t, os.WriteFile(filepath.Join(d.data, "current.diplomat"), []byte(record), 0o600))
}

func TestAHeldKeyActsOnceOnAnyLayout(t *testing.T) {
	d := newDesk(t, desktopDriver)
	d.tool("setxkbmap", "gr")
	d.play(1)
	const h, z = "43", "52" // by their places
	d.xdotool("keydown space sleep 1.2 keyup space key " + h)
	d.awaitText("This move")
	require.Equal(t, 1, d.saved().Moves())

	d.xdotool("key space space space keydown ctrl keydown " + z)
	d.await("undo to repeat", func() bool { return d.saved() == solitaire.Deal(1) && len(d.savedRecord().Redo) == 4 })
	d.xdotool("keyup " + z + " keyup ctrl")
}

func TestACardDraggedOntoTheBarPressesNothing(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		d.play(1)
		v, p := d.findTable(), solitaire.Deal(1)
		draw := byTaps(p, solitaire.Draw(), &v)
		d.xdotool(draw)
		for _, tool := range []string{"Undo", "Hint"} {
			d.xdotool(v.pointAt(p, 0, 1) + " mousedown 1 mousemove 500 400" + d.pointAtButton(tool) + "mouseup 1")
		}
		d.xdotool(draw)
		d.await("the second draw", func() bool { return d.saved().Moves() == 2 })
		require.Equal(t, "none", d.savedRecord().Notes["aids"])
	})
}
