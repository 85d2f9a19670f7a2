package settings

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"slices"

	"diplomat/resources/cardart"
	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/internal/device"
	"diplomat/ui/internal/mode/exercise"
	"diplomat/ui/internal/voice"
	"diplomat/ui/internal/words"
)

// choices ties each of the player's choices to its key in the preferences. A key never changes.
// The choices travel in a backup.
func (s *Settings) choices() map[string]field {
	return map[string]field{
		"largeIndex":        flag(&s.LargeIndex),
		"fourColours":       flag(&s.FourColours),
		"leftHanded":        flag(&s.LeftHanded),
		"stepRuns":          flag(&s.StepRuns),
		"hideCounters":      flag(&s.HideCounters),
		"oneTap":            flag(&s.OneTap),
		"sendsUp":           flag(&s.SendsUp),
		"steadyTaps":        flag(&s.SteadyTaps),
		"sound":             flag(&s.Sound),
		"tutor":             flag(&s.Tutor),
		"speech":            flag(&s.Speech),
		"speechRate":        between(&s.SpeechRate, voice.Slow, voice.Fastest),
		"glideMilliseconds": between(&s.glide, 0, 1000),
		"textPercent":       between(&s.TextPercent, 100, largestText),
		"cloth":             between(&s.cloth, 0, cardart.NumCloths-1),
		"back":              between(&s.back, 0, cardart.NumBacks-1),
		"language":          checked(&s.Language, isLanguage),
	}
}

// fields adds to the choices what concerns only this device.
func (s *Settings) fields() map[string]field {
	all := map[string]field{
		"fullScreen":      flag(&s.FullScreen),
		"windowSize":      checked(&s.windowSize, isWindowSize),
		"toldOfNoSpeaker": flag(&s.toldOfNoSpeaker),
		"lastSeed":        between(&s.LastSeed, 1, solitaire.MaxSeed),
		"puzzleSet":       checked(&s.PuzzleSet, exercise.Place.IsUnderWay),
		"lastGrade":       between(&s.LastGrade, deals.Random, deals.VeryHard),
	}
	maps.Copy(all, s.choices())
	return all
}

func isLanguage(l words.Language) bool { return l == "" || slices.Contains(words.Languages(), l) }

func isWindowSize(size [2]int) bool { return slices.Min(size[:]) >= 300 && slices.Max(size[:]) <= 8000 }

// field reads and writes one field of [Settings] as JSON.
type field struct {
	// read leaves the field as it is, unless the value is sound.
	read  func(json.RawMessage)
	value func() json.RawMessage
}

func checked[T any](target *T, isSound func(T) bool) field {
	return field{
		read: func(data json.RawMessage) {
			value := *target
			if json.Unmarshal(data, &value) == nil && isSound(value) {
				*target = value
			}
		},
		value: func() json.RawMessage {
			data, _ := json.Marshal(*target) // Numbers, flags and text cannot fail.
			return data
		},
	}
}

func flag(target *bool) field { return checked(target, func(bool) bool { return true }) }

func between[T cmp.Ordered](target *T, least, most T) field {
	return checked(target, func(value T) bool { return value >= least && value <= most })
}

// Load reads the settings, with the default in place of any that is missing or out of range.
func Load(stored device.Values) Settings {
	s := Settings{glide: normalGlide, TextPercent: 100, SpeechRate: voice.Normal, windowSize: [2]int{1024, 720}}
	for key, f := range s.fields() {
		f.read(stored[key])
	}
	return s
}

// Changes returns the values that differ from what is stored. Only those are written, so a choice has a key in the
// preferences only once the player has made it.
func (s *Settings) Changes(stored device.Values) device.Values {
	changes := device.Values{}
	before := new(Load(stored)).fields()
	for key, f := range s.fields() {
		if !bytes.Equal(f.value(), before[key].value()) {
			changes[key] = f.value()
		}
	}
	return changes
}
