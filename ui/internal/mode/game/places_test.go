package game

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
)

func TestTheDailyDealAndTheOtherGameCanBothBeResumed(t *testing.T) {
	r := launch(t, 6)
	daily := deals.Daily(deals.DayOf(r.time.Now()))
	r.playLine("draw")
	r.Dealer.Deal(daily)
	r.playLine("draw draw")

	r = r.relaunch(0)
	require.Equal(t, daily, r.game.Seed())
	require.False(t, r.Dealer.HasStray(), "the other game has its place, so no notice offers it")
	r.Dealer.Resume(Ordinary)
	require.Equal(t, 1, r.moves())
	r.Dealer.Resume(Daily)
	require.Equal(t, 2, r.moves())
	require.Empty(t, r.Library.Results())
}

func TestANewDealEndsOnlyTheGameInItsOwnPlace(t *testing.T) {
	r := launch(t, 6)
	daily := deals.Daily(deals.DayOf(r.time.Now()))
	r.playLine("draw")
	r.Dealer.Deal(daily)
	r.playLine("draw")
	r.Dealer.Deal(7)
	require.Len(t, r.Library.Results(), 1)
	require.EqualValues(t, 6, r.Library.Results()[0].Seed)
	require.Equal(t, daily, r.Dealer.AtStake(Daily).Seed())
	require.Nil(t, r.Dealer.AtStake(Ordinary))
}

func TestARivalOutlastsARelaunchAndARestartButNotAnotherDeal(t *testing.T) {
	friend := play.Rival{Time: 725 * time.Second, Moves: 210}
	r := launch(t, 6)
	r.Dealer.Challenge(42, friend)
	r.playLine("draw")
	r = r.relaunch(0)
	r.Dealer.Deal(42)
	require.Equal(t, friend, r.game.Rival())
	r.Dealer.Deal(43)
	require.Zero(t, r.game.Rival())
}

func TestAFinishedGamesChancesAreWorkedOutUnasked(t *testing.T) {
	r := launch(t, 6)
	r.playLine("draw draw draw")
	r.Dealer.Deal(7)
	r.time.Advance(time.Second)
	tallies := r.Library.TalliesOf(r.Library.Results())
	require.Len(t, tallies.Known, 1)
	require.NotEmpty(t, tallies.Weaknesses())
}
