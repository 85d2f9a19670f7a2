package ui

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

// requireAllFits checks that no text is cut at the sides or inside a word, and that every button suits a finger.
func (s *sitting) requireAllFits(what string) {
	for _, line := range kit.Find[*canvas.Text](s.stage.Top()) {
		at, _ := kit.Locate(s.stage, line)
		require.LessOrEqual(s.t, line.MinSize().Width, line.Size().Width+2, "%s: %q is cut", what, line.Text)
		require.True(s.t, at.X >= 0 && at.X+line.Size().Width <= s.stage.Size().Width+1, "%s: %q leaves the window", what, line.Text)
	}
	for _, text := range kit.Find[*kit.Text](s.stage.Top()) {
		var shown []string
		for _, line := range kit.Find[*canvas.Text](text) {
			shown = append(shown, strings.Fields(line.Text)...)
		}
		require.Equal(s.t, strings.Join(strings.Fields(text.String()), " "), strings.Join(shown, " "), "%s: a word is broken", what)
	}
	for _, b := range kit.Find[*kit.Button](s.stage.Top()) {
		require.GreaterOrEqual(s.t, min(b.Size().Width, b.Size().Height), float32(kit.TouchSize-4), "%s: %q", what, b.Label())
	}
}

func TestEverySheetFitsAPhoneAndObeysBack(t *testing.T) {
	s := afterLine(t, solitairetest.Wins(t)[0])
	for i, language := range slices.Repeat(words.Languages(), 2) {
		s.app.settings.Language, s.app.settings.TextPercent = language, 100+i/len(words.Languages())*50
		s.app.applySettings()
		s.stage.Resize(fyne.NewSize(360, 740))
		s.requireAllFits(fmt.Sprint(language, " table"))
		for _, c := range []words.Message{"command.new", "command.daily", "command.lessons", "command.seed", "command.statistics", "command.settings", "command.help", "command.about", "tool.menu"} {
			if c == "tool.menu" {
				s.app.menu.showSheet()
			} else {
				s.command(s.app.frame.Get(c))
			}
			s.requireAllFits(fmt.Sprint(language, " ", c))
			s.keys(string(mobile.KeyBack))
			require.False(t, s.stage.HasSheet())
		}
	}
}

func TestTheBarsFitAtEveryWidth(t *testing.T) {
	s := afterLine(t, solitairetest.Wins(t)[0])
	for _, s.app.settings.Language = range words.Languages() {
		for _, s.app.settings.TextPercent = range []int{100, 125, 150} {
			s.app.applySettings()
			for width := float32(360); width < 760; width += 7 {
				s.stage.Resize(fyne.NewSize(width, 740))
				s.requireAllFits(fmt.Sprint(s.app.settings.Language, s.app.settings.TextPercent, width))
			}
		}
	}
}

func TestTheWinPanelFitsASmallWindowAtTheLargestText(t *testing.T) {
	s := afterLine(t, solitairetest.Wins(t)[0])
	s.app.settings.Language, s.app.settings.TextPercent = "da", 150
	s.app.applySettings()
	for _, size := range []fyne.Size{{Width: 571, Height: 914}, {Width: 731, Height: 428}, {Width: 800, Height: 440}} {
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
