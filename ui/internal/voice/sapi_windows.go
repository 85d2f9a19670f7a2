package voice

import (
	"context"
	"fmt"
	"slices"
	"unsafe"

	"golang.org/x/sys/windows"
)

// These identities, places in method tables and flags are those of sapi.h.
const (
	classVoice        = "{96749377-3391-11D2-9EE3-00C04F797396}"
	interfaceVoice    = "{6C44DF74-72B9-4992-A1EC-EF996E0422D4}"
	classCategory     = "{A910187F-0C7A-45AC-92CC-59EDAFB77B53}"
	interfaceCategory = "{2D3D3845-39AF-4850-BBF9-40B49780011D}"

	voiceSetVoice      = 18
	voiceGetVoice      = 19
	voiceSpeak         = 20
	voiceSetRate       = 28
	voiceGetRate       = 29
	voiceWaitUntilDone = 32
	categorySetID      = 15
	categoryEnumTokens = 18
	tokenMatches       = 24
	tokensNext         = 3

	speakAsync  = 0x01
	speakPurge  = 0x02
	speakNotXML = 0x10
)

// waitMilliseconds is the longest that an interruption goes unnoticed.
const waitMilliseconds = 20

// voiceCategories are where voices are registered. Those that are added in Windows' settings, the Danish one among
// them, are only in the second.
var voiceCategories = []string{
	`HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices`,
	`HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices`,
}

var localeNameToLCID = windows.NewLazySystemDLL("kernel32.dll").NewProc("LocaleNameToLCID")

// localeNumbers returns Windows' numbers for a language in each country, in hexadecimal: "409" is American English,
// and "809" British. The ten lowest bits are the language, and those above them the country.
func localeNumbers(language string) (numbers []string) {
	const (
		allowNeutralNames = 0x08000000
		countryShift      = 10
		countries         = 20
	)
	name := windows.StringToUTF16Ptr(language)
	locale, _, _ := localeNameToLCID.Call(uintptr(unsafe.Pointer(name)), allowNeutralNames)
	for country := range uintptr(countries) {
		numbers = append(numbers, fmt.Sprintf("%X", (country+1)<<countryShift|locale%(1<<countryShift)))
	}
	return numbers
}

// sapiRates are added to the player's own, on SAPI's scale from -10 to 10.
var sapiRates = map[Rate]int32{Slow: -3, Normal: 0, Fast: 3, Fastest: 7}

// sapi speaks through an ISpVoice.
type sapi struct {
	voice *comObject
	// language is the one that the voice was last chosen for.
	language string
	// ownRate is the one that the player has chosen in Windows' settings.
	ownRate int32
}

func connectToSAPI() (engine, error) {
	err := startCOM()
	if err != nil {
		return nil, err
	}
	voice, err := createObject(classVoice, interfaceVoice)
	if err != nil {
		windows.CoUninitialize()
		return nil, err
	}
	s := &sapi{voice: voice}
	voice.call(voiceGetRate, uintptr(unsafe.Pointer(&s.ownRate)))
	if !hasVoice() {
		s.close()
		return nil, errNoVoice
	}
	return s, nil
}

func hasVoice() bool {
	token := findVoice("")
	if token == nil {
		return false
	}
	token.release()
	return true
}

func (s *sapi) speak(ctx context.Context, utterance Utterance) error {
	if utterance.Language != s.language {
		s.chooseVoice(utterance.Language)
		s.language = utterance.Language
	}
	// A failure is ignored, because a sentence at the wrong rate is better than none.
	s.voice.call(voiceSetRate, uintptr(min(max(s.ownRate+sapiRates[utterance.Rate], -10), 10)))
	text, err := windows.UTF16PtrFromString(utterance.Text)
	if err != nil {
		return err
	}
	err = s.voice.call(voiceSpeak, uintptr(unsafe.Pointer(text)), speakAsync|speakNotXML, 0).err("Speak")
	if err != nil {
		return err
	}
	for !ended(ctx) {
		result := s.voice.call(voiceWaitUntilDone, waitMilliseconds)
		if result != hresult(windows.S_FALSE) {
			return result.err("WaitUntilDone")
		}
	}
	return nil
}

// chooseVoice keeps the player's own voice if that speaks the language. It also does so if no other does, because a
// foreign accent is better than silence.
func (s *sapi) chooseVoice(language string) {
	const ownVoice = 0
	s.voice.call(voiceSetVoice, ownVoice)
	if slices.ContainsFunc(localeNumbers(language), s.speaks) {
		return
	}
	for _, number := range localeNumbers(language) {
		token := findVoice("Language=" + number)
		if token == nil {
			continue
		}
		result := s.voice.call(voiceSetVoice, uintptr(unsafe.Pointer(token)))
		token.release()
		if !result.failed() {
			return
		}
	}
}

// speaks reports whether the present voice is made for a locale, given by its number.
func (s *sapi) speaks(locale string) bool {
	var token *comObject
	if s.voice.call(voiceGetVoice, uintptr(unsafe.Pointer(&token))).failed() || token == nil {
		return false
	}
	defer token.release()
	var matches int32
	attribute := windows.StringToUTF16Ptr("Language=" + locale)
	token.call(tokenMatches, uintptr(unsafe.Pointer(attribute)), uintptr(unsafe.Pointer(&matches)))
	return matches != 0
}

// findVoice returns the token of a voice with the given attributes, or nil. The caller releases it.
func findVoice(attributes string) *comObject {
	for _, category := range voiceCategories {
		token := findVoiceIn(category, attributes)
		if token != nil {
			return token
		}
	}
	return nil
}

func findVoiceIn(categoryID, attributes string) *comObject {
	category, err := createObject(classCategory, interfaceCategory)
	if err != nil {
		return nil
	}
	defer category.release()
	id := windows.StringToUTF16Ptr(categoryID)
	result := category.call(categorySetID, uintptr(unsafe.Pointer(id)), 0)
	if result.failed() {
		return nil
	}
	var required *uint16
	if attributes != "" {
		required = windows.StringToUTF16Ptr(attributes)
	}
	var tokens *comObject
	result = category.call(categoryEnumTokens, uintptr(unsafe.Pointer(required)), 0, uintptr(unsafe.Pointer(&tokens)))
	if result.failed() || tokens == nil {
		return nil
	}
	defer tokens.release()
	var token *comObject
	result = tokens.call(tokensNext, 1, uintptr(unsafe.Pointer(&token)), 0)
	if result != hresult(windows.S_OK) {
		return nil
	}
	return token
}

func (s *sapi) hush() error {
	return s.voice.call(voiceSpeak, 0, speakAsync|speakPurge|speakNotXML, 0).err("Speak")
}

func (s *sapi) close() {
	s.voice.release()
	windows.CoUninitialize()
}
