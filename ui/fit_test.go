package ui

import (
	"fmt"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/words"
)

// requireAllFits checks that no text is cut at the sides or inside a word, and that every button suits a finger.
func (s *sitting) requireAllFits(what string) {
	for _, line := range kit.Find[*canvas.Text](s.stage.Top()) {
		at, _ := kit.Locate(s.stage, line)
		require.LessOrEqual(s.t, line.MinSize().Width, line.Size().Width+2, "%s: %q is cut", what, line.Text)
		inside := at.X >= 0 && at.X+line.Size().Width <= s.stage.Size().Width+1
		require.True(s.t, inside, "%s: %q leaves the window", what, line.Text)
	}
	for _, text := range kit.Find[*kit.Text](s.stage.Top()) {
		var shown []string
		for _, line := range kit.Find[*canvas.Text](text) {
			shown = append(shown, strings.Fields(line.Text)...)
		}
		if len(kit.Find[*canvas.Image](text)) > 0 { // Some of its words are pictures.
			continue
		}
		whole := strings.Fields(text.String())
		require.Equal(s.t, strings.Join(whole, " "), strings.Join(shown, " "), "%s: a word is broken", what)
	}
	for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
		shorterSide := min(b.Size().Width, b.Size().Height)
		require.GreaterOrEqual(s.t, shorterSide, float32(kit.TouchSize-4), "%s: %q", what, b.Label())
	}
}

func (s *sitting) restyle(language words.Language, textPercent int) {
	s.app.settings.Language = language
	s.app.settings.TextPercent = textPercent
	s.app.applySettings()
}

// textSizes returns the sizes to try, in percent. The largest is the hardest to fit, so no run leaves it out.
func textSizes() []int { return []int{150, 100, 125}[:solitairetest.Repeats(1, 2, 3)] }

func TestEverySheetFitsAPhoneAndObeysBack(t *testing.T) {
	sheets := []mode.Command{
		mode.NewGame, mode.MyGames, mode.DailyDeal, mode.Lessons, mode.EnterSeed, mode.Statistics,
		mode.Settings, mode.Help, mode.About, mode.Menu,
	}
	s := afterLine(t, solitairetest.Wins(t)[0])
	for _, language := range words.Languages() {
		for _, percent := range textSizes() {
			s.restyle(language, percent)
			s.stage.Resize(fyne.NewSize(360, 740))
			s.requireAllFits(fmt.Sprint("the table in ", language, " at ", percent, "%"))
			for _, c := range sheets {
				require.True(t, s.app.frame.Commands.Run(c))
				s.requireAllFits(fmt.Sprint(s.app.frame.Commands.Find(c).Label, " in ", language, " at ", percent, "%"))
				s.keys(string(mobile.KeyBack))
				require.False(t, s.stage.HasSheet())
			}
		}
	}
}

func TestTheBarsFitAtEveryWidth(t *testing.T) {
	step := solitairetest.Repeats(99, 49, 7)
	s := afterLine(t, solitairetest.Wins(t)[0])
	for _, language := range words.Languages() {
		for _, percent := range textSizes() {
			s.restyle(language, percent)
			for width := 360; width < 760; width += step {
				s.stage.Resize(fyne.NewSize(float32(width), 740))
				s.requireAllFits(fmt.Sprint("a width of ", width, " in ", language, " at ", percent, "%"))
			}
		}
	}
}

func TestTheWinPanelFitsASmallWindowAtTheLargestText(t *testing.T) {
	s := afterLine(t, solitairetest.Wins(t)[0])
	s.restyle("da", 150)
	for _, size := range []fyne.Size{fyne.NewSize(571, 914), fyne.NewSize(731, 428), fyne.NewSize(800, 440)} {
		s.stage.Resize(size)
		s.requireAllFits(fmt.Sprint(size))
		require.False(t, kit.Find[*kit.Panel](s.stage)[0].Scrolls(), size)
	}
}

func TestTheMenuBarRestsBehindASheet(t *testing.T) {
	s := launch(t, 1)
	items := s.app.window.MainMenu().Items[0].Items
	s.command("Settings")
	for _, item := range items {
		require.Equal(t, !item.IsQuit && !item.IsSeparator, item.Disabled, item.Label)
	}
	s.keys("Escape")
	require.False(t, items[0].Disabled)
}

func TestFullScreenWorksBehindASheet(t *testing.T) {
	s := launch(t, 1)
	s.command("Settings")
	s.keys("F11")
	require.True(t, s.app.window.FullScreen() && s.stage.HasSheet())
}
