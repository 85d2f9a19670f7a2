// Package ui is Diplomat's window: the status bar, menus and dialogs around
// the table.
package ui

import (
	"cmp"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/loop"
	"diplomat/ui/table"
	"diplomat/ui/words"
)

// Launch is what the command line asked for.
type Launch struct {
	Seed solitaire.Seed // 0 if none
}

// App is the running program. All its methods belong on the UI thread.
type App struct {
	fyne     fyne.App
	window   fyne.Window
	loop     loop.Loop
	settings settings
	words    *words.Words

	game   *play.Game
	table  *table.Table
	screen *screen
	status *statusBar
	menu   *menu
	dialog *dialog // nil when none is open

	clockTick       loop.Timer
	pausedByLeaving bool
}

// New builds the window with a game on the table.
func New(toolkit fyne.App, l loop.Loop, launch Launch) *App {
	toolkit.Settings().SetTheme(cardRoom{})
	a := &App{fyne: toolkit, loop: l, window: toolkit.NewWindow(toolkit.Metadata().Name), settings: loadSettings(toolkit.Preferences())}
	a.words = words.In(a.settings.language)
	a.game = play.New(cmp.Or(launch.Seed, solitaire.RandomSeed()), l.Now)
	a.table = table.New(a.game.Position(), a.settings.tableOptions(a.words), tableOwner{a}, l, a.touch())
	a.screen = newScreen(a.table, l)
	a.buildBars()

	a.window.SetPadded(false)
	a.window.SetContent(a.screen.root)
	a.window.Resize(loadWindowSize(toolkit.Preferences()))
	a.window.Canvas().SetOnTypedKey(a.typedKey)
	a.window.SetOnClosed(func() { saveWindowSize(toolkit.Preferences(), a.window.Canvas().Size()) })
	toolkit.Lifecycle().SetOnExitedForeground(a.leftForeground)
	toolkit.Lifecycle().SetOnEnteredForeground(a.enteredForeground)
	return a
}

// Run shows the window until the player quits.
func (a *App) Run() { a.window.ShowAndRun() }

func (a *App) touch() bool { return a.fyne.Driver().Device().IsMobile() }

// buildBars makes all that holds words or depends on a setting.
func (a *App) buildBars() {
	a.words.TeachToolkit()
	commands := a.commands()
	a.status, a.menu = newStatusBar(a, commands), newMenu(a, commands)
	a.screen.setBars(a.status.readouts, a.status.tools)
	a.refresh()
}

func (a *App) leftForeground() {
	a.table.Interrupt()
	if a.game.Clock().Running() {
		a.pausedByLeaving = true
		a.game.Pause()
	}
	a.changed()
}

func (a *App) enteredForeground() {
	if a.pausedByLeaving {
		a.pausedByLeaving = false
		a.game.Resume()
		a.refresh()
	}
}
