//go:build linux && window

package windowtest

import (
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"diplomat/solitaire/puzzles"
	"diplomat/ui/internal/sight"
)

func TestAPuzzleIsSolvedAndTheSetGoesOnAfterAQuit(t *testing.T) {
	onBothDrivers(t, func(_ *testing.T, d *desk) {
		d.prefer(`{"glideMilliseconds": 0}`)
		first := d.play(1)
		d.command("command.puzzles")
		d.press("puzzle.five")
		seen := d.awaitSight("a puzzle", func(s sight.Answer) bool { return strings.Contains(s.Text, "1 of 5") })
		number, _ := puzzles.ParseNumber(regexp.MustCompile(`No\. \d+`).FindString(seen.Text))
		puzzle := number.Puzzle()
		d.awaitText(d.words.Goal(puzzle.Solution.Goal))
		start := len(puzzle.Record.Moves)
		solved := puzzle.Record
		solved.Moves = slices.Concat(solved.Moves, puzzle.Solution.Moves)
		for _, move := range d.route(solved)[start:] {
			d.xdotool(tapsFor(move))
		}
		d.press("exercise.next")
		d.awaitReadout("exercise.set", "2 of 5")
		first.stop(syscall.SIGTERM)
		d.play(1)
		d.press("lesson.resume")
		d.awaitReadout("exercise.set", "2 of 5")
		d.press("dialog.close")
		d.awaitOwnGame()
	})
}
