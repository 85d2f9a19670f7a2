// Package ui makes Diplomat's parts, wires them together and owns the window.
package ui

import (
	"cmp"
	"os"

	"fyne.io/fyne/v2"

	"diplomat/resources"
	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/pointer"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/screen/dealing"
	"diplomat/ui/internal/screen/playing"
	"diplomat/ui/internal/screen/settings"
	"diplomat/ui/internal/screen/sharing"
	"diplomat/ui/loop"
)

// appID names the folder of the preferences, and so never changes.
const appID = "games.diplomat.solitaire"

var settingsWereMended bool

// PrepareToolkit must come before the Fyne app is made.
func PrepareToolkit() {
	device.Prepare()
	settingsWereMended = device.MendPreferences(appID)
}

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
	native   device.Native // It is empty until the first paint.
	settings settings.Settings
	frame    *screen.Frame
	game     *controller.Controller
	menu     *menu
	keyboard device.Keyboard
	exits    bool // by itself, without Fyne's shutdown

	playing *playing.Screen
	dealing dealing.Sheets
	sharing sharing.Sheets
	choices settings.Sheet
}

// New builds the window with a game on the table.
func New(toolkit fyne.App, l loop.Loop, launch Launch) *App {
	a := &App{fyne: toolkit, settings: settings.Load(toolkit.Preferences()), frame: &screen.Frame{Loop: l, Touch: toolkit.Driver().Device().IsMobile()}}
	a.choices = settings.Sheet{Frame: a.frame, Settings: &a.settings, Speaker: &settings.Speaker{}, Apply: a.applySettings}
	a.style()
	a.window = device.NewWindow(toolkit)
	a.game = controller.Open(l, controller.Launch{DataDir: cmp.Or(launch.DataDir, device.DataDir(toolkit)), Asked: launch.Seed, Last: a.settings.LastSeed, Grade: a.settings.LastGrade})
	if a.game.Newcomer() {
		a.settings.LastGrade = deals.GradeOf(a.game.Game().Seed())
	}
	a.makeScreens()
	a.game.Listen(a.hear)
	a.hear(controller.Dealt{})

	a.frame.Stage.AtFirstPaint(func() {
		native := device.Painting()
		a.native = native
		native.OnResize(a.rememberSize)
		native.Filter(&a.keyboard)
		native.SteadyClicks(a.window.Canvas(), a.frame.Stage.IsPressed)
		native.IgnoreBounces(a.window.Canvas(), func() pointer.Clock { return a.frame.Stage.Steady })
		l.Go(device.TidyUp, func() { // nothing may change in the middle of a paint; the menu's fonts then fill the freed gaps
			if !a.settings.FullScreen {
				native.FitScreen()
			}
			if a.afterFirstPaint(launch); a.exits {
				device.TakeSignals(a.exit)
			}
		})
	})
	a.window.SetPadded(false)
	a.window.SetFullScreen(a.settings.FullScreen)
	a.window.Resize(a.settings.WindowSize)
	a.window.SetContent(a.frame.Stage)
	a.window.SetCloseIntercept(a.quit)
	a.window.SetOnDropped(a.menu.dropped(a.sharing.OpenGame))
	toolkit.Lifecycle().SetOnExitedForeground(a.leftForeground)
	toolkit.Lifecycle().SetOnEnteredForeground(func() { a.game.SetHold(controller.InBackground, false) })
	return a
}

func (a *App) makeScreens() {
	f, game := a.frame, a.game
	f.Stage = kit.NewStage(a.window.Canvas(), f.Touch)
	f.Stage.OnSheet = func(open bool) { a.hold(controller.BehindSheet, open) }
	files := &device.Files{Window: a.window, Go: f.Loop.Go, Busy: func(busy bool) { a.hold(controller.BehindFiles, busy) }}
	a.dealing = dealing.Sheets{Frame: f, Game: game, LastGrade: &a.settings.LastGrade}
	a.sharing = sharing.Sheets{Frame: f, Game: game, Files: files, Jobs: &sharing.Jobs{Frame: f}, ConfirmLeaving: a.dealing.ConfirmLeaving, Review: func(record solitaire.Record) {
		a.showReview(game.ReviewRecord(record), nil)
	}}
	files.Run, files.AskToReplace, files.Block = a.sharing.Jobs.Run, a.sharing.AskToReplace, a.sharing.Block
	a.menu = &menu{frame: f, window: a.window, groups: a.commands(), quit: a.quit}
	a.playing = playing.New(f, game, playing.Links{
		Seed: a.dealing.Seed, NewGame: a.dealing.NewGame, PlayAgain: a.dealing.PlayAgain, Restart: a.dealing.Restart,
		Review: a.reviewGame, Challenge: a.sharing.CopyChallenge, Learn: a.course().Begin,
		Tools: a.menu.tools(), HideCounters: func() bool { return a.settings.HideCounters },
	})
	a.playing.MenuRoom = a.menu.barHeight()
	a.playing.ShowOnlyCards(true)
	f.Stage.SetScreen(a.playing)
	a.keyboard = device.Keyboard{Typed: a.typedKey, Tab: f.Stage.StepFocus, Escape: files.Dismiss}
	a.keyboard.Listen(a.window.Canvas(), f.Touch, f.Loop.Now)
}

// afterFirstPaint does what the dealt table need not wait for. Lettering needs
// shaders of its own, and the menu bar's first word makes Fyne search the system's fonts.
func (a *App) afterFirstPaint(launch Launch) {
	a.playing.MenuRoom = 0
	a.playing.ShowOnlyCards(false)
	a.equip()
	a.playing.Rearrange()
	a.window.SetIcon(resources.Icon(128))
	switch {
	case launch.File != "":
		a.sharing.OpenGame(launch.File)
	case launch.Seed != 0 && launch.Seed != a.game.Game().Seed():
		a.dealing.Play(launch.Seed)
	}
	if settingsWereMended {
		a.frame.Say(a.frame.Get("notice.settings_damaged"))
	}
	a.frame.Loop.Go(device.ClaimRecords, func() {})
	a.frame.Loop.Go(device.TidyUp, func() {})
}

// Run shows the window until the player quits. It may not return.
func (a *App) Run() {
	if a.exits = !a.frame.Touch; a.exits {
		a.window.SetOnClosed(a.exit)
	}
	device.Show(a.window)
	a.fyne.Run()
	a.close()
}

func (a *App) quit() { a.sharing.Quit(a.window.Close) }

// exit ends the process before Fyne's shutdown. That can wait for ever for a call which it
// has dropped, and it rewrites the preferences in a race with its own watcher.
func (a *App) exit() {
	a.saveSettings()
	a.flushSettings()
	a.close()
	os.Exit(0)
}

func (a *App) close() {
	a.sharing.Files.Close()
	a.sharing.Jobs.Close()
	if err := a.game.Close(); err != nil {
		fyne.LogError("the game is not saved", err)
	}
}

func (a *App) screen() screen.Screen { return a.frame.Stage.Screen().(screen.Screen) }

func (a *App) hear(event controller.Event) {
	switch event.(type) {
	case controller.Dealt:
		if !a.isPlaying() {
			a.leave()
		}
		a.settings.LastSeed = a.game.Game().Seed()
		a.settings.Save(a.fyne.Preferences())
	case controller.Changed:
		a.menu.refresh()
	}
}

func (a *App) hold(reason controller.Hold, held bool) {
	if held {
		a.screen().Interrupt()
	}
	a.game.SetHold(reason, held)
}

func (a *App) leftForeground() {
	if a.hold(controller.InBackground, true); a.frame.Touch { // a tablet may end the app without another word
		_ = a.game.Flush() // the store reports a failure itself
	} else {
		a.saveSettings() // logging out quits without closing the window
	}
}
