//go:build linux && window

package table

import (
	"image"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

// No card ever rests in the gap between two rows, so paper there is a card in flight.
// A busy machine may miss one flight; the test then watches the next.
func TestACardIsSeenBetweenItsPiles(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		record := solitairetest.Wins(t)[0].Record(t)
		d.prefer(`{"glideMilliseconds": 1000}`)
		d.play(record.Seed)
		v, p, watched := d.findTable(), solitaire.Deal(record.Seed), 0
		for _, m := range record.Moves {
			before := p
			p, _ = p.Play(m)
			gaps := v.gapsCrossed(v.topRect(&before, m.From, 1).centre(), v.topRect(&p, m.To, 1).centre())
			covered := func(gap image.Rectangle) bool { return d.count(gap, isPaper) > 0 }
			d.await("bare gaps", func() bool { return !slices.ContainsFunc(gaps, covered) })
			d.xdotool(byTaps(before, m, &v))
			if len(gaps) < 3 {
				continue
			}
			ahead, sightings := gaps, 0
			if within(2*time.Second, func() bool {
				if i := slices.IndexFunc(ahead, covered); i >= 0 {
					ahead, sightings = ahead[i+1:], sightings+1
				}
				return sightings == 3
			}) {
				return
			}
			watched++
			require.Less(t, watched, 20, "cards jump")
		}
		require.Fail(t, "no card was seen in flight")
	})
}

// gapsCrossed returns, in order, a sliver of each gap between rows on a straight way.
func (v *view) gapsCrossed(from, to fyne.Position) (gaps []image.Rectangle) {
	for i := 1; i < solitaire.NumRows; i++ {
		x := v.slots[solitaire.Row(i)].X - v.gap/2
		if min(from.X, to.X) < x && x < max(from.X, to.X) {
			at := v.point(fyne.NewPos(x, from.Y+(to.Y-from.Y)*(x-from.X)/(to.X-from.X)))
			gaps = append(gaps, image.Rect(at.X, at.Y-20, at.X+1, at.Y+20))
		}
	}
	if from.X > to.X {
		slices.Reverse(gaps)
	}
	return gaps
}
