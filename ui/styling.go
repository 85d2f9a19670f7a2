package ui

import (
	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

func (a *App) saveSettings() {
	if !a.window.FullScreen() {
		a.settings.WindowSize = a.window.Canvas().Size()
	}
	a.settings.Save(a.fyne.Preferences())
}

func (a *App) style() {
	if theme := (kit.Theme{TextScale: float32(a.settings.TextPercent) / 100}); a.fyne.Settings().Theme() != theme {
		a.fyne.Settings().SetTheme(theme)
	}
	a.frame.Words = words.In(a.settings.Language)
	a.frame.Table = a.settings.TableOptions(a.frame.Words)
	if a.settings.Sound {
		a.frame.Table.Sound = &a.choices.Speaker.Player
	}
}

// equip applies the settings that the first paint can do without.
func (a *App) equip() {
	a.frame.TeachToolkit()
	a.menu.build()
	a.game.SetTutor(a.settings.Tutor)
	a.game.SendsUp = a.settings.SendsUp
	a.choices.Speaker.Set(a.settings.Sound, a.frame.Loop, a.choices.SpeakerIsMissing)
	if a.frame.Stage.Steady = nil; a.settings.SteadyTaps {
		a.frame.Stage.Steady = a.frame.Loop
	}
}

func (a *App) applySettings() {
	a.saveSettings()
	a.style()
	a.equip()
	if a.playing.Restyle(); !a.isPlaying() {
		a.screen().Restyle()
	}
}

func (a *App) toggleFullScreen() {
	a.settings.FullScreen = !a.settings.FullScreen
	a.saveSettings()
	a.window.SetFullScreen(a.settings.FullScreen)
}
