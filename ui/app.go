// Package ui is Diplomat's window: the status bar, menus and dialogs around
// the table.
package ui

import (
	"cmp"
	"runtime/debug"

	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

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

	store    *store.Store
	game     *play.Game
	table    *table.Table
	screen   *screen
	status   *statusBar
	menu     *menu
	stage    *kit.Stage
	files    *device.Files
	keyboard device.Keyboard
	notices  notices

	coach        coach.Coach
	thinking     thinking
	watching     watching
	deadEndCheck task
	lastLost     *play.Game // for a review; nil if none

	clockTick        loop.Timer
	holds            holds
	heldWhileRunning bool
}

// New builds the window with a game on the table.
func New(toolkit fyne.App, l loop.Loop, launch Launch) *App {
	toolkit.Settings().SetTheme(kit.Theme{TextScale: 1})
	a := &App{fyne: toolkit, loop: l, window: device.NewWindow(toolkit), settings: loadSettings(toolkit.Preferences())}
	a.words = words.In(a.settings.language)
	var found store.Found
	a.store, found = store.Open(cmp.Or(launch.DataDir, device.DataDir(toolkit)), l.Now, func(t store.Trouble) {
		l.Do(func() { a.showTrouble(t) })
	})
	newcomer := found.Game == nil && len(a.store.Results()) == 0 && toolkit.Preferences().Int(lastSeedKey) == 0
	a.game = a.firstGame(found, launch.Seed)
	a.table = table.New(a.game.Position(), a.settings.tableOptions(a.words), tableOwner{a}, l, a.touch())
	a.screen = newScreen(a.table, l)
	a.stage = kit.NewStage(a.window.Canvas(), a.screen, a.touch())
	a.stage.OnSheet = a.sheetChanged
	a.files = &device.Files{Window: a.window, Go: l.Go, Busy: func(busy bool) { a.holdClock(behindFiles, busy) }, AskToReplace: a.askToReplace, Block: a.blockForFiles}
	a.keyboard = device.Keyboard{Typed: a.typedKey, Tab: a.stage.StepFocus, Escape: a.files.Dismiss}
	a.screen.menuRoom, a.menu = menuBarHeight(a.touch()), &menu{}
	a.screen.backdrop = canvas.NewRectangle(nil)
	a.buildStatusBar()
	a.begin(a.game)

	a.window.SetPadded(false)
	a.window.Resize(loadWindowSize(toolkit.Preferences()))
	a.screen.backdrop = device.AtFirstPaint(func() {
		native := device.Painting()
		native.Filter(&a.keyboard)
		l.Go(func() {}, func() {
			native.FitScreen()
			a.afterFirstPaint(newcomer && launch.File == "")
		})
	})
	a.buildStatusBar()
	a.window.SetContent(a.stage)
	a.keyboard.Listen(a.window.Canvas(), a.touch(), l.Now)
	a.window.SetOnClosed(a.saveWindowSize)
	toolkit.Lifecycle().SetOnExitedForeground(a.leftForeground)
	toolkit.Lifecycle().SetOnEnteredForeground(a.enteredForeground)
	a.greet(found, launch)
	return a
}

// afterFirstPaint does what the dealt table need not wait for. The menu bar is
// the slow part: its first word makes Fyne search the system's fonts.
func (a *App) afterFirstPaint(newcomer bool) {
	a.screen.menuRoom = 0
	a.buildBars()
	a.window.SetIcon(resources.Icon(128))
	if settingsWereMended {
		a.screen.say(a.words.Get("notice.settings_damaged"))
	} else if newcomer {
		a.screen.say(a.words.Get("game.welcome"))
	}
	a.releaseMemory()
}

// releaseMemory hands back what the launch, or the last game's searches, left behind.
func (a *App) releaseMemory() { a.loop.Go(debug.FreeOSMemory, func() {}) }

// Run shows the window until the player quits. It may not return.
func (a *App) Run() {
	if !a.touch() {
		device.ExitBeforeLastSave(a.fyne, a.closeStore)
	}
	device.Show(a.window)
	a.fyne.Run()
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
	a.holdClock(inBackground, true)
	a.changed()
	if a.touch() { // a tablet may end the app without another word
		_ = a.store.Flush() // the store reports a failure itself
	} else {
		a.saveWindowSize() // logging out quits without closing the window
	}
}

func (a *App) enteredForeground() {
	a.store.Reread()
	a.holdClock(inBackground, false)
}

// holds are the reasons, beside a pause, for which the clock stands still.
type holds uint8

const (
	inBackground holds = 1 << iota
	behindSheet
	behindFiles
	atDeadEnd
)

func (a *App) holdClock(reason holds, held bool) {
	if a.holds &^= reason; held {
		a.holds |= reason
		a.heldWhileRunning = a.heldWhileRunning || a.game.Clock().Running()
		a.game.Pause()
	} else if a.holds == 0 && a.heldWhileRunning {
		a.heldWhileRunning = false
		a.game.Resume()
	}
	a.refresh()
}

// PrepareToolkit must come before the Fyne app is made.
func PrepareToolkit() {
	device.Prepare()
	settingsWereMended = device.MendPreferences(appID)
}

// appID names the folder of the preferences, and so never changes.
const appID = "games.diplomat.solitaire"

var settingsWereMended bool
