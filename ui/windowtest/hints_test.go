//go:build linux && window

package windowtest

import (
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/sight"
)

// The test takes whatever moves the coach points out. In a soak it goes on to the end of the game.
func TestAHintIsSeenAndCanBePlayedInEachWay(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		const seed = 17 // The coach wins this deal in few moves.
		d.play(seed)
		askForHint := tapOn(centre(d.awaitButton("command.hint").Area))
		if d.driver == desktop {
			askForHint = "key h"
		}
		p := solitaire.Deal(seed)
		for p.Moves() < solitairetest.Repeats(3, 9, 1000) && !p.Won() {
			d.xdotool(askForHint)
			hint := d.awaitHint()
			waysToPlay := []string{tapsFor(hint), askForHint, tapOn(hint.From.Grip)}
			d.xdotool(waysToPlay[p.Moves()%len(waysToPlay)])

			var err error
			p, err = p.Play(hint.Move)
			require.NoError(t, err)
			d.await("the hinted move "+hint.Move.String(), func() bool { return d.saved() == p })
		}
	})
}

// awaitHint waits until a move is pointed out and its rings are on the screen.
func (d *desk) awaitHint() sight.Move {
	d.t.Helper()
	seen := d.awaitSight("a hint", func(s sight.Answer) bool {
		hint := s.Table.Hint
		if hint == nil {
			return false
		}
		return d.showsHintRing(hint.From) && (hint.Move == solitaire.Draw() || d.showsHintRing(hint.To))
	})
	return *seen.Table.Hint
}

// showsHintRing looks along the upper edge of some cards.
func (d *desk) showsHintRing(cards sight.Cards) bool {
	area := cards.Area
	reach := area.Dx() / 12
	edge := image.Rect(area.Min.X, area.Min.Y-reach, area.Max.X, area.Min.Y+reach)
	return d.count(edge, isHintRing) > edge.Dx()/2
}
