//go:build linux && window

package windowtest

import (
	"image"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/sight"
)

// sightingsNeeded is how many places a card must be seen in, one after another, to count as flying.
const sightingsNeeded = 3

// No card ever rests in the gap between two rows, so paper there is a card in flight.
// A busy machine may miss one flight; the test then watches the next.
func TestACardIsSeenBetweenItsPiles(t *testing.T) {
	onBothDrivers(t, func(t *testing.T, d *desk) {
		record := solitairetest.Wins(t)[0].Record(t)
		d.prefer(`{"glideMilliseconds": 1000}`)
		d.play(record.Seed)
		table := d.look().Table
		missed := 0
		for _, m := range d.route(record) {
			gaps := gapsCrossed(table, centre(m.From.Area), centre(m.To.Area))
			d.await("bare gaps", func() bool { return !slices.ContainsFunc(gaps, d.showsPaper) })
			d.xdotool(tapsFor(m))
			if len(gaps) < sightingsNeeded {
				continue
			}
			if d.seesFlight(gaps) {
				return
			}
			missed++
			require.Less(t, missed, 20, "cards jump")
		}
		require.Fail(t, "no card was seen in flight")
	})
}

func (d *desk) showsPaper(area image.Rectangle) bool { return d.count(area, isPaper) > 0 }

// seesFlight reports whether a card passes enough of the gaps, in their order.
func (d *desk) seesFlight(ahead []image.Rectangle) bool {
	sightings := 0
	return within(2*time.Second, func() bool {
		i := slices.IndexFunc(ahead, d.showsPaper)
		if i >= 0 {
			ahead = ahead[i+1:]
			sightings++
		}
		return sightings == sightingsNeeded
	})
}

// gapsCrossed returns, in order, a sliver of each gap between rows on a straight way.
func gapsCrossed(table sight.Table, from, to image.Point) (gaps []image.Rectangle) {
	for i := 1; i < solitaire.NumRows; i++ {
		left := table.Tops[solitaire.Row(i-1)].Area
		right := table.Tops[solitaire.Row(i)].Area
		x := (left.Max.X + right.Min.X) / 2
		if min(from.X, to.X) < x && x < max(from.X, to.X) {
			y := from.Y + (to.Y-from.Y)*(x-from.X)/(to.X-from.X)
			gaps = append(gaps, image.Rect(x, y-20, x+1, y+20))
		}
	}
	if from.X > to.X {
		slices.Reverse(gaps)
	}
	return gaps
}
