//go:build linux && window

package table

import (
	"fmt"
	"image"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/solitairetest"
)

func TestAWholeGameWithAHintBeforeEveryMove(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		win, askForHint := solitairetest.Wins(t)[0], "key h"
		d.play(win.Seed)
		if d.driver == mobileDriver { // the simulator has no keys
			askForHint = d.pointAtButton("Hint") + tap
		}
		v, p := d.findTable(), solitaire.Deal(win.Seed)
		var adviser coach.Coach // asked the same as the program's, it answers the same
		draws := 0
		for _, m := range win.Record(t).Moves {
			d.xdotool(askForHint)
			advice, found := adviser.Advise(t.Context(), p.View())
			require.True(t, found)
			hint := advice.Move
			d.await(fmt.Sprint("the hint ", hint, " after ", p.Moves(), " moves"), func() bool {
				return d.showsHintRing(&v, v.topRect(&p, hint.From, hint.Count)) &&
					(hint == solitaire.Draw() || d.showsHintRing(&v, v.topRect(&p, hint.To, 1)))
			})
			if hint == solitaire.Draw() {
				draws++
			}
			d.xdotool(byTaps(p, m, &v))
			p, _ = p.Play(m)
			d.await("the move", func() bool { return d.saved() == p && !d.showsAnyHint(&v) })
		}
		require.Positive(t, draws)
		d.await("the win panel", d.showsBrassButton)
	})
}

// showsHintRing looks along the upper edge of some cards.
func (d *desk) showsHintRing(v *view, cards rect) bool {
	edge := cards.grown(2 * hintRing.gap * v.card.Width)
	edge.Height = 3 * hintRing.gap * v.card.Width
	area := v.area(edge)
	return d.count(area, isSky) > area.Dx()/2
}

func (d *desk) showsAnyHint(v *view) bool {
	return d.count(image.Rect(0, v.top, windowWidth, windowHeight), isSky) > 50
}
