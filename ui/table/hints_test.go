//go:build linux && window

package table

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

func TestAWholeGameWithAHintBeforeEveryMove(t *testing.T) {
	const seed = 17 // one that the coach wins in few moves
	game, won := coach.Play(seed)
	require.True(t, won)
	require.Contains(t, game.Moves, solitaire.Draw())
	onBothDrivers(t, func(_ *testing.T, d *desk) {
		askForHint := "key h"
		d.play(seed)
		if d.driver == mobileDriver { // the simulator has no keys
			askForHint = d.pointAtButton("Hint") + tap
		}
		v, p := d.findTable(), solitaire.Deal(seed)
		for _, m := range game.Moves {
			from, to := v.topRect(&p, m.From, m.Count), v.topRect(&p, m.To, 1)
			d.xdotool(askForHint)
			d.await(fmt.Sprint("the hint ", m, " after ", p.Moves(), " moves"), func() bool {
				return d.showsHintRing(&v, from) && (m == solitaire.Draw() || d.showsHintRing(&v, to))
			})
			d.xdotool([]string{byTaps(p, m, &v), askForHint, v.pointAt(p, m.From, m.Count) + tap}[p.Moves()%3]) // each plays it
			p, _ = p.Play(m)
			d.await("the hint to go", func() bool { // a card in flight can hide one ring of a hint that is still there
				return !d.showsHintRing(&v, from) && !d.showsHintRing(&v, to) && d.saved() == p
			})
		}
		d.awaitText("You won")
	})
}

// showsHintRing looks along the upper edge of some cards.
func (d *desk) showsHintRing(v *view, cards rect) bool {
	edge := cards.grown(2 * hintRing.gap * v.card.Width)
	edge.Height = 3 * hintRing.gap * v.card.Width
	area := v.area(edge)
	return d.count(area, isSky) > area.Dx()/2
}
