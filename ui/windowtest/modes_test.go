//go:build linux && window

package windowtest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/sight"
	"diplomat/ui/internal/words"
)

func TestALostGameIsReviewedAndAMissedChanceTriedAgain(t *testing.T) {
	record := recordIn("../../solitaire/analysis/testdata/novice-lost.diplomat")
	chances, err := steps.Review(t.Context(), record)
	require.NoError(t, err)
	missed := chances.Missed[0]
	require.Greater(t, len(missed.Moves), 1)
	solution := solitaire.Record{Seed: record.Seed, Moves: slices.Concat(record.Moves[:missed.Move], missed.Moves)}

	onBothDrivers(t, func(t *testing.T, d *desk) {
		awaitSideLine := func(played int) {
			d.awaitReadout("review.side", fmt.Sprint(played, " of ", len(missed.Moves)))
			d.awaitMoves(missed.Move + played)
		}
		d.prefer(`{"glideMilliseconds": 0}`)
		d.resume(record)
		d.play(record.Seed)
		d.awaitMessage("dead.title")
		d.command("command.review")
		d.awaitText(d.words.Tally(chances))
		d.press("review.next_moment")
		d.awaitMoves(missed.Move)
		d.awaitText(d.words.Goal(missed.Goal))

		d.press("review.show_better")
		d.press("show.stop")
		next := tapOn(centre(d.awaitButton("review.on").Area))
		d.xdotool(strings.Repeat(next, len(missed.Moves))) // A tap too many must not leave the line.
		awaitSideLine(len(missed.Moves))
		d.press("review.back")
		awaitSideLine(len(missed.Moves) - 1)
		d.press("review.on")
		awaitSideLine(len(missed.Moves))
		d.press("review.leave_line")

		d.press("review.try_again")
		d.awaitText(d.words.Count("exercise.par", len(missed.Moves)))
		for _, m := range d.route(solution)[missed.Move:] {
			d.xdotool(tapsFor(m))
		}
		d.awaitMessage("exercise.reached")
		d.press("review.return")
		d.awaitMessage("review.missed")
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
				d.awaitMessage("guided.hint")
			}
		}
	})
}

// pressAny presses the first of some buttons that is seen, and waits until the program has answered to it.
func (d *desk) pressAny(seen sight.Answer, labels ...words.Message) {
	for _, label := range labels {
		button, _ := d.findButton(seen, label)
		if button.Enabled && !button.Fresh {
			d.xdotool(tapOn(centre(button.Area)))
			d.awaitSight("an answer to "+string(label), func(s sight.Answer) bool {
				return s.Text != seen.Text || s.Table.Moves != seen.Table.Moves
			})
			return
		}
	}
}
