package controller

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/store"
)

func TestQuittingIsNoLossAndLeavingIs(t *testing.T) {
	r := launch(t, 1)
	require.True(t, r.Newcomer())
	r.playLine("draw draw")
	r = r.relaunch(2)
	require.True(t, r.AtStake() && !r.Newcomer(), "a seed on the command line forfeits nothing")
	require.Empty(t, r.Results())
	r.DealGrade(deals.Hard)
	require.Equal(t, deals.Hard, deals.GradeOf(r.game.Seed()))
	r.Deal(3) // no move was made
	require.Equal(t, store.Summary{Played: 1}, store.Summarize(r.Results()))
	require.EqualValues(t, 4, r.relaunch(4).game.Seed())
}

func TestAWinCountsOnceAndStaysCounted(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	r := launch(t, win.Seed)
	r.playLine(win.Line)
	require.True(t, r.Results()[0].Won, "quitting during the finish would be a win")
	r.Deal(win.Seed)
	r.playLine(win.Line)
	require.Len(t, r.Results(), 2)
	r.Reset(func(err error) { require.NoError(t, err) })
	r.time.Advance(time.Second)
	require.Empty(t, r.Results())
	require.Equal(t, play.Counted, r.game.Standing())
	require.NotEqual(t, win.Seed, r.relaunch(0).game.Seed())
}

func TestWhatAnOpenedFileMeans(t *testing.T) {
	r := launch(t, 1)
	r.playLine("draw")
	r.OpenRecord(r.game.Record())
	require.True(t, r.AtStake())
	r.OpenRecord(solitaire.Record{Seed: 5})
	require.Equal(t, play.WillCount, r.game.Standing())
	r.OpenRecord(solitaire.Record{Seed: 6, Moves: []solitaire.Move{solitaire.Draw()}})
	require.True(t, r.game.UnderWay() && !r.AtStake())
	require.Equal(t, []News{AlreadyOnTable, OpenedAsPractice}, r.news)
	r.Deal(7)
	require.Len(t, r.Results(), 1)
}

func TestADealThatWasSeenIntoIsARepeat(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	const repeat, solved = play.Repeat, play.Repeat | play.Hint
	for route, c := range map[string]struct {
		see  func(r *rig)
		want play.Aids
	}{
		"only the opening table": {func(r *rig) { r.Deal(win.Seed) }, 0},
		"an opened solution":     {func(r *rig) { r.OpenRecord(win.Record(t)) }, solved},
		"an undone solution":     {func(r *rig) { r.OpenRecord(solitaire.Record{Seed: win.Seed, Redo: win.Record(t).Moves}) }, solved},
		"all but its last move": {func(r *rig) {
			r.OpenRecord(solitaire.Record{Seed: win.Seed, Moves: win.Record(t).Moves[:win.State.Moves-1]})
		}, solved},
		"practice": {func(r *rig) { r.OpenRecord(solitaire.Record{Seed: win.Seed, Moves: win.Record(t).Moves[:9]}) }, repeat},
		"a hint":   {func(r *rig) { r.Deal(win.Seed); r.Hint() }, repeat},
		"watching": {func(r *rig) { r.Deal(win.Seed); r.Watch() }, solved},
		"another window": {func(r *rig) {
			other := r.beside(win.Seed)
			other.playLine("draw")
			other.quit()
		}, repeat},
		"an emptied save": {func(r *rig) {
			other := r.beside(win.Seed)
			other.playLine("draw")
			other.quit()
			require.NoError(t, os.WriteFile(filepath.Join(r.dir, "current-2.diplomat"), nil, 0o600))
		}, repeat},
		"a review's win": {func(r *rig) {
			r.Deal(win.Seed)
			r.playLine("draw")
			r.Deal(997)
			review, _ := r.Review()
			review.Peek()
			r.time.Advance(time.Second)
			review.ShowWin()
		}, solved},
	} {
		t.Run(route, func(t *testing.T) {
			r := launch(t, 999)
			c.see(r)
			r.Deal(998)
			r = r.relaunch(win.Seed)
			require.Equal(t, c.want, r.game.Aids())
			r.playLine(win.Line)
			require.Equal(t, c.want != solved, store.Summarize(r.Results()).FewestMoves > 0, "a record")
		})
	}
}

func TestADealPlayedElsewhereSinceItWasLaidOutIsARepeat(t *testing.T) {
	r := launch(t, 5)
	other := r.beside(5)
	other.playLine("draw")
	require.NoError(t, other.Flush())
	r.playLine("draw")
	require.Equal(t, play.Repeat, r.game.Aids())
}

func TestASecondWindowDealsAnotherSeed(t *testing.T) {
	r := launch(t, 77)
	require.NotEqualValues(t, 77, r.beside(0).game.Seed())
}

func TestAnUnreadableGameFallsBackToTheLastSeed(t *testing.T) {
	r := launch(t, 77)
	r.quit()
	require.NoError(t, os.WriteFile(filepath.Join(r.dir, "current.diplomat"), nil, 0o600))
	r = r.beside(0)
	require.EqualValues(t, 77, r.game.Seed())
	require.Equal(t, Notices{Trouble: store.GameDamaged}, r.Notices())
	require.Zero(t, r.relaunch(0).Notices())
}

func TestLookingAheadInAnotherWindowIsHelp(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	r := launch(t, win.Seed)
	first, rest, _ := strings.Cut(win.Line, " ")
	r.playLine(first)
	other := r.beside(win.Seed)
	other.playLine("draw draw")
	other.quit()
	r.playLine(rest)
	require.True(t, r.Results()[0].Aids.Has(play.Hint))
}

func TestTheLastSeedIsARepeatInAnEmptyFolder(t *testing.T) {
	r := start(t, Launch{DataDir: t.TempDir(), Last: 5})
	require.Equal(t, solitaire.Seed(5), r.game.Seed())
	require.Equal(t, play.Repeat, r.game.Aids())
}
