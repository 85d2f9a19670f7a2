// Package settings is the player's choices, and the sheet that changes them.
package settings

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/voice"
	"diplomat/ui/table"
	"diplomat/ui/words"
)

// normalGlide is how many milliseconds a card's journey takes at the normal speed.
const normalGlide = 260

// largestText is in percent of the ordinary size.
const largestText = 150

// Settings are kept in Fyne's preferences, under keys that never change.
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
	WindowSize fyne.Size
}

var firstWindowSize = fyne.NewSize(1024, 720)

func (s *Settings) switches() map[string]*bool {
	return map[string]*bool{
		"largeIndex": &s.LargeIndex, "fourColours": &s.FourColours, "leftHanded": &s.LeftHanded,
		"stepRuns": &s.StepRuns, "hideCounters": &s.HideCounters, "oneTap": &s.OneTap, "sendsUp": &s.SendsUp,
		"steadyTaps": &s.SteadyTaps, "sound": &s.Sound, "fullScreen": &s.FullScreen, "tutor": &s.Tutor,
		"toldOfNoSpeaker": &s.toldOfNoSpeaker,
		"speech":          &s.Speech,
	}
}

// Load reads the settings, with the default in place of any that is out of range.
func Load(p fyne.Preferences) (s Settings) {
	for key, value := range s.switches() {
		*value = p.Bool(key)
	}
	within := func(key string, fallback, least, most int) int {
		value := p.IntWithFallback(key, fallback)
		if value >= least && value <= most {
			return value
		}
		return fallback
	}
	s.glide = within("glideMilliseconds", normalGlide, 0, 1000)
	s.Language = words.Language(p.String("language"))
	s.LastSeed = solitaire.Seed(within("lastSeed", 0, 1, int(solitaire.MaxSeed)))
	s.WindowSize = firstWindowSize
	s.TextPercent = within("textPercent", 100, 100, largestText)
	s.SpeechRate = voice.Rate(within("speechRate", int(voice.Normal), int(voice.Slow), int(voice.Fastest)))
	s.LastGrade = deals.Grade(within("lastGrade", 0, 0, int(deals.VeryHard)))
	s.cloth = cardart.Cloth(within("cloth", 0, 0, int(cardart.NumCloths)-1))
	s.back = cardart.Back(within("back", 0, 0, int(cardart.NumBacks)-1))
	size := p.IntList("windowSize")
	if len(size) == 2 && slices.Min(size) >= 300 && slices.Max(size) <= 8000 {
		s.WindowSize = fyne.NewSize(float32(size[0]), float32(size[1]))
	}
	return s
}

// Save writes only what has changed, since Fyne empties its file at each write.
func (s *Settings) Save(p fyne.Preferences) {
	saved := Load(p)
	for key, value := range s.switches() {
		update(key, *saved.switches()[key], *value, p.SetBool)
	}
	update("glideMilliseconds", saved.glide, s.glide, p.SetInt)
	update("textPercent", saved.TextPercent, s.TextPercent, p.SetInt)
	update("speechRate", int(saved.SpeechRate), int(s.SpeechRate), p.SetInt)
	update("cloth", int(saved.cloth), int(s.cloth), p.SetInt)
	update("back", int(saved.back), int(s.back), p.SetInt)
	update("lastGrade", int(saved.LastGrade), int(s.LastGrade), p.SetInt)
	update("language", string(saved.Language), string(s.Language), p.SetString)
	update("lastSeed", int(saved.LastSeed), int(s.LastSeed), p.SetInt)
	size := []int{int(s.WindowSize.Width), int(s.WindowSize.Height)}
	if !slices.Equal(size, p.IntList("windowSize")) {
		p.SetIntList("windowSize", size)
	}
}

func update[T comparable](key string, saved, value T, set func(string, T)) {
	if value != saved {
		set(key, value)
	}
}

// tints are the colours of the bars that go with each cloth.
var tints = [cardart.NumCloths]kit.Tint{kit.Green, kit.Blue, kit.Wine, kit.Charcoal}

// Theme returns the choices that concern all that lies around the table.
func (s *Settings) Theme() kit.Theme {
	return kit.Theme{TextScale: float32(s.TextPercent) / 100, Tint: tints[s.cloth]}
}

// TableOptions returns the choices that concern a table.
func (s *Settings) TableOptions(w *words.Words) table.Options {
	return table.Options{
		Style: cardart.Style{Indices: w.Indices(), LargeIndex: s.LargeIndex, FourColours: s.FourColours, Back: s.back},
		Words: w, LeftHanded: s.LeftHanded, Glide: time.Duration(s.glide) * time.Millisecond, StepRuns: s.StepRuns,
		OneTap: s.OneTap, NoDoubleTap: s.SteadyTaps, Cloth: s.cloth, KeepsMessageArea: true,
	}
}
