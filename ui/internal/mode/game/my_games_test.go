package game

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/store"
	"diplomat/solitaire/teacher"
)

func (r *rig) today() deals.Day { return deals.DayOf(r.time.Now()) }

func (r *rig) playDaily(day deals.Day) { r.Dealer.Play(deals.Daily(day), play.Origin{Day: day}) }

func TestOnlyThePlayersWordMakesALoss(t *testing.T) {
	r := launch(t, 6)
	r.playLine("draw")
	r.playDaily(r.today())
	r.playLine("draw draw")
	r.Dealer.OpenRecord(solitaire.Record{Seed: 42})
	r.Dealer.DealNew()
	r = r.relaunch(2)
	require.ElementsMatch(t, []solitaire.Seed{6, deals.Daily(r.today()), 42}, r.unfinishedSeeds())
	require.Empty(t, r.Library.Results())

	r.deal(6)
	require.Equal(t, 1, r.moves(), "a seed that waits is resumed")
	r.Dealer.Restart()
	r.Dealer.GiveUp(r.Dealer.GameOf(deals.Daily(r.today())))
	r.Dealer.GiveUp(r.Dealer.GameOf(42)) // It has no move.
	require.Equal(t, store.Summary{Played: 2}, store.Summarize(r.Library.Results()))
	require.Empty(t, r.unfinishedSeeds())
}

func TestANewDealAtADeadEndIsALoss(t *testing.T) {
	loss := aDeadEnd(t)
	r := launch(t, loss.Seed)
	r.playLine(loss.Line)
	r.time.Advance(time.Second)
	r.Dealer.DealNew()
	require.Len(t, r.Library.Results(), 1)
	require.Empty(t, r.unfinishedSeeds())
}

func TestAfterAWinALaunchGoesOnWithTheWaitingGame(t *testing.T) {
	win := solitairetest.Wins(t)[1]
	r := launch(t, 6)
	r.playLine("draw")
	r.deal(win.Seed)
	r.playLine(win.Line)
	r = r.relaunch(0)
	require.EqualValues(t, 6, r.game.Seed())
	require.Equal(t, 1, r.moves())
}

func TestEachOfThreeGamesCanBeContinued(t *testing.T) {
	r := launch(t, 11)
	for seed := range solitaire.Seed(3) {
		r.deal(11 + seed)
		r.playLine("draw")
	}
	next := launch(t, 1)
	next.restore(r.backUp())
	for _, seed := range []solitaire.Seed{12, 13, 11, 13, 11} {
		next.Dealer.Continue(next.Dealer.GameOf(seed))
		require.Equal(t, seed, next.game.Seed())
		require.Zero(t, next.game.Aids())
	}
}

func TestAChallengeAndAPracticeGameWaitBehindTheDailyDeal(t *testing.T) {
	friend := play.Origin{Source: play.FromFriend, Rival: play.Rival{Time: 725 * time.Second, Moves: 210}}
	r := launch(t, 6)
	r.Dealer.Play(42, friend)
	r.Dealer.OpenRecord(solitaire.Record{Seed: 7, Moves: []solitaire.Move{solitaire.Draw()}})
	r.playDaily(r.today())
	r = r.relaunch(42)
	require.ElementsMatch(t, []solitaire.Seed{42, 7}, r.unfinishedSeeds())
	r.playLine("draw")
	r.Dealer.Restart()
	require.Equal(t, friend, r.game.Origin())
}

func TestADailyDealStaysOneWhereItIsStillYesterday(t *testing.T) {
	r := launch(t, 6)
	r.time.Advance(24 * time.Hour)
	tomorrow := r.today()
	r.playDaily(tomorrow)
	r.playLine("draw")
	r = r.relaunch(0)
	require.Less(t, r.today(), tomorrow)
	require.Equal(t, tomorrow, r.game.Origin().Day)
}

func TestARestoreGoesPastTheLimitAndALaunchDoesNot(t *testing.T) {
	r := launch(t, 1)
	for seed := range solitaire.Seed(MostGames) {
		require.False(t, r.Dealer.IsFull())
		r.deal(100 + seed)
		r.playLine("draw")
	}
	require.True(t, r.Dealer.IsFull())
	r = r.relaunch(5)
	require.NotEqualValues(t, 5, r.game.Seed(), "the window first asks which game to give up")

	other := launch(t, 2)
	other.playLine("draw")
	r.restore(other.backUp())
	require.Len(t, r.Dealer.Games(), MostGames+1)
}

func TestAFinishedGameIsJudgedUnasked(t *testing.T) {
	r := launch(t, 6)
	r.playLine("draw draw draw")
	r.replaceWith(7)
	r.time.Advance(time.Second)
	require.Equal(t, teacher.MissedTurn, r.Library.FormIn(r.Library.Results()).CommonestFault())
}

func TestARestoredGameTakesThePlaceOfItsUntouchedDeal(t *testing.T) {
	old := launch(t, 6)
	old.playLine("draw")
	r := launch(t, 6)
	require.False(t, r.restore(old.backUp()))
	require.Equal(t, 1, r.moves())
}

func TestALaunchPrefersAWaitingGameToAnUntouchedDeal(t *testing.T) {
	r := launch(t, 6)
	r.playLine("draw")
	r.Dealer.DealNew()
	require.EqualValues(t, 6, r.relaunch(0).game.Seed())
}
