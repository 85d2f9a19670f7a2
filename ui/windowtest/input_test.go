//go:build linux && window

package windowtest

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/ui/internal/sight"
	"diplomat/ui/internal/words"
)

func TestAHeldKeyActsOnceOnAnyLayout(t *testing.T) {
	// These are the codes of the keys that an English layout calls H and Z.
	const (
		h = "43"
		z = "52"
	)
	d := onOneDriver(t, desktop)
	d.tool("setxkbmap", "gr")
	d.play(1)
	// The time for which the key is held is the input itself. The X server starts repeating after 0.66 s.
	d.xdotool("keydown space sleep 1.2 keyup space key " + h)
	d.awaitHint()
	require.Equal(t, 1, d.look().Table.Moves)

	d.xdotool("key space space space keydown ctrl keydown " + z)
	d.await("undo to repeat", func() bool { return d.saved() == solitaire.Deal(1) && len(d.savedRecord().Redo) == 4 })
	d.xdotool("keyup " + z + " keyup ctrl")
}

func TestACardDraggedOntoTheBarPressesNothing(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		d.play(1)
		d.draw()
		card := d.look().Table.Tops[solitaire.Row(0)]
		for _, tool := range []words.Message{"command.undo", "command.hint"} {
			d.xdotool(drag(card.Grip, centre(d.awaitButton(tool).Area)))
		}
		d.draw()
		d.await("the second draw", func() bool { return d.saved().Moves() == 2 })
		require.Equal(t, "none", d.savedRecord().Notes["aids"])
	})
}

// A tap that landed even a few pixels high or low would miss the button at one of its edges.
func TestATapLandsWhereTheFingerIs(t *testing.T) {
	d := onOneDriver(t, tablet)
	d.play(1)
	for _, atTop := range []bool{true, false} {
		d.press("tool.menu")
		button := d.awaitButton("dialog.close").Area
		edge := image.Pt(centre(button).X, button.Max.Y-3)
		if atTop {
			edge.Y = button.Min.Y + 3
		}
		d.xdotool(tapOn(edge))
		d.awaitNoSheet()
	}
}

func TestAFieldThatAClickOpensTakesKeys(t *testing.T) {
	d := onOneDriver(t, desktop)
	d.play(1)
	d.press("status.seed")
	d.awaitMessage("seed.explanation")
	d.awaitSight("the keyboard in the field", func(s sight.Answer) bool { return s.Typing })
	d.xdotool("key 7 Return")
	d.await("the new deal", func() bool { return d.savedRecord().Seed == 7 })
}

// These are the places of the first menu's title, and of its first item, which is New game.
var (
	firstMenu = image.Pt(30, 14)
	firstItem = image.Pt(60, 44)
)

// frameByFrame runs each script after the program has read the one before, since Fyne reads the pointer once a frame.
func (d *desk) frameByFrame(scripts ...string) {
	for _, script := range scripts {
		d.xdotool(script)
		d.awaitFrame()
	}
}

func TestAShakyClickChoosesFromTheMenuBar(t *testing.T) {
	d := onOneDriver(t, desktop)
	d.play(1)
	d.frameByFrame(tapOn(firstMenu))
	d.frameByFrame(pointAt(firstItem), "mousedown 1", pointAt(firstItem.Add(image.Pt(3, 6))), "mouseup 1")
	d.awaitMessage("new.by_grade")
}

func TestWithSteadyTapsABounceLeavesAMenuOpen(t *testing.T) {
	d := onOneDriver(t, desktop)
	d.prefer(`{"steadyTaps": true}`)
	d.play(1)
	d.frameByFrame(pointAt(firstMenu), "click --repeat 2 --delay 1 1")
	d.frameByFrame(pointAt(firstItem), "sleep 0.5", "click 1") // The item lies within a fingertip of its menu.
	d.awaitMessage("new.by_grade")
}
