package search

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheCrowdBehindBuriedCards(t *testing.T) {
	const spades, hearts = 0, 1
	card := func(rank, suit int) faces { return face(rank<<2 | suit).bit() }
	crowdBehind := func(up tally, buried ...faces) crowd {
		var waste tally
		for _, c := range buried {
			waste.add(c)
		}
		return crowdOf(tally{all &^ waste.twice, all &^ waste.once}, up)
	}
	require.Zero(t, crowdBehind(tally{}))
	require.Equal(t, crowd{1, 1, 11}, crowdBehind(tally{}, card(2, spades)), "3 to king make one run")
	require.Equal(t, crowd{2, 2, 22}, crowdBehind(tally{}, card(2, spades), card(2, spades)))
	require.Equal(t, crowd{2, 1, 10}, crowdBehind(tally{}, card(2, spades), card(7, spades)),
		"any other 7 joins the two pieces")

	sevensUp := tally{everySuit * 0xfe, everySuit * 0xfe &^ (0xfc << (16 * spades))}
	require.Equal(t, crowd{2, 2, 10}, crowdBehind(sevensUp, card(2, spades), card(7, spades)),
		"but not from a foundation")
	require.Equal(t, crowd{2, 2, 12}, crowdBehind(tally{}, card(2, spades), card(12, hearts)))
}

func TestWhatIsRememberedOfAWasteChangesNothing(t *testing.T) {
	eachBoard(2, func(e *Explorer, id NodeID) {
		fresh := Explorer{Deal: e.Deal, Judge: e.Judge}
		fresh.Start()
		fresh.Add(*e.Board(id))
		require.Equal(t, fresh.Inputs(nil, 0), e.Inputs(nil, id))
	})
}
