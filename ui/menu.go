package ui

import (
	"runtime"

	"diplomat/ui/internal/kit"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"
)

// menu is the desktop's menu bar and everybody's keys.
type menu struct {
	bar   *fyne.MainMenu
	items map[*fyne.MenuItem]command
	keys  map[fyne.KeyName]command
}

func newMenu(a *App) *menu {
	m := &menu{bar: fyne.NewMainMenu(), items: map[*fyne.MenuItem]command{}, keys: map[fyne.KeyName]command{}}
	for _, group := range a.commands() {
		column := fyne.NewMenu(a.words.Get(group.title))
		for _, c := range group.commands {
			item := &fyne.MenuItem{Label: a.words.Get(c.label), Action: func() { a.perform(c) }, Shortcut: c.shortcut, Disabled: !c.isEnabled()}
			if c.key != "" {
				m.keys[c.key] = c
			}
			if c.key == fyne.KeyF1 {
				item.Shortcut = &desktop.CustomShortcut{KeyName: c.key}
			} else if c.key != "" { // as a shortcut, a letter would be taken from text fields on macOS
				item.Label += " (" + string(c.key) + ")"
			}
			if c.shortcut != nil && c.shortcut.ShortcutName() == redoShortcuts()[0].ShortcutName() {
				a.window.Canvas().AddShortcut(redoShortcuts()[1], func(fyne.Shortcut) { a.perform(c) })
			}
			m.items[item] = c
			column.Items = append(column.Items, item)
		}
		m.bar.Items = append(m.bar.Items, column)
	}
	if a.touch() {
		m.items = nil
		return m
	}
	quit := &fyne.MenuItem{Label: a.words.Get("command.quit"), Action: a.window.Close, Shortcut: withCommandKey(fyne.KeyQ, 0), IsQuit: true}
	m.bar.Items[0].Items = append(m.bar.Items[0].Items, fyne.NewMenuItemSeparator(), quit)
	a.window.SetMainMenu(m.bar)
	return m
}

// menuBarHeight is the room that Fyne's menu bar will take from the window.
func menuBarHeight(touch bool) float32 {
	if touch || runtime.GOOS == "darwin" {
		return 0
	}
	return kit.Paragraph("M").HeightAt(100) + theme.InnerPadding()
}

// refresh rebuilds the menu bar only when it must, since that is slow.
func (m *menu) refresh() {
	stale := false
	for item, c := range m.items {
		if item.Disabled == c.isEnabled() {
			item.Disabled, stale = !item.Disabled, true
		}
	}
	if stale {
		m.bar.Refresh()
	}
}

// showAllCommands is the tablet's menu: every command is its second tap.
func (a *App) showAllCommands() {
	grid := kit.Grid[kit.Part](2, kit.Gap)
	for _, group := range a.commands() {
		for _, c := range group.commands {
			grid.Add(a.button(c.label, func() { a.stage.Close(); c.run() }).SetEnabled(c.isEnabled()))
		}
	}
	a.showDialog("tool.menu", grid, a.closer("dialog.close"))
}
