// Package ui makes Diplomat's parts, wires them together and owns the window.
package ui

import (
	"errors"
	"fmt"
	"os"
	"time"

	"fyne.io/fyne/v2"

	"diplomat/resources"
	"diplomat/solitaire"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/pointer"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/screen/narration"
	"diplomat/ui/internal/screen/playing"
	"diplomat/ui/internal/screen/settings"
	"diplomat/ui/internal/voice"
)

// appID names the folder of the preferences, and so never changes.
const appID = "games.diplomat.solitaire"

// openVoice is a variable for the sake of the tests.
var openVoice = voice.Open

// PrepareToolkit must come before the Fyne app is made.
func (l *Launch) PrepareToolkit() {
	device.Prepare()
	l.preferenceFiles = device.PreferenceFilesOf(appID)
	l.settingsWereLost = l.preferenceFiles.Mend()
}

// Launch is what the command line asked for.
type Launch struct {
	Seed    solitaire.Seed // 0 if none
	File    string         // a record to open
	Speak   bool           // turns speech on
	DataDir string         // empty for the app's own storage folder

	preferenceFiles  device.PreferenceFiles
	settingsWereLost bool
}

// App is the running program. All its methods belong on the UI thread.
type App struct {
	fyne        fyne.App
	window      fyne.Window
	native      device.Native // It is empty until the first paint.
	settings    settings.Settings
	preferences *device.Preferences
	frame       *screen.Frame
	keyboard    device.Keyboard
	menu        *menu
	narrator    narration.Narrator
	styledFor   fyne.Size // the window's size that the text has grown for
	resizing    loop.Timer
	exits       bool // It ends the process itself, without Fyne's shutdown.

	game    *game.Mode
	playing *playing.View
	sheets  sheets
	visits  visits
}

// newApp builds the window with a game on the table.
func newApp(toolkit fyne.App, l loop.Loop, launch Launch) *App {
	a := &App{fyne: toolkit, preferences: device.NewPreferences(toolkit, launch.preferenceFiles)}
	a.settings = settings.Load(a.preferences.Read())
	a.frame = &screen.Frame{Loop: l, Touch: toolkit.Driver().Device().IsMobile(), Mac: onMac}
	a.settings.Speech = a.settings.Speech || launch.Speak
	a.narrator = narration.Narrator{Frame: a.frame, OpenVoice: openVoice}
	a.sheets.settings = settings.Sheet{
		Frame: a.frame, Settings: &a.settings, Preferences: a.preferences, Speaker: &settings.Speaker{},
		Apply: a.applySettings, Save: a.saveSettings,
	}
	a.styledFor = a.settings.WindowSize()
	a.applyStyle()
	a.window = device.NewWindow(toolkit)
	a.makeSheets(a.openGame(launch))
	a.makeBoard()

	files := a.sheets.sharing.Files
	a.keyboard = device.Keyboard{
		Typed: a.typedKey, Tab: a.frame.Stage.StepFocus, Escape: files.Dismiss,
		Pressed: a.narrator.KeyPressed, SkipsMenuBar: a.narrator.IsOn,
	}
	a.keyboard.Listen(a.window.Canvas(), a.frame.Touch, l.Now)
	a.frame.Stage.AtFirstPaint(func() {
		a.takeNativeWindow()
		// Nothing may change in the middle of a paint. The menu's fonts then fill the gaps that tidying has freed.
		l.Go(device.TidyUp, func() { a.afterFirstPaint(launch) })
	})
	a.window.SetPadded(false)
	a.window.SetFullScreen(a.settings.FullScreen)
	a.window.Resize(a.settings.WindowSize())
	a.window.SetContent(a.frame.Stage)
	a.window.SetCloseIntercept(a.quit)
	a.window.SetOnDropped(a.menu.dropped(a.sheets.sharing.OpenGame))
	toolkit.Lifecycle().SetOnExitedForeground(a.leftForeground)
	toolkit.Lifecycle().SetOnEnteredForeground(a.enteredForeground)
	return a
}

// takeNativeWindow must run during a paint, when the system's window can be found.
func (a *App) takeNativeWindow() {
	stage := a.frame.Stage
	a.native = device.Painting()
	a.native.OnResize(a.rememberSize)
	a.native.Filter(&a.keyboard)
	a.native.SteadyClicks(a.window.Canvas(), stage.IsPressed)
	a.native.IgnoreBounces(a.window.Canvas(), func() pointer.Clock { return stage.Steady })
}

// afterFirstPaint does what the dealt table need not wait for. Lettering needs
// shaders of its own, and the menu bar's first word makes Fyne search the system's fonts.
func (a *App) afterFirstPaint(launch Launch) {
	if !a.settings.FullScreen {
		a.native.FitScreen()
	}
	a.frame.Board.ShowAll()
	a.applyBehaviour()
	a.window.SetIcon(resources.Icon(128))
	switch {
	case launch.File != "":
		a.sheets.sharing.OpenGame(launch.File)
	case launch.Seed != 0 && launch.Seed != a.game.Game().Seed():
		a.sheets.dealing.Play(launch.Seed)
	case launch.Seed == 0 && a.game.Dealer.Newcomer(): // A player who names a game has come for that.
		a.sheets.settings.AskAboutEase()
	}
	if a.exits {
		device.TakeSignals(a.exit)
	}
	if launch.settingsWereLost {
		a.frame.Say(a.frame.Get("notice.settings_damaged"))
	}
	a.writeSpareSettings() // An earlier version kept none.
	a.frame.Loop.Go(device.ClaimRecords, func() {})
	const lettered = 500 * time.Millisecond // By then the first words have been painted, which leaves much garbage.
	a.frame.Loop.After(lettered, func() { a.frame.Loop.Go(device.TidyUp, func() {}) })
}

// Run shows the window until the player quits. It may not return.
func Run(toolkit fyne.App, launch Launch) {
	a := newApp(toolkit, loop.Fyne{}, launch)
	a.exits = !a.frame.Touch
	if a.exits {
		a.window.SetOnClosed(a.exit)
	}
	if err := device.Show(a.window); err != nil {
		a.exitWithoutWindow(err)
	}
	a.fyne.Run()
	a.close()
}

func (a *App) exitWithoutWindow(cause error) {
	a.close() // The dialog may stand for long, and must not hold a game's lock.
	if errors.Is(cause, device.ErrNoOpenGL) {
		advice := a.frame.Get("notice.no_opengl")
		fmt.Fprintln(os.Stderr, advice)
		device.Alert(a.window.Title(), advice)
	} else {
		fmt.Fprintln(os.Stderr, "diplomat:", cause)
	}
	os.Exit(1)
}

func (a *App) quit() { a.sheets.sharing.Quit(a.window.Close) }

// exit ends the process before Fyne's shutdown. That can wait for ever for a call which it
// has dropped, and it rewrites the preferences in a race with its own watcher.
func (a *App) exit() {
	a.saveSettings()
	a.flushSettings()
	a.close()
	os.Exit(0)
}

func (a *App) close() {
	a.narrator.Close()
	a.sheets.sharing.Files.Close()
	a.sheets.sharing.Jobs.Close()
	a.game.Close()
	if err := a.game.Library.Close(); err != nil {
		fyne.LogError("the game is not saved", err)
	}
}

func (a *App) leftForeground() {
	a.holder(game.InBackground)(true)
	if a.frame.Touch { // A tablet may end the app without another word.
		_ = a.game.Flush() // The store reports a failure itself.
	} else {
		a.saveSettings() // Logging out quits without closing the window.
	}
}

func (a *App) enteredForeground() {
	a.frame.Loop.Go(device.ReadTimeZone, a.frame.Board.Update)
	a.game.Library.Reread(func() {})
	a.holder(game.InBackground)(false)
}
