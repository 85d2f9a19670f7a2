package ui

import (
	"runtime"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

var onMac = runtime.GOOS == "darwin" // a variable, for the tests

type commandGroup struct {
	title    words.Message
	commands []screen.Command
}

// menu offers the commands: in the desktop's menu bar or the tablet's sheet, on the toolbar and on keys.
type menu struct {
	frame   *screen.Frame
	window  fyne.Window
	groups  []commandGroup
	quit    func()
	items   map[*fyne.MenuItem]screen.Command
	builtIn string // the language
}

func (m *menu) all() (commands []screen.Command) {
	for _, group := range m.groups {
		commands = append(commands, group.commands...)
	}
	return commands
}

// offers reports whether a command applies, and no sheet is in the way.
func (m *menu) offers(c screen.Command) bool { return c.IsEnabled() && !m.frame.Stage.HasSheet() }

func (m *menu) perform(c screen.Command) {
	canvas := m.window.Canvas()
	if field, typing := canvas.Focused().(fyne.Shortcutable); typing && c.WithCommandKey { // a Mac's menu bar takes it from the field
		field.TypedShortcut(shortcuts(c)[0])
	} else if m.offers(c) && canvas.Overlays().Top() == nil {
		c.Run()
	}
}

// dropped opens the first of the files that are dropped on the window, whenever Open could.
func (m *menu) dropped(open func(path string)) func(fyne.Position, []fyne.URI) {
	return func(_ fyne.Position, files []fyne.URI) {
		if len(files) > 0 {
			m.perform(screen.Command{Run: func() { open(files[0].Path()) }})
		}
	}
}

func (m *menu) typedKey(key fyne.KeyName) (taken bool) {
	for _, c := range m.all() {
		if c.Key == key && !c.WithCommandKey && c.IsEnabled() {
			m.perform(c)
			return true
		}
	}
	return false
}

// shortcuts returns what Fyne makes of a command's keys, this platform's usual one first.
func shortcuts(c screen.Command) []fyne.Shortcut {
	shiftZ := &desktop.CustomShortcut{KeyName: fyne.KeyZ, Modifier: fyne.KeyModifierShortcutDefault | fyne.KeyModifierShift}
	switch {
	case c.Key == fyne.KeyZ:
		return []fyne.Shortcut{&fyne.ShortcutUndo{}}
	case c.Key == fyne.KeyY && onMac:
		return []fyne.Shortcut{shiftZ, &fyne.ShortcutRedo{}}
	case c.Key == fyne.KeyY:
		return []fyne.Shortcut{&fyne.ShortcutRedo{}, shiftZ}
	}
	return []fyne.Shortcut{&desktop.CustomShortcut{KeyName: c.Key, Modifier: fyne.KeyModifierShortcutDefault}}
}

// build makes the menu bar, in the present language.
func (m *menu) build() {
	if m.frame.Touch {
		return
	}
	if onMac && m.builtIn == m.frame.Language() { // a second build would cost the app menu its own About
		for item, c := range m.items {
			item.Checked = c.IsOn()
		}
		return
	}
	bar := fyne.NewMainMenu()
	m.builtIn, m.items = m.frame.Language(), map[*fyne.MenuItem]screen.Command{}
	var about, settings *fyne.MenuItem
	for _, group := range m.groups {
		column := fyne.NewMenu(m.frame.Get(group.title))
		for _, c := range group.commands {
			switch action := func() { m.perform(c) }; {
			case onMac && c.Label == "command.about":
				about = m.item(c, action)
			case onMac && c.Label == "command.settings":
				c.Key, c.WithCommandKey = fyne.KeyComma, true
				settings = m.item(c, action)
			default:
				column.Items = append(column.Items, m.item(c, action))
			}
		}
		bar.Items = append(bar.Items, column)
	}
	if first := bar.Items[0]; onMac {
		// Fyne moves exactly these labels to the app menu. That has a Quit already, which asks the window to close.
		about.Label, settings.Label = "About", "Settings…"
		first.Items = append(first.Items, about, settings)
	} else {
		quit := m.item(screen.Command{Label: "command.quit", Key: fyne.KeyQ, WithCommandKey: true}, m.quit)
		quit.IsQuit, quit.Disabled = true, false
		first.Items = append(first.Items, fyne.NewMenuItemSeparator(), quit)
	}
	m.window.SetMainMenu(bar)
}

// item writes the keys into the label: Fyne would draw them too faintly to read,
// and a Mac would take a plain letter from text fields.
func (m *menu) item(c screen.Command, action func()) *fyne.MenuItem {
	item := &fyne.MenuItem{Label: m.frame.Get(c.Label), Action: action, Disabled: !m.offers(c), Checked: c.IsOn()}
	switch m.items[item] = c; {
	case c.WithCommandKey && onMac:
		item.Shortcut = shortcuts(c)[0]
	case c.WithCommandKey:
		item.Label += "  (Ctrl+" + string(c.Key) + ")"
	case c.Key != "":
		item.Label += "  (" + string(c.Key) + ")"
	}
	if c.WithCommandKey {
		for _, shortcut := range shortcuts(c) {
			m.window.Canvas().AddShortcut(shortcut, func(fyne.Shortcut) { action() })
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

// refresh rebuilds the menu bar only when it must, since that is slow.
func (m *menu) refresh() {
	stale := false
	for item, c := range m.items {
		if !item.IsQuit && item.Disabled == m.offers(c) {
			item.Disabled, stale = !item.Disabled, true
		}
	}
	if stale && !onMac { // a Mac asks each item as its menu opens
		m.window.MainMenu().Refresh()
	}
}

// tools returns the toolbar's commands: undo first, a new game last, and then a tablet's menu.
func (m *menu) tools() []screen.Command {
	tools := slices.DeleteFunc(m.all(), func(c screen.Command) bool { return c.Tool == "" })
	tools = append(tools[1:], tools[0])
	if m.frame.Touch {
		tools = append(tools, screen.Command{Tool: "tool.menu", Icon: theme.MenuIcon(), Run: m.showSheet})
	}
	return tools
}

// showSheet is the tablet's menu, which leaves out what the toolbar has.
func (m *menu) showSheet() {
	f, body := m.frame, kit.Columns(3, kit.Air)
	last := len(m.groups) - 1
	for _, group := range slices.Insert(slices.Clone(m.groups[:last]), 2, m.groups[last]) { // Help comes early, where no fold hides it
		column := kit.Column(0, kit.Strong(f.Get(group.title)).In(kit.Brass))
		for _, c := range group.commands {
			if c.Tool == "" && c.Icon != nil {
				column.Add(f.Item(c))
			}
		}
		body.Add(column)
	}
	f.Stage.Open(kit.Sheet{Title: f.Get("tool.menu"), Body: body, Wide: true, Buttons: []*kit.Button{f.Closer("dialog.close")}})
}
