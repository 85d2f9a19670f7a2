package settings

import (
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/voice"
)

// CanSpeak is false on a tablet.
func (s Sheet) CanSpeak() bool { return voice.Available && !s.Touch }

// ToggleSpeech turns speech on or off without the sheet, which it brings up to date if that is open.
func (s Sheet) ToggleSpeech() {
	s.Settings.Speech = !s.Settings.Speech
	s.Apply()
	if s.Stage.Shows(sheetKey) {
		s.Show()
	}
}

func (s Sheet) speech() []kit.Part {
	rates := []voice.Rate{voice.Slow, voice.Normal, voice.Fast, voice.Fastest}
	return []kit.Part{
		s.check("settings.speech", &s.Settings.Speech),
		choice(s, "settings.speech_rate", &s.Settings.SpeechRate, rates,
			s.Get("speech.calm"), s.Get("speech.everyday"), s.Get("speech.brisk"), s.Get("speech.racing")),
	}
}
