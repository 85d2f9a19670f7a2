package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/storage"
	"github.com/stretchr/testify/require"

	"diplomat/ui/internal/words"
)

func TestAMacGetsItsAppMenuInEveryLanguage(t *testing.T) {
	defer func(was bool) { onMac = was }(onMac)
	onMac = true
	s := launch(t, 1)
	first := s.app.window.MainMenu()
	s.app.applySettings()
	require.Same(t, first, s.app.window.MainMenu(), "only a new language builds it again")
	for _, language := range words.Languages() {
		s.app.settings.Language = language
		s.app.applySettings()
		items := map[string]*fyne.MenuItem{}
		for _, column := range s.app.window.MainMenu().Items {
			for _, item := range column.Items {
				require.False(t, item.IsQuit, "the system has its own")
				require.NotContains(t, items, item.Label)
				items[item.Label] = item
			}
		}
		require.NotContains(t, items, s.app.frame.Get("command.about"))
		comma := &desktop.CustomShortcut{KeyName: fyne.KeyComma, Modifier: fyne.KeyModifierShortcutDefault}
		require.Equal(t, comma, items["Settings…"].Shortcut)
		for label, title := range map[string]words.Message{"About": "command.about", "Settings…": "command.settings"} {
			items[label].Action()
			s.says(strings.TrimSuffix(s.app.frame.Get(title), "…"))
			s.keys("Escape")
		}
	}
}

func TestADroppedFileOpensUnlessASheetIsInTheWay(t *testing.T) {
	s := launch(t, 1)
	file := filepath.Join(t.TempDir(), "på 100% #1.diplomat")
	require.NoError(t, os.WriteFile(file, []byte("diplomat 1 seed 6 draw"), 0o600))
	drop := func(files ...fyne.URI) {
		s.app.menu.dropped(s.app.sheets.sharing.OpenGame)(fyne.Position{}, files)
		s.wait(time.Second)
	}
	drop()
	s.command("About")
	drop(storage.NewFileURI(file))
	require.EqualValues(t, 1, s.app.game.Game().Seed())
	s.keys("Escape")
	drop(storage.NewFileURI(file))
	require.EqualValues(t, 6, s.app.game.Game().Seed())
}

func TestAboutLeadsToEachLicenceAndBack(t *testing.T) {
	s := launch(t, 1)
	s.stage.Resize(fyne.NewSize(360, 740))
	s.command("About")
	s.press("Licences")
	s.requireAllFits("the list")
	for name, text := range map[string]string{
		"Go":                                   "The Go Authors",
		"Noto Sans (font)":                     "Open Font License",
		"github.com/go-gl/glfw/v3.4/glfw/glfw": "Camilla Löwy",
	} {
		s.press(name)
		s.says(text)
		s.requireAllFits(name)
		s.press("Back")
	}
	s.keys("Escape")
	s.says("About Diplomat")
}

func TestAMacIsToldOfKeysThatItHas(t *testing.T) {
	defer func(was bool) { onMac = was }(onMac)
	onMac = true
	l := listen(t, Launch{Seed: 6})
	require.Contains(t, l.answer("F2"), "Command-E turns speech off")
	require.Regexp(t, "Command Z undoes.*Command-K opens the menu", l.answer("K"))
}

func TestTodayFollowsAJourney(t *testing.T) {
	s := launch(t, 1)
	s.clock.Zone = time.UTC
	atHome := s.app.frame.Today()
	s.clock.Zone = time.FixedZone("Honolulu", -10*60*60)
	s.app.enteredForeground()
	require.Equal(t, atHome-1, s.app.frame.Today())
}
