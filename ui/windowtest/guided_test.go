//go:build linux && window

package windowtest

import "testing"

func TestAGuidedGameIsBegunAndLeft(t *testing.T) {
	onBothDrivers(t, func(_ *testing.T, d *desk) {
		d.prefer(`{"glideMilliseconds": 0}`)
		d.play(1)
		d.command("command.lessons")
		d.press("lesson.guided_game")
		d.awaitMessage("guided.hint")
		d.press("guided.got_it")
		d.awaitMessage("guided.watching")
		d.press("guided.end")
		d.awaitMessage("guided.ended")
	})
}
