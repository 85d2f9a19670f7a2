//go:build linux && window

package table

import (
	"fmt"
	"image"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

func TestAWholeGameWithAHintBeforeEveryMove(t *testing.T) {
	const seed = 17 // one that the coach wins in few moves
	game, won := coach.Play(seed)
	require.True(t, won)
	require.Contains(t, game.Moves, solitaire.Draw())
	onBothDrivers(t, func(t *testing.T, d *desk) {
		askForHint := "key h"
		if d.driver == mobileDriver {
			askForHint = findHintButton(t, seed)
		}
		d.play(seed)
		v, p := d.findTable(), solitaire.Deal(seed)
		for _, m := range game.Moves {
			from, to := v.topRect(&p, m.From, m.Count), v.topRect(&p, m.To, 1)
			d.xdotool(askForHint)
			d.await(fmt.Sprint("the hint ", m, " after ", p.Moves(), " moves"), func() bool {
				return d.showsHintRing(&v, from) && (m == solitaire.Draw() || d.showsHintRing(&v, to))
			})
			d.xdotool(byTaps(p, m, &v))
			p, _ = p.Play(m)
			d.await("the hint to go", func() bool { return !d.showsHintRing(&v, from) })
		}
		d.await("the win", func() bool { return d.saved() == p })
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

// findHintButton tries the bar from the right, since the simulator has no keys.
// Each try has a launch of its own, as another button may have opened a sheet.
func findHintButton(t *testing.T, seed solitaire.Seed) (script string) {
	d := newDesk(t, mobileDriver)
	for patience := time.Second / 2; patience < 5*time.Second; patience *= 3 {
		for x := windowWidth - 40; x > windowWidth/3; x -= 65 {
			program := d.play(seed)
			v := d.findTable()
			script = fmt.Sprint("mousemove ", x, " ", v.top*2/3, tap)
			d.xdotool(script)
			found := within(patience, func() bool { return d.count(image.Rect(0, v.top, windowWidth, windowHeight), isSky) > 50 })
			if program.stop(syscall.SIGKILL); found {
				return script
			}
		}
	}
	require.Fail(t, "no button gives a hint")
	return ""
}
