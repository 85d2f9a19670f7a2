//go:build linux && window

package windowtest

import (
	"slices"
	"testing"

	"diplomat/solitaire/puzzles"
)

func TestAPuzzleIsSolvedAndTheNextOneComes(t *testing.T) {
	onBothDrivers(t, func(_ *testing.T, d *desk) {
		d.prefer(`{"glideMilliseconds": 0}`)
		d.play(1)
		d.command("command.puzzles")
		puzzle := puzzles.Number(1).Puzzle()
		d.awaitText(d.words.Goal(puzzle.Solution.Goal))
		start := len(puzzle.Record.Moves)
		solved := puzzle.Record
		solved.Moves = slices.Concat(solved.Moves, puzzle.Solution.Moves)
		for _, move := range d.route(solved)[start:] {
			d.xdotool(tapsFor(move))
		}
		d.press("exercise.next")
		d.awaitReadout("exercise.set", "2 of 5")
		d.press("dialog.close")
		d.awaitOwnGame()
	})
}
