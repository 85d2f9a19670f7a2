package ui

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/test"
	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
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
	for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 740, Height: 340}, {Width: 800, Height: 440}} {
		s.stage.Resize(size)
		s.requireAllFits(fmt.Sprint(size))
		table, panel := s.app.playing.Table, kit.Find[*kit.Plate](s.stage)[0]
		require.LessOrEqual(t, panel.Position().Y+panel.Size().Height, table.Position().Y+table.Size().Height, size)
		require.GreaterOrEqual(t, panel.Size().Height, panel.HeightAt(panel.Size().Width), "it need not scroll at %v", size)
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

// hintMarks returns where the rings of a hint and of its aim lie on the screen.
func (s *sitting) hintMarks() (marks []image.Rectangle) {
	felt := s.app.playing.Table
	for _, object := range test.WidgetRenderer(felt).Objects() {
		ring, isRing := object.(*canvas.Rectangle)
		if !isRing || ring.StrokeWidth < 2 {
			continue
		}
		if red, _, blue, alpha := ring.StrokeColor.RGBA(); blue > red && alpha == 0xffff {
			marks = append(marks, area(felt.Position().Add(ring.Position()), ring.Size()))
		}
	}
	return marks
}

func area(at fyne.Position, size fyne.Size) image.Rectangle {
	return image.Rect(int(at.X), int(at.Y), int(at.X+size.Width), int(at.Y+size.Height)).Inset(3)
}

func TestNoHintCoversItsCardsOnAPhone(t *testing.T) {
	s := launch(t, 42)
	s.app.settings.Language, s.app.settings.TextPercent = "da", 150
	s.app.applySettings()
	for move := range 200 {
		s.keys("H")
		s.wait(time.Second)
		for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 360, Height: 720}, {Width: 720, Height: 360}, {Width: 600, Height: 360}} {
			s.stage.Resize(size)
			hint, marks := s.app.playing.Children[len(s.app.playing.Children)-1], s.hintMarks()
			require.NotEmpty(t, marks)
			require.False(t, slices.ContainsFunc(marks, area(hint.Position(), hint.Size()).Overlaps), "move %d at %v", move, size)
		}
		s.keys("Return")
		s.wait(5 * time.Second)
	}
}

func TestARefusalOfAFoundationCoversNoneOfThem(t *testing.T) {
	s := launch(t, 42)
	s.app.settings.TextPercent = 150
	s.app.applySettings()
	felt := s.app.playing.Table
	for move := range 80 {
		s.keys("H Return")
		s.wait(5 * time.Second)
		p := s.app.game.Game().Position()
		if p.Len(5) == 0 || p.Allows(p.MoveUp(5, 1)) {
			continue
		}
		s.keys("6 F")
		for _, size := range []fyne.Size{{Width: 1024, Height: 690}, {Width: 1500, Height: 610}, {Width: 768, Height: 1024}, {Width: 360, Height: 640}} {
			s.stage.Resize(size)
			refusal := s.app.playing.Children[len(s.app.playing.Children)-1]
			require.Contains(t, kit.Find[*kit.Text](refusal)[0].String(), "Foundations build up")
			s.wait(time.Second)
			for _, slot := range test.WidgetRenderer(felt).Objects()[2+solitaire.NumRows:][:solitaire.NumFoundations] { // after the cloth, the lane and the rows
				require.False(t, area(felt.Position().Add(slot.Position()), slot.Size()).Inset(4).Overlaps(area(refusal.Position(), refusal.Size())), "move %d at %v", move, size)
			}
		}
	}
}

func TestFullScreenWorksBehindASheet(t *testing.T) {
	s := launch(t, 1)
	s.command("Settings")
	s.keys("F11")
	require.True(t, s.app.window.FullScreen() && s.stage.HasSheet())
}
