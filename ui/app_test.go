package ui

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/modetest"
)

func TestSeedDialog(t *testing.T) {
	s := launch(t, 1)
	require.False(t, s.stage.HasSheet(), "nothing stands before the first move")
	s.keys("Space")
	for text, cause := range map[string]string{
		"": "empty", "0": "not 0", "-5": "negative", "12.5": "decimals",
		"abc": "letters", "1234567890": "too many digits",
	} {
		s.enterSeed(text)
		s.says(cause)
	}
	s.paste(strings.Repeat("1", 1<<20))
	s.says("The field takes 500 characters")
	s.paste("7 777")
	s.says("same deal") // The complaint goes away with its cause.
	s.press("Copy")
	require.Equal(t, "7777", s.clipboard())

	s.enterSeed("Seed: 123.456.789\n")
	s.says("Seed\n123 456 789\nMoves\n0\n")
	s.enterSeed("1")
	s.says("Seed\n1\nMoves\n1\n")
}

func TestTheClockOnTheBar(t *testing.T) {
	s := launch(t, 1)
	s.keys("Space")
	s.wait(3 * time.Second)
	s.says("Time\n0:03")
	s.press("Time")
	s.wait(3 * time.Second)
	s.says("Paused\n0:03")
	s.keys("Space F1")
	s.wait(time.Minute)
	s.keys("Escape")
	s.wait(2 * time.Second)
	s.says("Time\n0:05")
	s = s.relaunch(Launch{Seed: 2}).relaunch(Launch{Seed: 1})
	s.says("Paused\n0:05")
}

func TestOnlyTheFirstLaunchPointsToTheRules(t *testing.T) {
	s := launch(t, 1)
	s.says("New to Diplomat?")
	require.NotContains(t, s.relaunch(Launch{}).text(), "New to Diplomat?")
}

func TestAWinIsStillAWinAfterAReset(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	s := afterLine(t, win)
	s.says(fmt.Sprint(win.State.SingleMoves, "\nSingle moves"))
	s.command("Statistics")
	s.press("Backup")
	s.press("Reset…")
	s.press("Reset")
	s.wait(time.Second)
	s.press("Close")
	s.command("Settings")
	s.press("Four suit colours") // This builds the panel anew.
	s.press("Close")
	s.says("You won")
	require.NotContains(t, s.text(), "practice")
	s.press("Challenge a friend")
	require.Contains(t, s.clipboard(), "I won in 3:51")
}

func TestAResetCanBeUndone(t *testing.T) {
	s := afterLine(t, solitairetest.Wins(t)[0])
	for _, answer := range []string{"Cancel", "Reset"} {
		s.command("Statistics")
		s.says("1\nPlayed")
		s.press("Backup")
		s.press("Reset…")
		s.press(answer)
	}
	s.wait(time.Second)
	s.press("Close")
	s = s.relaunch(Launch{})
	s.command("Statistics")
	s.press("Backup")
	s.press("Undo the last reset")
	s.wait(time.Second)
	s.says("1 result was added.")
}

func TestStatisticsWithoutHelpAndReplay(t *testing.T) {
	s := launch(t, 41)
	s.keys("Space H")
	s.giveUp()
	s.enterSeed("42")
	s.keys("Space")
	s.giveUp()
	s.command("Statistics")
	s.says("2\nPlayed")
	s.press("Only games without help")
	s.says("1\nPlayed")
	s.press("History")
	s.press("Play this deal")
	s.says("Seed\n42\n")
}

func TestADeadEndMakesWayForTheSpreadWaste(t *testing.T) {
	s := afterLine(t, aDeadEnd(t))
	s.command("Look at the waste")
	s.wait(time.Second)
	require.NotContains(t, s.text(), "A dead end")
	s.command("Look at the waste")
	s.wait(time.Second)
	s.says("A dead end")
}

func TestADeadEndOutlastsASetting(t *testing.T) {
	s := afterLine(t, aDeadEnd(t))
	s.says("A dead end")
	s.command("Settings")
	s.press("Left-handed layout")
	s.press("Close")
	s.says("A dead end")
	s.press("Undo")
	require.NotContains(t, s.text(), "A dead end")
}

func TestCancelledWatchingStaysCancelled(t *testing.T) {
	s := launch(t, 6)
	release := s.clock.Hold()
	s.command("Watch the coach")
	s.wait(time.Second)
	s.says("The coach is thinking")
	s.press("Cancel")
	release()
	s.app.window.Resize(fyne.NewSize(800, 600))
	s.wait(time.Minute)
	s.says("Moves\n0\n")
}

func TestQuittingUnderNotSavedAsks(t *testing.T) {
	s := launch(t, 1)
	require.NoError(t, s.app.game.Flush())
	obstacle := filepath.Join(s.dir, "current.diplomat.saving")
	require.NoError(t, os.Mkdir(obstacle, 0o700))
	s.keys("Space")
	s.command("Quit")
	s.says("Save elsewhere…")
	s.press("Keep my game")
	s.wait(time.Second)
	s.says("Not saved")
	require.NoError(t, os.Remove(obstacle))
	require.NoError(t, s.app.game.Flush())
	s.wait(time.Second)
	require.NotContains(t, s.text(), "Not saved")
}

func TestOpenedFiles(t *testing.T) {
	s := launch(t, 1)
	file := filepath.Join(t.TempDir(), "a.diplomat")
	for _, c := range [][2]string{
		{"hello", "not a Diplomat game"},
		{"diplomat 1\nseed 1\nw-r7", "Line 3 of the file has a fault. w-r7: Only a 7 goes on an 8."},
		{"diplomat 1 seed 6 draw", "An opened game is practice"},
	} {
		require.NoError(t, os.WriteFile(file, []byte(c[0]), 0o600))
		s = s.relaunch(Launch{File: file})
		s.says(c[1])
	}
	s.command("Challenge a friend")
	require.NotContains(t, s.clipboard(), "I won")
}

func TestSettingsApplyAtOnceAndAreRemembered(t *testing.T) {
	s := launch(t, 987654321)
	s.keys("Space")
	s.command("Settings")
	for _, label := range []string{"Hide the clock and counters", "Dansk", "Luk"} {
		s.press(label)
	}
	for range 2 {
		s.says("Spil nr.\n987 654 321\nFortryd")
		s = s.relaunch(Launch{})
	}
	s.command("Udfordr en ven")
	seed, err := solitaire.ParseSeed(s.clipboard())
	require.NoError(t, err)
	require.EqualValues(t, 987654321, seed, "a challenge can be pasted in any language")
}

func TestTheNextGameKeepsTheGrade(t *testing.T) {
	s := launch(t, 1)
	s.command("New game")
	s.press("A new deal")
	s.press("Hard")
	s = s.relaunch(Launch{})
	s.command("New game")
	s.keys("Return Return Space")
	s.says("Hard deal\n")
}

func TestNextDealDealsAtOnce(t *testing.T) {
	s := afterLine(t, solitairetest.Wins(t)[0])
	s.says("3:51\nTime")
	s.press("Next deal")
	s.says("Moves\n0\n")
}

func TestAFriendsWinIsWatchedBesideTheGameInProgress(t *testing.T) {
	s := launch(t, 1)
	file := filepath.Join(t.TempDir(), "friend.diplomat")
	s.keys("Space")
	require.NoError(t, os.WriteFile(file, []byte("diplomat 1 seed 6 "+solitairetest.Wins(t)[0].Line), 0o600))
	s = s.relaunch(Launch{File: file})
	s.keys("Right Right Left")
	s.says("Move\n1 / ")
	s.press("Play")
	s.wait(5 * time.Second)
	s.press("Stop")
	s.says("Move\n3 / ")
	graph := kit.Find[*kit.Scrubber](s.stage)[0]
	at, _ := kit.Locate(s.stage, graph)
	s.tap(at.AddXY(graph.Size().Width-1, 50))
	s.says("To win\n100%")
	s.keys("Escape")
	s.says("Seed\n1\nMoves\n1\n")
}

func TestALostGameIsReviewedFromItsPanelAndFromTheHistory(t *testing.T) {
	lost := modetest.LostGame(t)
	s := launch(t, lost.Seed)
	s.playLine(lost.Moves...)
	s.press("Review")
	s.wait(time.Second)
	s.stage.Resize(fyne.NewSize(360, 740))
	s.requireAllFits("the list")
	s.press("Next slip")
	s.requireAllFits("a slip")
	s.press("Try again")
	s.playLine(lost.Moves[56:58]...)
	s.wait(time.Second)
	s.says("Not yet")
	s.command("New game")
	s.press("A new deal")
	s.press("Easy")
	s.says("Moves\n0\n")
	s.command("Statistics")
	s.press("History")
	s.wait(time.Second)
	s.says("Accuracy ")
	s.press("Review")
	s.wait(time.Second)
	s.says("With the hidden cards in view")
}

func BenchmarkStatisticsOf100000Games(b *testing.B) {
	s := launch(b, 1)
	s.quit()
	var lines strings.Builder
	lines.WriteString("diplomat-results 1 100000\n")
	for i := range 100_000 {
		line := fmt.Sprintf("%016x %d 2026-12-01T10:00:00Z won 12m0s 251 402 none", i+1, i+1)
		fmt.Fprintf(&lines, "%s %x\n", line, crc32.ChecksumIEEE([]byte(line)))
	}
	require.NoError(b, os.WriteFile(filepath.Join(s.dir, "results.txt"), []byte(lines.String()), 0o600))
	s = s.relaunch(Launch{})
	for b.Loop() {
		s.command("Statistics")
		s.says("100,000\nPlayed")
		s.press("History")
		s.press("Close")
	}
}
