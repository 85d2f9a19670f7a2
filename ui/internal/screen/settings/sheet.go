package settings

import (
	"slices"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Sheet changes the settings.
type Sheet struct {
	*screen.Frame
	Settings *Settings
	// Apply follows each change.
	Apply func()
}

// Show opens the sheet.
func (s Sheet) Show() {
	o := s.Settings
	s.Open("settings.title", kit.Column(2,
		s.check("settings.large_index", &o.LargeIndex), s.check("settings.four_colours", &o.FourColours),
		s.check("settings.left_handed", &o.LeftHanded), s.check("settings.step_runs", &o.StepRuns),
		s.check("settings.hide_counters", &o.HideCounters),
		choice(s, "settings.speed", &o.glide, []int{0, 2 * normalGlide, normalGlide, normalGlide / 2},
			s.Get("speed.off"), s.Get("speed.slow"), s.Get("speed.normal"), s.Get("speed.fast")),
		s.languages(),
	), s.Closer("dialog.close").Primary())
}

func (s Sheet) changed() {
	s.Apply()
	s.Show()
}

func (s Sheet) check(label words.Message, value *bool) kit.Part {
	return kit.Check(s.Get(label), *value, func() {
		*value = !*value
		s.changed()
	})
}

func choice[T comparable](s Sheet, title words.Message, value *T, values []T, names ...string) kit.Part {
	return kit.Column(4, kit.Paragraph(s.Get(title)), kit.Tabs(names, slices.Index(values, *value), func(i int) {
		*value = values[i]
		s.changed()
	}))
}

func (s Sheet) languages() kit.Part {
	names := []string{s.Get("settings.system_language")}
	for _, language := range words.Languages() {
		names = append(names, words.In(language).Get("language.name"))
	}
	return choice(s, "settings.language", &s.Settings.Language, append([]words.Language{""}, words.Languages()...), names...)
}
