//go:build linux && window

package table

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/ui/internal/lesson"
)

func TestALostGameIsReviewedInTheRealWindow(t *testing.T) {
	lost, err := os.ReadFile("../../solitaire/analysis/testdata/novice-lost.diplomat")
	require.NoError(t, err)
	onBothDrivers(t, func(t *testing.T, d *desk) {
		d.resume(string(lost))
		record := d.savedRecord()
		d.play(record.Seed)
		d.awaitText("A dead end")
		d.command("Review the game")
		d.xdotool(strings.Repeat(d.pointAtButton("Next")+tap, 50))
		d.xdotool(d.pointAtButton("Back") + tap)
		d.awaitText("Move\n49 / ")
		d.press("Next mistake")
		d.press("Try again")
		d.awaitText("Find a better way")
		d.press("Show better")
		d.awaitText("The better way")
		d.press("Close")
		d.awaitText(fmt.Sprint("Moves\n", len(record.Moves), "\n"))
		require.Equal(t, record.Moves, d.savedRecord().Moves)
	})
}

func TestEveryLessonIsShownInTheRealWindow(t *testing.T) {
	onBothDrivers(t, func(_ *testing.T, d *desk) {
		d.prefer(`{"glideMilliseconds": 0}`)
		d.play(1)
		d.press("Teach me")
		for _, l := range lesson.All() {
			d.awaitText(l.Title("en"))
			d.await(l.Name, func() bool {
				s := d.look()
				for _, label := range []string{"Step", "Go on", "Show me"} {
					if at, found := s.find(label); found {
						d.xdotool(at + tap)
						break
					}
				}
				return strings.Contains(s.Text, l.Praise("en"))
			})
			if at, found := d.look().find("Next lesson"); found {
				d.xdotool(at + tap)
			}
		}
		d.press("Play an easy deal")
		d.awaitText("Easy\n")
	})
}
