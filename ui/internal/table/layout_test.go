package table

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

// eachLayout goes through the sizes of a table, in every room, style and hand.
func eachLayout(t *testing.T, check func(l layout, style cardart.Style, name string)) {
	test.NewTempApp(t)
	const bars = 80
	windows := [][2]float32{
		{1024, 768}, {1280, 800}, {1920, 1080}, {1024, 600}, {768, 1024}, {800, 600}, {390, 844}, {844, 390},
	}
	for _, window := range windows {
		for variant := range 3 * 8 {
			options := Options{Style: cardart.Style{LargeIndex: variant&1 > 0}, LeftHanded: variant&2 > 0}
			l := newLayout(fyne.NewSize(window[0], window[1]-bars), float32(1+variant/4%2), options, Room(variant/8))
			check(l, options.Style, fmt.Sprint(window, " ", variant))
		}
	}
}

func TestTheLongestRowCanBeReadAndGrippedAndNothingOverlaps(t *testing.T) {
	p := solitairetest.Table(t, []string{"2C 3C 4C/KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"}, "KD QD")
	eachLayout(t, func(l layout, style cardart.Style, name string) {
		areas := []rect{l.messages, l.buried.rect, l.sign}
		for pile := range solitaire.Pile(solitaire.NumPiles) {
			area := l.pileRect(&p, pile)
			if pile == solitaire.Row(0) { // Only the top of its last card need show.
				area.Height -= l.card.Height - leastGrip*l.card.Width
			}
			require.InEpsilon(t, area.overlap(area), area.overlap(l.cards), 0.01, "%s: %v leaves the table", name, pile)
			for _, other := range areas {
				require.Less(t, area.overlap(other), l.card.Width, "%s: %v overlaps", name, pile)
			}
			areas = append(areas, area)
		}
		for count := 1; count <= int(solitaire.King); count++ {
			pile, hit, _ := l.hit(&p, l.grip(p, solitaire.Row(0), count))
			require.Equal(t, []int{0, count}, []int{int(pile), hit}, name)
		}
		_, step := l.rowSteps(3, 13)
		require.GreaterOrEqual(t, step, 0.85*style.Strip()*l.card.Width, "%s: an index is covered", name)
	})
}

func TestARunOfTwelveShowsWhole(t *testing.T) {
	p := solitairetest.Table(t, []string{"2C 3C 4C/KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S"}, "KD")
	eachLayout(t, func(l layout, style cardart.Style, name string) {
		if !style.LargeIndex {
			require.LessOrEqual(t, l.pileRect(&p, solitaire.Row(0)).bottom(), l.rows.bottom()+1, name)
		}
	})
}

func TestTheWasteIsListedAndCanBeSpread(t *testing.T) {
	eachLayout(t, func(l layout, _ cardart.Style, name string) {
		require.Equal(t, 24, l.listed(24), name)
		require.GreaterOrEqual(t, l.buried.cell.Width, 0.3*l.card.Width, name)
		for cards := 1; cards <= 72; cards++ {
			tray := l.tray(cards)
			last := tray.cards.chip(cards - 1)
			require.InEpsilon(t, last.overlap(last), last.overlap(tray.rect), 0.01, "%s: %d cards", name, cards)
		}
	})
}

func TestAWasteTooLongForTheLaneSaysHowManyMore(t *testing.T) {
	r := newRig(t, solitaire.Deal(1))
	r.taps(strings.Repeat("stock ", 70))
	r.settle()
	require.Equal(t, fmt.Sprint("+", 70-r.layout.listed(70)), r.waste.more.text.Text)
	require.Contains(t, r.objects, r.waste.more.text)
}

// luminance is that of the Web Content Accessibility Guidelines.
func luminance(c color.Color) (sum float64) {
	r, g, b, _ := c.RGBA()
	for i, level := range []uint32{r, g, b} {
		sum += []float64{0.2126, 0.7152, 0.0722}[i] * math.Pow((float64(level)/0xffff+0.055)/1.055, 2.4)
	}
	return sum
}

func TestEveryHighlightStandsOutOnEveryClothAndOnACard(t *testing.T) {
	contrast := func(light, dark color.Color) float64 { return (luminance(light) + 0.05) / (luminance(dark) + 0.05) }
	for cloth := range cardart.NumCloths {
		for _, ink := range []color.Color{amber, sky, chalk} {
			require.GreaterOrEqual(t, contrast(ink, cloth.Shade(1)), 3.0, "%v on cloth %d", ink, cloth)
		}
	}
	require.GreaterOrEqual(t, contrast(cardart.Style{Dimmed: true}.Paper(), slate), 3.0)
}

func TestAHintsGhostGlidesAndLeavesAnArrow(t *testing.T) {
	r := sampleRig(t)
	r.Point(Advice{Move: solitaire.Move{From: 0, To: 6, Count: 1}})
	ghost := r.ghost.images[0]
	start := ghost.Position().X
	r.clock.Advance(2 * r.options.Glide)
	require.Greater(t, ghost.Position().X, start+2*r.layout.card.Width)
	r.settle()
	require.NotContains(t, r.objects, ghost)
	require.Contains(t, r.objects, r.marks.lines[0])
}
