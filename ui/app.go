// Package ui is Diplomat's window: the status bar, menus and dialogs around
// the table.
package ui

import (
	"cmp"
	"runtime/debug"

	"fyne.io/fyne/v2"

	"diplomat/resources"
	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
	"diplomat/ui/loop"
	"diplomat/ui/table"
	"diplomat/ui/words"
)

// Launch is what the command line asked for.
type Launch struct {
	Seed    solitaire.Seed // 0 if none
	File    string         // a record to open
	DataDir string         // empty for the app's own storage folder
}

// App is the running program. All its methods belong on the UI thread.
type App struct {
	fyne     fyne.App
	window   fyne.Window
	loop     loop.Loop
	settings settings
	words    *words.Words

	store   *store.Store
	game    *play.Game
	table   *table.Table
	screen  *screen
	status  *statusBar
	menu    *menu
	dialog  *dialog // nil when none is open
	notices notices

	coach        coach.Coach
	thinking     thinking
	watching     watching
	deadEndCheck task
	lastLost     *play.Game // for a review; nil if none

	clockTick       loop.Timer
	pausedByLeaving bool
}

// New builds the window with a game on the table.
func New(toolkit fyne.App, l loop.Loop, launch Launch) *App {
	toolkit.Settings().SetTheme(cardRoom{})
	a := &App{fyne: toolkit, loop: l, window: newWindow(toolkit), settings: loadSettings(toolkit.Preferences())}
	a.words = words.In(a.settings.language)
	var found store.Found
	a.store, found = store.Open(cmp.Or(launch.DataDir, defaultDataDir(toolkit)), l.Now, func(t store.Trouble) {
		l.Do(func() { a.showTrouble(t) })
	})
	newcomer := found.Game == nil && len(a.store.Results()) == 0 && toolkit.Preferences().Int(lastSeedKey) == 0
	a.game = a.firstGame(found, launch.Seed)
	a.table = table.New(a.game.Position(), a.settings.tableOptions(a.words), tableOwner{a}, l, a.touch())
	a.screen = newScreen(a.table, l)
	a.screen.menuRoom, a.menu = menuBarHeight(a.touch()), &menu{}
	a.buildStatusBar()
	a.begin(a.game)

	a.window.SetPadded(false)
	a.window.Resize(loadWindowSize(toolkit.Preferences()))
	a.window.SetContent(a.screen.root)
	a.window.Canvas().SetOnTypedKey(a.typedKey)
	a.window.SetOnClosed(a.saveWindowSize)
	toolkit.Lifecycle().SetOnExitedForeground(a.leftForeground)
	toolkit.Lifecycle().SetOnEnteredForeground(a.enteredForeground)
	a.greet(found, launch)
	l.After(0, func() { a.afterFirstPaint(newcomer && launch.File == "") })
	return a
}

// afterFirstPaint does what the dealt table need not wait for. The menu bar is
// the slow part: its first word makes Fyne search the system's fonts.
func (a *App) afterFirstPaint(newcomer bool) {
	a.screen.menuRoom = 0
	a.buildBars()
	a.window.SetIcon(resources.Icon(128))
	if newcomer {
		a.screen.say(a.words.Get("game.welcome"))
	}
	a.releaseMemory()
}

// releaseMemory hands back what the launch, or the last game's searches, left behind.
func (a *App) releaseMemory() { a.loop.Go(debug.FreeOSMemory, func() {}) }

// Run shows the window until the player quits. It may not return.
func (a *App) Run() {
	if !a.touch() {
		exitBeforeLastSave(a.fyne, a.closeStore)
	}
	a.window.ShowAndRun()
	a.closeStore()
}

func (a *App) touch() bool { return a.fyne.Driver().Device().IsMobile() }

// buildBars makes all that holds words or depends on a setting.
func (a *App) buildBars() {
	a.words.TeachToolkit()
	a.menu = newMenu(a)
	a.buildStatusBar()
	a.showTrouble(a.notices.trouble)
}

func (a *App) buildStatusBar() {
	a.status = newStatusBar(a)
	a.screen.setBars(a.status.readouts, a.status.tools)
	a.refresh()
}

func (a *App) leftForeground() {
	a.stopWatching()
	a.stopThinking()
	a.table.Interrupt()
	if a.game.Clock().Running() {
		a.pausedByLeaving = true
		a.game.Pause()
	}
	a.changed()
	if a.touch() { // a tablet may end the app without another word
		_ = a.store.Flush() // the store reports a failure itself
	} else {
		a.saveWindowSize() // logging out quits without closing the window
	}
}

func (a *App) enteredForeground() {
	a.store.Reread()
	if a.pausedByLeaving {
		a.pausedByLeaving = false
		a.game.Resume()
		a.refresh()
	}
}
