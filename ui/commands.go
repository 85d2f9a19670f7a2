package ui

import (
	"runtime"

	"diplomat/ui/internal/kit"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/theme"

	"diplomat/ui/words"
)

// command is one thing that a player can ask for. The menu bar, the tablet's
// menu, the toolbar and the keyboard are all built from the same list.
type command struct {
	label    words.Message
	run      func()
	enabled  func() bool // nil for always
	shortcut fyne.Shortcut
	key      fyne.KeyName
	tool     words.Message // its short label, if it is on the toolbar
	icon     fyne.Resource
}

type commandGroup struct {
	title    words.Message
	commands []command
}

func (c command) isEnabled() bool { return c.enabled == nil || c.enabled() }

func withCommandKey(key fyne.KeyName, more fyne.KeyModifier) fyne.Shortcut {
	return &desktop.CustomShortcut{KeyName: key, Modifier: fyne.KeyModifierShortcutDefault | more}
}

func (a *App) commands() []commandGroup {
	unfinished := func() bool { return !a.game.Position().Won() }
	return []commandGroup{
		{"menu.game", []command{
			{label: "command.new", run: a.askNewGame, shortcut: withCommandKey(fyne.KeyN, 0), tool: "tool.new", icon: theme.ContentAddIcon()},
			{label: "command.restart", run: a.askRestart, enabled: func() bool { return a.game.Started() }, shortcut: withCommandKey(fyne.KeyR, 0)},
			{label: "command.seed", run: a.showSeed, shortcut: withCommandKey(fyne.KeyG, 0)},
			{label: "command.challenge", run: a.copyChallenge},
			{label: "command.open", run: a.chooseGameFile, shortcut: withCommandKey(fyne.KeyO, 0)},
			{label: "command.save", run: a.saveGameFile, shortcut: withCommandKey(fyne.KeyS, 0)},
			{label: "command.statistics", run: func() { a.showStatistics(overviewTab) }, shortcut: withCommandKey(fyne.KeyT, 0)},
			{label: "command.settings", run: a.showSettings},
		}},
		{"menu.move", []command{
			{label: "command.undo", run: a.undo, enabled: func() bool { return a.game.CanUndo() }, shortcut: &fyne.ShortcutUndo{}, tool: "command.undo", icon: theme.ContentUndoIcon()},
			{label: "command.redo", run: a.redo, enabled: func() bool { return a.game.CanRedo() }, shortcut: redoShortcuts()[0], tool: "command.redo", icon: theme.ContentRedoIcon()},
			{label: "command.send_up", run: a.sendUp, enabled: unfinished, key: fyne.KeyU, tool: "tool.send_up", icon: theme.UploadIcon()},
			{label: "command.spread", run: a.table.SpreadWaste, enabled: unfinished, key: fyne.KeyS},
			{label: "command.pause", run: a.togglePause, enabled: func() bool { return a.game.UnderWay() }, key: fyne.KeyP},
		}},
		{"menu.coach", []command{
			{label: "command.hint", run: a.hint, enabled: unfinished, key: fyne.KeyH, tool: "command.hint", icon: theme.QuestionIcon()},
			{label: "command.watch", run: func() { a.watch(nil) }, enabled: unfinished},
			{label: "command.winnable", run: a.askIfWinnable, enabled: unfinished},
			{label: "command.review", run: a.askReview, enabled: a.canReview},
		}},
		{"menu.help", []command{
			{label: "command.help", run: func() { a.showHelp(0) }, key: fyne.KeyF1},
			{label: "command.about", run: a.showAbout},
		}},
	}
}

// redoShortcuts returns both usual ones, this platform's first.
func redoShortcuts() [2]fyne.Shortcut {
	shiftZ, y := withCommandKey(fyne.KeyZ, fyne.KeyModifierShift), &fyne.ShortcutRedo{}
	if runtime.GOOS == "windows" {
		return [2]fyne.Shortcut{y, shiftZ}
	}
	return [2]fyne.Shortcut{shiftZ, y}
}

// perform runs a command if it applies. Fyne gives shortcuts to the menu bar
// even under a dialog, where they belong to the dialog's text field.
func (a *App) perform(c command) {
	a.stopWatching()
	if a.stage.HasSheet() || a.window.Canvas().Overlays().Top() != nil {
		if field, ok := a.window.Canvas().Focused().(fyne.Shortcutable); ok && c.shortcut != nil {
			field.TypedShortcut(c.shortcut)
		}
	} else if c.isEnabled() {
		c.run()
	}
}

func (a *App) typedKey(key fyne.KeyName) {
	c, isCommand := a.menu.keys[key]
	switch top := a.window.Canvas().Overlays().Top(); {
	case a.stopWatching(): // that is all the key does
	case a.thinking.shown && kit.IsBack(key):
		a.stopThinking()
	case top != nil: // one of Fyne's own dialogs or menus
		if kit.IsBack(key) && !a.files.Dismiss() {
			a.window.Canvas().Overlays().Remove(top)
		}
	case a.stage.TypedKey(key):
	case key == mobile.KeyBack:
		if driver, ok := a.fyne.Driver().(mobile.Driver); !a.table.Interrupt() && ok {
			driver.GoBack()
		}
	case isCommand:
		a.perform(c)
	case kit.IsEnter(key) && a.game.Position().Won():
		a.askNewGame()
	default:
		a.table.TypedKey(key)
	}
}
