//go:build linux && window

package windowtest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/sight"
	"diplomat/ui/words"
)

func TestALostGameIsReviewedAndAMistakeTriedAgain(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		const steps = 10
		d.prefer(`{"glideMilliseconds": 0}`)
		record := recordIn("../../solitaire/analysis/testdata/novice-lost.diplomat")
		d.resume(record)
		d.play(record.Seed)
		d.awaitMessage("dead.title")
		d.command("command.review")
		d.xdotool(strings.Repeat(tapOn(centre(d.awaitButton("review.on").Area)), steps))
		d.press("review.back")
		d.awaitMoves(steps - 1)

		d.press("review.next_mistake")
		d.press("review.try_again")
		d.awaitMessage("review.your_turn")
		d.press("dialog.close")
		d.awaitMessage("review.chance")
		d.press("dialog.close")
		d.awaitReadout("status.moves", len(record.Moves))
		require.Equal(t, record.Moves, d.savedRecord().Moves)
	})
}

// A soak goes through every lesson.
func TestLessonsAreShownOneAfterAnother(t *testing.T) {
	onBothDrivers(t, func(_ *testing.T, d *desk) {
		d.prefer(`{"glideMilliseconds": 0}`)
		d.play(1)
		d.press("game.learn")
		lessons := lesson.All()
		for i, l := range lessons[:solitairetest.Repeats(1, 2, len(lessons))] {
			d.awaitText(l.Title("en"))
			d.awaitSight("the end of "+l.Name, func(s sight.Answer) bool {
				d.pressAny(s, "show.step", "lesson.go_on", "tutor.show")
				return strings.Contains(s.Text, l.Praise("en"))
			})
			if i < len(lessons)-1 {
				d.press("lesson.next")
			} else {
				d.press("lesson.easy_deal")
				d.awaitMessage("grade.easy")
			}
		}
	})
}

// pressAny presses the first of some buttons that is seen, and waits until the program has answered to it.
func (d *desk) pressAny(seen sight.Answer, labels ...words.Message) {
	for _, label := range labels {
		button, _ := d.findButton(seen, label)
		if button.Enabled {
			d.xdotool(tapOn(centre(button.Area)))
			d.awaitSight("an answer to "+string(label), func(s sight.Answer) bool {
				return s.Text != seen.Text || s.Table.Moves != seen.Table.Moves
			})
			return
		}
	}
}
