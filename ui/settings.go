package ui

import (
	"slices"
	"time"

	"diplomat/ui/internal/kit"

	"fyne.io/fyne/v2"

	"diplomat/resources/cardart"
	"diplomat/ui/table"
	"diplomat/ui/words"
)

// settings are the player's choices, kept in Fyne's preferences.
type settings struct {
	largeIndex, fourColours, leftHanded, stepRuns, hideCounters bool

	glide    time.Duration
	language words.Language // empty to follow the system
}

const normalGlide = 260 * time.Millisecond

var speeds = []struct {
	label words.Message
	glide time.Duration
}{{"speed.off", 0}, {"speed.slow", 2 * normalGlide}, {"speed.normal", normalGlide}, {"speed.fast", normalGlide / 2}}

type toggle struct {
	key   string
	label words.Message
	value *bool
}

func (s *settings) toggles() []toggle {
	return []toggle{
		{"largeIndex", "settings.large_index", &s.largeIndex},
		{"fourColours", "settings.four_colours", &s.fourColours},
		{"leftHanded", "settings.left_handed", &s.leftHanded},
		{"stepRuns", "settings.step_runs", &s.stepRuns},
		{"hideCounters", "settings.hide_counters", &s.hideCounters},
	}
}

func loadSettings(p fyne.Preferences) (s settings) {
	for _, t := range s.toggles() {
		*t.value = p.Bool(t.key)
	}
	glide := time.Duration(p.IntWithFallback("glideMilliseconds", int(normalGlide.Milliseconds()))) * time.Millisecond
	s.glide, s.language = min(max(glide, 0), time.Second), words.Language(p.String("language"))
	return s
}

func (s *settings) save(p fyne.Preferences) {
	for _, t := range s.toggles() {
		p.SetBool(t.key, *t.value)
	}
	p.SetInt("glideMilliseconds", int(s.glide.Milliseconds()))
	p.SetString("language", string(s.language))
}

func loadWindowSize(p fyne.Preferences) fyne.Size {
	size := p.IntList("windowSize")
	if len(size) != 2 || slices.Min(size) < 300 || slices.Max(size) > 8000 {
		return fyne.NewSize(1024, 720)
	}
	return fyne.NewSize(float32(size[0]), float32(size[1]))
}

func (a *App) saveWindowSize() {
	p, size := a.fyne.Preferences(), a.window.Canvas().Size()
	if whole := []int{int(size.Width), int(size.Height)}; !slices.Equal(whole, p.IntList("windowSize")) {
		p.SetIntList("windowSize", whole)
	}
}

func (s *settings) tableOptions(w *words.Words) table.Options {
	return table.Options{
		Style: cardart.Style{Indices: w.Indices(), LargeIndex: s.largeIndex, FourColours: s.fourColours},
		Words: w, LeftHanded: s.leftHanded, Glide: s.glide, StepRuns: s.stepRuns,
	}
}

func (a *App) applySettings() {
	a.settings.save(a.fyne.Preferences())
	a.words = words.In(a.settings.language)
	a.table.SetOptions(a.settings.tableOptions(a.words))
	a.buildBars()
	a.screen.closePanel() // it comes back in the new language when the table settles
	a.showSettings()
}

func (a *App) showSettings() {
	body := kit.Column(kit.Gap)
	for _, t := range a.settings.toggles() {
		body.Add(kit.Check(a.words.Get(t.label), *t.value, func() {
			*t.value = !*t.value
			a.applySettings()
		}))
	}

	var speedNames []string
	speed := -1
	for i, s := range speeds {
		if speedNames = append(speedNames, a.words.Get(s.label)); s.glide == a.settings.glide {
			speed = i
		}
	}
	body.Add(kit.Paragraph(a.words.Get("settings.speed")))
	body.Add(kit.Tabs(speedNames, speed, func(i int) {
		a.settings.glide = speeds[i].glide
		a.applySettings()
	}))

	languages, names := append([]words.Language{""}, words.Languages()...), []string{a.words.Get("settings.system_language")}
	for _, language := range languages[1:] {
		names = append(names, words.In(language).Get("language.name"))
	}
	body.Add(kit.Paragraph(a.words.Get("settings.language")))
	body.Add(kit.Tabs(names, slices.Index(languages, a.settings.language), func(i int) {
		a.settings.language = languages[i]
		a.applySettings()
	}))
	a.showDialog("settings.title", body, a.closer("dialog.close").Primary())
}
