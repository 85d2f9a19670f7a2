// Package settings is the player's choices, and the sheet that changes them.
package settings

import (
	"time"

	"fyne.io/fyne/v2"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/table"
	"diplomat/ui/internal/voice"
	"diplomat/ui/internal/words"
)

// normalGlide is how many milliseconds a card's journey takes at the normal speed.
const normalGlide = 260

// largestText is in percent of the ordinary size.
const largestText = 150

// Settings are the player's choices, and what the app remembers of the last launch.
type Settings struct {
	LargeIndex, FourColours, LeftHanded, StepRuns, HideCounters bool
	OneTap, SendsUp, SteadyTaps, Sound, FullScreen, Tutor       bool

	// toldOfNoSpeaker keeps each launch from saying again that there is no sound device.
	toldOfNoSpeaker bool
	Speech          bool
	SpeechRate      voice.Rate

	glide       int // in milliseconds
	TextPercent int
	cloth       cardart.Cloth
	back        cardart.Back
	Language    words.Language // empty to follow the system

	LastSeed   solitaire.Seed
	LastGrade  deals.Grade
	PuzzleSet  exercise.Place
	windowSize [2]int
}

// WindowSize is the size that the window has when it does not fill the screen.
func (s *Settings) WindowSize() fyne.Size {
	return fyne.NewSize(float32(s.windowSize[0]), float32(s.windowSize[1]))
}

// SetWindowSize notes that size.
func (s *Settings) SetWindowSize(size fyne.Size) {
	s.windowSize = [2]int{int(size.Width), int(size.Height)}
}

// tints are the colours of the bars that go with each cloth.
var tints = [cardart.NumCloths]kit.Tint{kit.Green, kit.Blue, kit.Wine, kit.Charcoal, kit.Midnight}

// Theme returns the choices that concern all that lies around the table. Text also grows with a large window.
func (s *Settings) Theme(window fyne.Size) kit.Theme {
	const largestScale = 1.8
	scale := float32(s.TextPercent) / 100
	switch room := min(window.Width/1280, window.Height/800); {
	case room >= 1.25:
		scale *= 1.35
	case room >= 1.1:
		scale *= 1.15
	}
	return kit.Theme{TextScale: min(scale, largestScale), Tint: tints[s.cloth]}
}

// TableOptions returns the choices that concern a table.
func (s *Settings) TableOptions(w *words.Words) table.Options {
	return table.Options{
		Style: cardart.Style{
			Indices: w.Indices(), LargeIndex: s.LargeIndex, FourColours: s.FourColours, Back: s.back,
			Dimmed: s.cloth == cardart.Night,
		},
		Words: w, LeftHanded: s.LeftHanded, Glide: time.Duration(s.glide) * time.Millisecond, StepRuns: s.StepRuns,
		OneTap: s.OneTap, NoDoubleTap: s.SteadyTaps, Cloth: s.cloth,
	}
}
