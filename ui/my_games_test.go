package ui

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/ui/internal/mode/game"
)

// giveUp ends the game on the table as a loss.
func (s *sitting) giveUp() {
	s.command("New game")
	s.press("A new deal")
	s.press("Easy")
	s.press("Give it up")
}

func TestANewDealOverAGameAsksOnce(t *testing.T) {
	type outcome struct{ results, unfinished int }
	for answer, want := range map[string]outcome{"Cancel": {0, 1}, "Keep it for later": {0, 1}, "Give it up": {1, 0}} {
		s := launch(t, 6)
		s.keys("Space")
		s.command("New game")
		s.press("A new deal")
		s.press("Medium")
		s.press(answer)
		require.False(t, s.stage.HasSheet())
		require.Equal(t, answer == "Cancel", s.app.game.Game().Seed() == 6)
		require.Equal(t, want, outcome{len(s.app.game.Library.Results()), len(s.app.game.Dealer.Games())}, answer)
	}
}

func TestMyGamesListsContinuesAndGivesUp(t *testing.T) {
	s := launch(t, 6)
	s.keys("Space")
	s.command("New game")
	s.press("Today's deal")
	s.keys("Space Space")
	s.command("Statistics")
	require.Contains(t, s.stage.Read().Lines, "2 games are unfinished, and are not counted here.")
	s.press("My games…")
	s.says("Daily deal of")
	s.says("Seed 6\n0 of 104 cards up · 1 move")
	s.press("Continue")
	s.says("Seed\n6\nMoves\n1\n")

	s.command("My games")
	s.press("Give up")
	s.says("Giving it up counts as a loss.")
	s.press("Give it up")
	require.NotContains(t, s.text(), "Daily deal of")
	require.Len(t, s.app.game.Library.Results(), 1)
}

func TestPastTheLimitThePlayerChoosesWhichGameToGiveUp(t *testing.T) {
	s := launch(t, 100)
	for seed := range solitaire.Seed(game.MostGames) {
		s.app.sheets.dealing.Play(100 + seed)
		s.move("draw")
	}
	s = s.relaunch(Launch{Seed: 5})
	s.says("There is room for 20 unfinished games.")
	s.press("Give up")
	s.press("Give it up")
	s.says("Seed\n5\n")
	require.Len(t, s.app.game.Library.Results(), 1)
}

func TestABackupBringsOnlyTheChoicesThatWereNotMadeHere(t *testing.T) {
	old := firstLaunch(t)
	old.press("Easier to see and tap")
	old.app.settings.SetWindowSize(fyne.NewSize(777, 555))
	old.app.storeSettings()
	backup := old.app.sheets.settings.Export()

	next := launch(t, 1)
	next.restyle("en", 125)
	require.True(t, next.app.sheets.settings.Import(backup))
	chosen := next.app.settings
	require.True(t, chosen.SteadyTaps && chosen.LargeIndex)
	require.Equal(t, 125, chosen.TextPercent)
	require.NotEqual(t, fyne.NewSize(777, 555), chosen.WindowSize())
}

func TestAResetSaysWhatItLeavesAndLeavesIt(t *testing.T) {
	s := launch(t, 6)
	s.keys("Space")
	s.giveUp()
	s.keys("Space")
	s.command("Statistics")
	s.press("Backup")
	s.press("Reset…")
	s.says("It leaves your unfinished games")
	s.press("Reset")
	s.wait(time.Second)
	require.Empty(t, s.app.game.Library.Results())
	require.Len(t, s.app.game.Dealer.Games(), 1)
	require.Equal(t, 1, s.app.game.Library.Progress.Streak(s.clock.Now()))
}
