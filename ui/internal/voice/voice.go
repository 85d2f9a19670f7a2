// Package voice says sentences aloud with the system's own speech: speech-dispatcher on Linux, SAPI on Windows and the
// program "say" on macOS. It never holds up its caller, and what it is given is read as text and never obeyed.
package voice

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"runtime"
	"strings"
	"unicode"

	"fyne.io/fyne/v2/lang"
)

// Available tells whether this package can speak on this kind of system. A voice may still be missing from it.
const Available bool = runtime.GOOS != "android" && runtime.GOOS != "ios"

// Rate is how fast a sentence is said.
type Rate int

// Normal is the speed that the player has chosen in the system, and Fastest is for people who listen
// to a synthetic voice every day.
const (
	Slow    Rate = -1
	Normal  Rate = 0
	Fast    Rate = 1
	Fastest Rate = 2
)

// Utterance is something to say.
type Utterance struct {
	// Text is plain text. Only its first 4,000 characters are said.
	Text string
	// Language is a tag such as "da". Only its first part counts, and anything that is no tag is said as English.
	Language string
	Rate     Rate
}

// Voice speaks in the background. Only Close blocks.
type Voice interface {
	// Say says an utterance. At most 64 wait their turn, and the oldest gives way to a new one.
	Say(Utterance)
	// Hush cuts off what is being said and drops what waits.
	Hush()
	// Close hushes the voice for good. It waits for that, since the system would speak on after the program has ended.
	Close()
}

// Open returns the system's voice at once, and connects to it in the background.
//
// If there is no voice, or it dies or hangs, failed is called on another goroutine, and is not called again until a
// sentence has been said to its end. A later Say tries to connect again, at most once in three seconds. What cannot be
// said meanwhile is dropped, because it would be out of date by the time it was heard.
func Open(failed func(error)) Voice {
	return newQueue(connectToSystem, usualLimits, failed)
}

// An engine is a connection to one system's speech. It is made, used and closed on a single thread.
type engine interface {
	// speak returns when the utterance has been said, or without an error as soon as ctx ends. In that case the sound
	// may go on until hush is called.
	speak(ctx context.Context, utterance Utterance) error
	hush() error
	close()
}

var errNoVoice = errors.New("no voice is installed")

func connectToSystem() (engine, error) {
	switch {
	case !Available:
		return nil, errNoVoice
	case runtime.GOOS == "windows":
		return connectToSAPI()
	case runtime.GOOS == "darwin":
		return connectToSay("/usr/bin/say", lang.SystemLocale().LanguageString())
	default:
		return connectToDispatcher()
	}
}

// maxCharacters is several minutes of speech, and far more than the app ever says at once.
const maxCharacters = 4000

var plainLanguage = regexp.MustCompile(`^[a-z]{2,3}([-_]|$)`)

// languageOf returns the first part of a tag such as "en-GB". Anything that is no tag is English.
func languageOf(tag string) string {
	return cmp.Or(strings.TrimRight(plainLanguage.FindString(tag), "-_"), "en")
}

// cleaned returns the utterance as every engine may rely on it to be: one line of valid UTF-8 without control
// characters, with a plain language tag and at a known rate.
func (u Utterance) cleaned() Utterance {
	var characters []rune
	for _, character := range u.Text {
		if len(characters) == maxCharacters {
			break
		}
		// Ranging over a string yields the replacement character for each byte that is not UTF-8.
		if unicode.IsControl(character) || character == unicode.ReplacementChar {
			character = ' '
		}
		characters = append(characters, character)
	}
	u.Text = strings.TrimSpace(string(characters))
	u.Language = languageOf(u.Language)
	u.Rate = min(max(u.Rate, Slow), Fastest)
	return u
}
