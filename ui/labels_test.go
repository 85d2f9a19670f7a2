package ui

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
	"diplomat/ui/internal/words"
)

// checkLabelsDiffer checks the sheet, or else the whole board, for a label that starts with another.
// Numbers are exempt, and so are readouts that cannot be pressed, and a label that a list repeats on each line.
func (s *sitting) checkLabelsDiffer() {
	s.t.Helper()
	var labels []string
	for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
		label := strings.ToLower(strings.TrimSuffix(b.Label(), "…"))
		_, err := strconv.Atoi(label)
		if b.Enabled() && label != "" && err != nil {
			labels = append(labels, label)
		}
	}
	for _, short := range labels {
		for _, long := range labels {
			assert.False(s.t, long != short && strings.HasPrefix(long, short), "%q reads like %q", long, short)
		}
	}
}

// checkAfter checks what an action brings up, and closes it if it is a sheet.
func (s *sitting) checkAfter(action func()) {
	s.t.Helper()
	action()
	s.wait(time.Second)
	s.checkLabelsDiffer()
	s.stage.Close()
}

func (s *sitting) checkAfterEach(commands ...mode.Command) {
	s.t.Helper()
	for _, c := range commands {
		s.checkAfter(s.app.frame.Commands.Runner(c))
	}
}

func (s *sitting) checkAfterPressing(labels ...words.Message) {
	s.t.Helper()
	for _, label := range labels {
		s.press(s.app.frame.Get(label))
		s.wait(time.Second)
		s.checkLabelsDiffer()
	}
}

func inEachLanguage(t *testing.T, begin func(*testing.T) *sitting, test func(*sitting)) {
	for _, language := range words.Languages() {
		t.Run(string(language), func(t *testing.T) {
			s := begin(t)
			s.restyle(language, 100)
			s.checkLabelsDiffer()
			test(s)
		})
	}
}

func TestNoTwoButtonsReadAlikeDuringAGame(t *testing.T) {
	inEachLanguage(t, func(t *testing.T) *sitting { return launch(t, 6) }, func(s *sitting) {
		s.checkAfter(func() { s.move(strings.Repeat("draw ", 20)) })
		s.checkAfterPressing("tutor.accept")
		s.checkAfter(func() { s.move("draw draw draw") })
		s.checkAfterEach(
			mode.Hint, mode.Watch, mode.Cancel, mode.NewGame, mode.MyGames, mode.DailyDeal,
			mode.Restart, mode.EnterSeed,
			mode.Settings, mode.AskIfWinnable, mode.Help, mode.Lessons, mode.PuzzleNumber, mode.About, mode.Menu,
		)
		file := filepath.Join(s.t.TempDir(), "other.diplomat")
		record := solitaire.Record{Seed: 7, Moves: []solitaire.Move{solitaire.Draw()}}
		require.NoError(s.t, os.WriteFile(file, []byte(record.String()), 0o600))
		s.checkAfter(func() { s.app.sheets.sharing.OpenGame(file) })
		s.checkAfter(func() { s.app.sheets.sharing.AskToReplace(file, func() {}) })
		s.checkAfter(func() { s.app.sheets.dealing.Play(7) })
		s.checkAfter(func() { s.app.visits.playOn(record) })
		s.checkAfter(s.app.sheets.course.GuidedGame)
		s.checkAfterEach(mode.Puzzles, mode.Hint, mode.Hint, mode.Hint)
		s.checkAfter(func() { s.wait(time.Minute) })
	})
}

func TestNoTwoButtonsReadAlikeWhileLearning(t *testing.T) {
	inEachLanguage(t, func(t *testing.T) *sitting { return launch(t, 0) }, func(s *sitting) {
		s.checkAfter(s.app.sheets.course.Begin)
		for range 2 {
			s.checkAfterPressing("tutor.show")
			s.checkAfter(func() { s.wait(time.Minute) })
		}
		s = s.relaunch(Launch{})
		s.checkLabelsDiffer()
		s.checkAfter(s.app.sheets.course.GuidedGame)
		s.checkAfterEach(mode.Hint)
	})
}

func TestNoTwoButtonsReadAlikeAfterAWin(t *testing.T) {
	inEachLanguage(t, func(t *testing.T) *sitting { return afterLine(t, solitairetest.Wins(t)[0]) }, func(s *sitting) {
		s.app.frame.Commands.Run(mode.Statistics)
		s.checkAfterPressing("stats.overview", "progress.title", "stats.history", "stats.keeping", "stats.reset")
	})
}

func TestNoTwoButtonsReadAlikeAfterALoss(t *testing.T) {
	lost := modetest.LostGame(t)
	atDeadEnd := func(t *testing.T) *sitting {
		s := launch(t, lost.Seed)
		for _, m := range lost.Moves {
			s.app.game.Play(m)
		}
		s.wait(time.Second)
		return s
	}
	inEachLanguage(t, atDeadEnd, func(s *sitting) {
		s.checkAfterEach(mode.Review, mode.NextSlip)
		s.checkAfterPressing("review.try_again", "review.return", "tutor.show")
	})
}
