package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/store"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/review"
)

func TestAWinCountsOnceAndStaysCounted(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	r := launch(t, win.Seed)
	r.playLine(win.Line)
	require.True(t, r.Library.Results()[0].Won, "quitting during the finish would be a win")
	r.replaceWith(win.Seed)
	r.playLine(win.Line)
	require.Len(t, r.Library.Results(), 2)
	r.Library.Reset(func(err error) { require.NoError(t, err) })
	r.time.Advance(time.Second)
	require.Empty(t, r.Library.Results())
	require.Equal(t, play.Counted, r.game.Standing())
	require.NotEqual(t, win.Seed, r.relaunch(0).game.Seed())
}

func TestWhatAnOpenedFileMeans(t *testing.T) {
	r := launch(t, 1)
	r.playLine("draw")
	r.Dealer.OpenRecord(r.game.Record())
	require.True(t, r.game.AtStake())
	r.Dealer.OpenRecord(solitaire.Record{Seed: 5})
	r.time.Advance(time.Second)
	require.Equal(t, play.WillCount, r.game.Standing())
	r.Dealer.OpenRecord(solitaire.Record{Seed: 6, Moves: []solitaire.Move{solitaire.Draw()}})
	require.True(t, r.game.UnderWay() && !r.game.AtStake())
	require.Equal(t, []mode.News{mode.AlreadyOnTable, mode.OpenedAsPractice}, r.news)
	r.deal(7)
	require.ElementsMatch(t, []solitaire.Seed{6, 5, 1}, r.unfinishedSeeds())
	require.Empty(t, r.Library.Results())
}

func TestADealThatWasSeenIntoIsARepeat(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	const repeat = play.Repeat
	const solved = play.Repeat | play.Hint
	line := win.Record(t).Moves
	opening := func(moves, undone []solitaire.Move) func(*rig) {
		return func(r *rig) { r.Dealer.OpenRecord(solitaire.Record{Seed: win.Seed, Moves: moves, Redo: undone}) }
	}
	for route, c := range map[string]struct {
		see  func(r *rig)
		want play.Aids
	}{
		"only the opening table": {func(r *rig) { r.replaceWith(win.Seed) }, 0},
		"an opened solution":     {opening(line, nil), solved},
		"an undone solution":     {opening(nil, line), solved},
		"all but its last move":  {opening(line[:len(line)-1], nil), solved},
		"practice":               {opening(line[:9], nil), repeat},
		"a hint": {func(r *rig) {
			r.replaceWith(win.Seed)
			r.do(mode.Hint)
		}, repeat},
		"watching": {func(r *rig) {
			r.replaceWith(win.Seed)
			r.do(mode.Watch)
		}, solved},
		"another window": {func(r *rig) {
			other := r.beside(win.Seed)
			other.playLine("draw")
			other.replaceWith(997)
			other.quit()
		}, repeat},
		"an emptied save": {func(r *rig) {
			other := r.beside(win.Seed)
			other.playLine("draw")
			other.quit()
			require.NoError(t, os.WriteFile(filepath.Join(r.dir, "current-2.diplomat"), nil, 0o600))
		}, repeat},
		"a review's win": {func(r *rig) {
			r.replaceWith(win.Seed)
			r.playLine("draw")
			r.replaceWith(997)
			record, err := r.Library.Archived(r.Library.Results()[0].ID)
			require.NoError(t, err)
			hindsight := review.New(r.shared, review.PastGame(r.shared, r.game, record)).Hindsight
			hindsight.Ask()
			r.time.Advance(time.Second)
			hindsight.ShowWin()
		}, solved},
	} {
		t.Run(route, func(t *testing.T) {
			r := launch(t, 999)
			c.see(r)
			r.time.Advance(time.Second / 10)
			r.replaceWith(998)
			r = r.relaunch(win.Seed)
			require.Equal(t, c.want, r.game.Aids())
			r.playLine(win.Line)
			require.Equal(t, c.want != solved, store.Summarize(r.Library.Results()).FewestMoves > 0, "a record")
		})
	}
}

func TestADealPlayedElsewhereSinceItWasLaidOutIsARepeat(t *testing.T) {
	r := launch(t, 5)
	other := r.beside(5)
	other.playLine("draw")
	require.NoError(t, other.Flush())
	r.comeToFront()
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
	require.Equal(t, store.GameDamaged, r.Library.Trouble())
	r.Library.DismissTrouble()
	require.Zero(t, r.Library.Trouble())
	require.Zero(t, r.relaunch(0).Library.Trouble())
}

func TestLookingAheadInAnotherWindowIsHelp(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	r := launch(t, win.Seed)
	first, rest, _ := strings.Cut(win.Line, " ")
	r.playLine(first)
	other := r.beside(win.Seed)
	other.playLine("draw draw")
	other.quit()
	r.comeToFront()
	r.playLine(rest)
	require.True(t, r.Library.Results()[0].Aids.Has(play.Hint))
}

func TestTheLastSeedIsARepeatInAnEmptyFolder(t *testing.T) {
	r := start(t, t.TempDir(), Launch{Last: 5})
	require.Equal(t, solitaire.Seed(5), r.game.Seed())
	require.Equal(t, play.Repeat, r.game.Aids())
}

func TestReviewingADeadEndIsHelpOnlyIfTheGameGoesOn(t *testing.T) {
	loss := aDeadEnd(t)
	for name, reviewIt := range map[string]func(*rig){
		"now":            func(r *rig) { review.OwnGame(r.shared, r.game, r.DeadEnd()) },
		"in version 1.1": func(r *rig) { r.Library.Cache.Judged(t.Context(), r.game.ID(), r.game.Record()) },
	} {
		for _, undoes := range []bool{false, true} {
			r := launch(t, loss.Seed)
			r.playLine(loss.Line)
			r.time.Advance(time.Second)
			reviewIt(r)
			r = r.relaunch(0)
			if undoes {
				r.do(mode.Undo)
			}
			r.replaceWith(1)
			require.Equal(t, undoes, r.Library.Results()[0].Aids.Has(play.Hint), name)
		}
	}
}
