package ui

import (
	"time"

	"fyne.io/fyne/v2"

	"diplomat/ui/internal/words"
)

func (a *App) saveSettings() {
	if !a.frame.Touch {
		a.settings.FullScreen = a.native.IsFullScreen(a.window)
	}
	a.rememberSize()
	a.storeSettings()
}

// storeSettings writes nothing unless something has changed, since Fyne empties its file at each write.
func (a *App) storeSettings() {
	changes := a.settings.Changes(a.preferences.Read())
	if len(changes) > 0 {
		a.preferences.Write(changes)
		a.writeSpareSettings()
	}
}

func (a *App) writeSpareSettings() {
	// A failure is logged at the exit, which tries again.
	a.frame.Loop.Go(func() { _ = a.preferences.WriteSpare() }, func() {})
}

func (a *App) flushSettings() {
	if err := a.preferences.Flush(); err != nil {
		fyne.LogError("the settings are not saved", err)
	}
}

// rememberSize notes the size that the window goes back to after a full screen. It runs at each resize,
// because the window manager can begin a full screen without warning.
func (a *App) rememberSize() {
	size := a.window.Canvas().Size()
	minimised := size.Width == 0 || size.Height == 0
	if !minimised && !a.native.IsFullScreen(a.window) && !a.native.CoversScreen() {
		a.settings.SetWindowSize(size)
	}
}

// applyStyle applies the settings that the first paint needs.
func (a *App) applyStyle() {
	theme := a.settings.Theme(a.styledFor)
	if a.fyne.Settings().Theme() != theme {
		a.fyne.Settings().SetTheme(theme)
	}
	a.frame.Words = words.In(a.settings.Language)
	a.frame.Patient = a.settings.TextPercent > 100 || a.settings.SteadyTaps
	a.frame.Table = a.settings.TableOptions(a.frame.Words)
	if a.settings.Sound {
		a.frame.Table.Sound = &a.sheets.settings.Speaker.Player
	}
}

// followSize lets the text grow with the window. It waits until the size has stood still, since a new theme is slow.
func (a *App) followSize() {
	const rest = 150 * time.Millisecond
	if a.settings.Theme(a.window.Canvas().Size()) == a.settings.Theme(a.styledFor) {
		return
	}
	a.resizing.Set(a.frame.Loop, rest, func() {
		a.styledFor = a.window.Canvas().Size()
		a.applyStyle()
		a.frame.Board.Restyle()
	})
}

// applyBehaviour applies the settings that the first paint can do without.
func (a *App) applyBehaviour() {
	a.frame.TeachToolkit()
	a.menu.build()
	a.game.Tutor.Set(a.settings.Tutor)
	a.narrator.Set(a.settings.Speech && a.sheets.settings.CanSpeak(), a.settings.SpeechRate)
	a.game.SendsUp = a.settings.SendsUp
	a.sheets.settings.ApplySound()
	a.frame.Stage.Steady = nil
	if a.settings.SteadyTaps {
		a.frame.Stage.Steady = a.frame.Loop
	}
}

func (a *App) applySettings() {
	a.saveSettings()
	a.applyStyle()
	a.frame.Board.Restyle()
	a.applyBehaviour()
}

func (a *App) toggleFullScreen() {
	a.rememberSize()
	a.settings.FullScreen = !a.native.IsFullScreen(a.window)
	a.storeSettings()
	a.native.SetFullScreen(a.window, a.settings.FullScreen)
}
