package table

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

// listen returns where the table's last answer is kept.
func (r *rig) listen() *string {
	told := new(string)
	r.OnTell = func(text string) { *told = text }
	return told
}

// holdOn rests a finger on a pile, with a little wobble, and lifts it.
func (r *rig) holdOn(pile solitaire.Pile) {
	at := r.layout.grip(r.position, pile, 1)
	r.gestures.Down(0, at)
	r.clock.Advance(2 * holdTime)
	r.gestures.Move(0, at.AddXY(9, 0))
	r.gestures.Up(0, at)
}

func (r *rig) lit() (names []string) {
	for _, at := range r.hand.search.found(&r.position) {
		names = append(names, at.pile.String()+":"+r.position.Cards(at.pile)[at.index].String())
	}
	return names
}

func TestHoldingAFoundationLightsOnlyWhatLiesFaceUp(t *testing.T) {
	r := rigWith(t, "AH KD", "AS/9C", "AS")
	told := r.listen()
	r.holdOn(solitaire.Foundation(0))
	require.Equal(t, []string{"r2:AS"}, r.lit())
	require.Contains(t, *told, "the ace of spades, which is marked")

	r.holdOn(solitaire.Foundation(4))
	require.Empty(t, r.lit())
	require.Contains(t, *told, "the ace of clubs, but none")

	r.FindCards()
	r.FindCards()
	require.Equal(t, []string{"r2:AS", "w:AH"}, r.lit())
	require.False(t, r.WasteIsSpread(), "the ace shows in the lane")
	r.taps("felt")
	require.Empty(t, r.lit())
	require.Empty(t, r.played)
}

func TestASearchSpreadsTheWasteForACardThatIsNotListed(t *testing.T) {
	const kingToTwo = "KX QX JX TX 9X 8X 7X 6X 5X 4X 3X 2X "
	waste := "AS "
	for _, suit := range []string{"D", "H", "C", "D", "H"} {
		waste += strings.ReplaceAll(kingToTwo, "X", suit)
	}
	r := rigWith(t, waste, "5S")
	r.holdOn(solitaire.Foundation(0))
	require.True(t, r.WasteIsSpread())
	ring := r.marks.drawn[0]
	require.True(t, rect{ring.Position(), ring.Size()}.contains(r.chipOf(61).centre()))
	r.keys("Escape")
	require.False(t, r.InHand())
}

func TestASlowTapOnAFoundationStillPlays(t *testing.T) {
	r := rigWith(t, "KD", "9C/AS", "2H")
	r.taps("r1")
	r.holdOn(solitaire.Foundation(0))
	require.Len(t, r.played, 1)
	r.holdOn(solitaire.Foundation(0))
	r.holdOn(solitaire.Foundation(0))
	r.taps("r2")
	require.Len(t, r.played, 2, "the second hold marks the card")
}

func TestATapOnACountOrTheSignExplainsIt(t *testing.T) {
	r := newRig(t, solitaire.Deal(1))
	told := r.listen()
	r.taps(strings.Repeat("stock ", 30))
	r.settle()
	for answer, area := range map[string]rect{
		"31 cards lie in the waste. Two exclamation marks": r.felt.waste.target(),
		"41 cards are left in the stock":                   r.felt.stock.target(),
		"1 card at a time":                                 r.layout.sign,
	} {
		r.dragTo(area.centre(), area.centre())
		require.Contains(t, *told, answer)
	}
	overTheStock := r.felt.stock.plate.Position().AddXY(r.felt.stock.plate.Size().Width/2, 2)
	r.dragTo(overTheStock, overTheStock)
	require.Len(t, r.played, 30)
}

func TestTheLongestRowShowsEveryLargeIndex(t *testing.T) {
	p := solitairetest.Table(t, []string{"2C 3C 4C/KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"}, "KD")
	r := newRig(t, p)
	r.options.Style.LargeIndex = true
	for _, size := range []fyne.Size{fyne.NewSize(731, 378), fyne.NewSize(914, 521), fyne.NewSize(571, 770)} {
		r.Resize(size)
		l := &r.layout
		require.LessOrEqual(t, l.fromTop(&p, solitaire.Row(0), 1).Y+l.strip, l.rows.bottom()+1, size)
		for count := 1; count <= int(solitaire.King); count++ {
			_, hit, _ := l.hit(&p, l.grip(p, solitaire.Row(0), count))
			require.Equal(t, count, hit, size)
		}
	}
}
