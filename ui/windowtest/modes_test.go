//go:build linux && window

package windowtest

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/sight"
	"diplomat/ui/internal/words"
)

func TestALostGameIsReviewedAndASlipTriedAgain(t *testing.T) {
	record := recordIn("../../solitaire/teacher/testdata/only-empty-row.diplomat")
	slip := teacher.JudgeGame(t.Context(), record).Weigh(t.Context(), record).Slips()[0]
	// This is another way to the goal than the one that the review shows.
	way := solitairetest.Moves(t, "r1-r5 r1-f3 r1-f3 r1-r4")
	solution := solitaire.Record{Seed: record.Seed, Moves: slices.Concat(record.Moves[:slip.Move], way)}

	onBothDrivers(t, func(t *testing.T, d *desk) {
		d.prefer(`{"glideMilliseconds": 0}`)
		d.resume(record)
		d.play(record.Seed)
		d.awaitMessage("dead.title")
		d.command("command.review")
		d.press("review.next_slip")
		d.awaitMoves(slip.Move)
		d.awaitText("You put the queen of spades in your only empty row.")

		d.press("tutor.show")
		d.press("show.stop")
		// Each message has the next button in another place, so a press must wait for its own.
		d.awaitButton("review.next_slip")
		d.press("review.leave_line")
		d.awaitMessage("slip.all")
		d.press("review.try_again")
		d.awaitText(d.words.Goal(slip.Goal))
		for _, m := range d.route(solution)[slip.Move:] {
			d.xdotool(tapsFor(m))
		}
		d.awaitMessage("exercise.reached")
		d.press("review.return")
		d.awaitMessage("slip.all")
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
