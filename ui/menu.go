package ui

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// onMac is a variable for the sake of the tests.
var onMac = runtime.GOOS == "darwin"

var menuTitles = []words.Message{"menu.game", "menu.move", "menu.coach", "menu.share", "menu.help"}

// menu offers the commands in the desktop's menu bar, with their shortcuts, or in the tablet's sheet.
type menu struct {
	frame    *screen.Frame
	window   fyne.Window
	items    map[*fyne.MenuItem]screen.Command
	language string // that the bar was built in
}

func (m *menu) commandsIn(title words.Message) []screen.Command {
	return slices.DeleteFunc(slices.Clone(m.frame.Commands.All), func(c screen.Command) bool { return c.Menu != title })
}

// isCovered reports whether a sheet, or one of Fyne's dialogs, is in the way of commands.
func (m *menu) isCovered() bool {
	return m.frame.Stage.HasSheet() || m.window.Canvas().Overlays().Top() != nil
}

// offers reports whether an item is enabled. Only Quit works behind a sheet.
func (m *menu) offers(c screen.Command) bool {
	return c.ID == mode.Quit || !m.frame.Stage.HasSheet() && m.frame.Commands.Action(c.ID).Enabled
}

func (m *menu) perform(c screen.Command) {
	field, typing := m.window.Canvas().Focused().(fyne.Shortcutable)
	switch {
	case c.ID == mode.Quit:
		m.frame.Commands.Run(c.ID)
	case typing && c.WithCommandKey: // A Mac's menu bar has taken it from the field.
		field.TypedShortcut(shortcuts(c)[0])
	case !m.isCovered():
		m.frame.Commands.Run(c.ID)
	}
}

// dropped opens the first of the files that are dropped on the window, whenever Open could.
func (m *menu) dropped(open func(path string)) func(fyne.Position, []fyne.URI) {
	return func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 && !m.isCovered() {
			open(files[0].Path())
		}
	}
}

// shortcuts returns what Fyne makes of a command's keys, this platform's usual one first.
func shortcuts(c screen.Command) []fyne.Shortcut {
	shiftZ := &desktop.CustomShortcut{
		KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift,
	}
	switch {
	case c.ID == mode.Undo:
		return []fyne.Shortcut{&fyne.ShortcutUndo{}}
	case c.ID == mode.Redo && onMac:
		return []fyne.Shortcut{shiftZ, &fyne.ShortcutRedo{}}
	case c.ID == mode.Redo:
		return []fyne.Shortcut{&fyne.ShortcutRedo{}, shiftZ}
	}
	return []fyne.Shortcut{&desktop.CustomShortcut{KeyName: c.Key, Modifier: fyne.KeyModifierShortcutDefault}}
}

// build makes the menu bar, in the present language.
func (m *menu) build() {
	if m.frame.Touch {
		return
	}
	if onMac && m.language == m.frame.Language() { // A second build would cost the app menu its own About.
		for item, c := range m.items {
			item.Checked = c.IsOn()
		}
		return
	}
	m.language = m.frame.Language()
	m.items = map[*fyne.MenuItem]screen.Command{}
	bar := fyne.NewMainMenu()
	for _, title := range menuTitles {
		column := fyne.NewMenu(m.frame.Get(title))
		for _, c := range m.commandsIn(title) {
			if inAppMenu := onMac && (c.ID == mode.About || c.ID == mode.Settings); !inAppMenu {
				column.Items = append(column.Items, m.item(c))
			}
		}
		bar.Items = append(bar.Items, column)
	}
	bar.Items[0].Items = append(bar.Items[0].Items, m.systemItems()...)
	m.window.SetMainMenu(bar)
}

// systemItems end the first menu. On a Mac, Fyne moves items with exactly these labels to the app menu.
// That has a Quit already, which asks the window to close.
func (m *menu) systemItems() []*fyne.MenuItem {
	commands := m.frame.Commands
	if !onMac {
		quit := m.item(commands.Find(mode.Quit))
		quit.IsQuit = true
		return []*fyne.MenuItem{fyne.NewMenuItemSeparator(), quit}
	}
	about := m.item(commands.Find(mode.About))
	about.Label = "About"
	withComma := commands.Find(mode.Settings)
	withComma.Key = fyne.KeyComma
	withComma.WithCommandKey = true
	settings := m.item(withComma)
	settings.Label = "Settings…"
	return []*fyne.MenuItem{about, settings}
}

// item writes the keys into the label. Fyne would draw them too faintly to read,
// and a Mac would take a plain letter from text fields.
func (m *menu) item(c screen.Command) *fyne.MenuItem {
	item := &fyne.MenuItem{
		Label: m.frame.Get(c.Label), Action: func() { m.perform(c) }, Disabled: !m.offers(c), Checked: c.IsOn(),
	}
	m.items[item] = c
	switch {
	case c.WithCommandKey && onMac:
		item.Shortcut = shortcuts(c)[0]
	case c.WithCommandKey:
		item.Label += "  (Ctrl+" + string(c.Key) + ")"
	case c.Key != "":
		item.Label += "  (" + m.frame.KeyName(c.Key) + ")"
	}
	if c.WithCommandKey {
		for _, shortcut := range shortcuts(c) {
			m.window.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { m.perform(c) })
		}
	}
	return item
}

// barHeight is the room that Fyne's menu bar will take from the window.
func (m *menu) barHeight() float32 {
	if m.frame.Touch || onMac {
		return 0
	}
	return kit.Paragraph("M").HeightAt(100) + theme.InnerPadding()
}

// update redraws the menu bar only when it must, since that is slow.
func (m *menu) update() {
	stale := false
	for item, c := range m.items {
		if item.Disabled == m.offers(c) {
			item.Disabled = !item.Disabled
			stale = true
		}
	}
	if stale && !onMac { // A Mac asks each item as its menu opens.
		m.window.MainMenu().Refresh()
	}
}
