package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
)

// typedKey is the one chain that a key passes through: Fyne's own dialogs, the narrator, a sheet or a focused button,
// the present mode's commands, its message, and last the table.
func (a *App) typedKey(key fyne.KeyName) {
	f := a.frame
	defer a.narrator.Notice()
	if kit.IsEnter(key) {
		key = fyne.KeyReturn
	}
	switch {
	case a.window.Canvas().Overlays().Top() != nil:
		a.typedInToolkit(key)
	case key == fyne.KeyF2 || key == fyne.KeyF11: // They work behind a sheet too.
		f.Commands.TypedKey(key)
	case a.narrator.TypedKey(key):
	case f.Stage.TypedKey(key):
	case kit.IsBack(key):
		a.goBack(key)
	case f.Board.Table.IsSteeredBy(key):
		f.Board.Table.TypedKey(key)
	case f.Commands.TypedKey(key):
	case f.Modes.Present().Show() != nil: // Any other key only stops a show.
		f.Commands.Run(mode.Cancel)
	case key == fyne.KeyReturn && f.Board.PressPrimary():
	default:
		f.Board.Table.TypedKey(key)
	}
}

// typedInToolkit lets Back close one of Fyne's own dialogs or menus.
func (a *App) typedInToolkit(key fyne.KeyName) {
	overlays := a.window.Canvas().Overlays()
	if kit.IsBack(key) && !a.keyboard.Escape() {
		overlays.Remove(overlays.Top())
	}
}

// goBack ends the innermost thing that is going on. With nothing left, Android's Back leaves the app.
func (a *App) goBack(key fyne.KeyName) {
	f := a.frame
	switch {
	case f.Commands.Run(mode.Cancel):
	case f.Board.Table.InHand():
		f.Board.Table.TypedKey(fyne.KeyEscape)
	case f.Commands.Run(mode.LeaveLine):
	case f.Commands.Run(mode.Leave):
	case key == mobile.KeyBack:
		if driver, ok := a.fyne.Driver().(mobile.Driver); ok {
			a.sheets.sharing.Quit(driver.GoBack)
		}
	}
}
