package settings

import (
	"slices"

	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

const sheetKey kit.SheetKey = "settings"

// Sheet changes the settings.
type Sheet struct {
	*screen.Frame
	Settings    *Settings
	Preferences *device.Preferences
	Speaker     *Speaker
	// Apply follows each change.
	Apply func()
	// Save follows a change that nothing on the screen depends on.
	Save func()
}

// Show opens the sheet.
func (s Sheet) Show() {
	chosen := s.Settings
	group := func(title words.Message, parts ...kit.Part) kit.Part {
		return kit.Column(kit.Gap/2, append([]kit.Part{kit.Strong(s.Get(title)).In(kit.Brass)}, parts...)...)
	}
	sound := kit.Column(0, s.check("settings.sound", &chosen.Sound))
	if chosen.Sound && s.Speaker.Missing {
		sound.Add(kit.Caption(s.Get("settings.no_speaker")).In(kit.Coral))
	}
	speeds := []int{0, 2 * normalGlide, normalGlide, normalGlide / 2}
	body := kit.Columns(3, kit.Air,
		group("settings.seeing",
			choice(s, "settings.text_size", &chosen.TextPercent, []int{100, 125, largestText},
				s.Percent(1), s.Percent(1.25), s.Percent(1.5)),
			s.cloths(),
			s.backs(),
			s.faces(),
			s.check("settings.large_index", &chosen.LargeIndex),
			s.check("settings.four_colours", &chosen.FourColours)),
		group("settings.hands",
			s.check("settings.one_tap", &chosen.OneTap),
			s.check("settings.sends_up", &chosen.SendsUp),
			s.check("settings.tutor", &chosen.Tutor),
			s.check("settings.steady", &chosen.SteadyTaps),
			s.check("settings.left_handed", &chosen.LeftHanded)),
		group("settings.language", s.languages()),
		group("settings.table",
			sound,
			s.check("settings.hide_counters", &chosen.HideCounters),
			s.check("settings.step_runs", &chosen.StepRuns),
			choice(s, "settings.speed", &chosen.glide, speeds,
				s.Get("speed.off"), s.Get("speed.slow"), s.Get("speed.normal"), s.Get("speed.fast"))),
	)
	if s.CanSpeak() {
		body.Add(group("command.speech", s.speech()...))
	}
	s.Stage.Open(kit.Sheet{
		Key: sheetKey, Title: s.Get("settings.title"), Wide: true, Body: body,
		Buttons: []*kit.Button{s.Closer("dialog.close").Primary()},
	})
}

// ToggleSound turns the sound on or off without the sheet, and so says what it did.
func (s Sheet) ToggleSound() {
	s.Settings.Sound = !s.Settings.Sound
	s.Apply()
	if s.Settings.Sound {
		s.Say(s.Get("settings.sound_on"))
	} else {
		s.Say(s.Get("settings.sound_off"))
	}
}

// ApplySound turns the sound device on or off. A player who turns the sound on anew is told anew if there is none.
func (s Sheet) ApplySound() {
	if !s.Settings.Sound {
		s.Settings.toldOfNoSpeaker = false
	}
	s.Speaker.Set(s.Settings.Sound, s.Loop, s.speakerWasTried)
}

// speakerWasTried says once that there is no sound device, and not again until there has been one.
func (s Sheet) speakerWasTried() {
	told := s.Settings.toldOfNoSpeaker
	s.Settings.toldOfNoSpeaker = s.Speaker.Missing
	s.Save()
	switch {
	case !s.Speaker.Missing:
	case s.Stage.Shows(sheetKey):
		s.Show()
	case !told:
		s.Say(s.Get("settings.no_speaker"))
	}
}

func (s Sheet) changed() {
	s.Apply()
	s.Show()
}

func (s Sheet) check(label words.Message, value *bool) kit.Part {
	return kit.Check(s.WithKeys(label), *value, func() {
		*value = !*value
		s.changed()
	})
}

func choice[T comparable](s Sheet, title words.Message, value *T, values []T, names ...string) kit.Part {
	return kit.Column(4, kit.Paragraph(s.Get(title)), tabs(s, value, values, names))
}

func tabs[T comparable](s Sheet, value *T, values []T, names []string) kit.Part {
	return kit.Tabs(names, slices.Index(values, *value), func(i int) {
		*value = values[i]
		s.changed()
	})
}

func (s Sheet) languages() kit.Part {
	names := []string{s.Get("settings.system_language")}
	for _, language := range words.Languages() {
		names = append(names, words.In(language).Get("language.name"))
	}
	return tabs(s, &s.Settings.Language, append([]words.Language{""}, words.Languages()...), names)
}
