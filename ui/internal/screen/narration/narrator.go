// Package narration speaks for the whole app. It listens to the modes' events and reads what the board and the stage
// show, so no screen has to know of speech.
package narration

import (
	"time"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/spoken"
	"diplomat/ui/internal/voice"
)

// Narrator says what happens. While it is off it does no work, and has no voice until it is first turned on.
type Narrator struct {
	Frame *screen.Frame
	// OpenVoice is [voice.Open], or a test's stand-in.
	OpenVoice func(failed func(error)) voice.Voice

	voice voice.Voice
	on    bool
	rate  voice.Rate

	position solitaire.Position // after the last event
	told     scene              // what the player knows of
	news     []string           // that are yet to be said
	newTable bool               // is among the news
	waiting  loop.Timer
	silence  loop.Timer // runs from a key until something is said
	last     string
	line     int // of the sheet, that the arrows have come to
	// asking takes the next key, while a question needs more than one.
	asking func(fyne.KeyName)
}

// Set turns speech on or off, and says so.
func (n *Narrator) Set(on bool, rate voice.Rate) {
	n.rate = rate
	if on == n.on {
		return
	}
	n.on = on
	if !on {
		n.waiting.Stop()
		n.say(n.Frame.Get("speech.off"))
		return
	}
	if n.voice == nil {
		n.voice = n.OpenVoice(func(error) { n.Frame.Loop.Do(n.tellOfMissingVoice) })
	}
	n.told = scene{}
	n.asking = nil
	n.news = []string{n.Frame.WithKeys("speech.on")}
	n.Hear(mode.Dealt{})
}

// IsOn reports whether it speaks.
func (n *Narrator) IsOn() bool { return n.on }

// Close ends the voice.
func (n *Narrator) Close() {
	n.on = false
	n.waiting.Stop()
	if n.voice != nil {
		n.voice.Close()
	}
}

// tellOfMissingVoice shows what to install.
func (n *Narrator) tellOfMissingVoice() {
	if n.on {
		n.Frame.Say(n.Frame.Get("speech.missing"))
	}
}

// longestSilence is how long a key may go unanswered before the player would think that the app has frozen.
const longestSilence = 600 * time.Millisecond

// KeyPressed cuts off what is being said. Any key but a modifier then gets an answer, even if it did nothing.
func (n *Narrator) KeyPressed(modifier bool) {
	if !n.on {
		return
	}
	n.voice.Hush()
	if !modifier {
		n.silence.Set(n.Frame.Loop, longestSilence, n.breakSilence)
	}
}

// breakSilence also says what Enter would do, since a question may be waiting. It is no sentence to repeat.
func (n *Narrator) breakSilence() {
	if !n.on || n.Frame.Modes.Present().Show() != nil {
		return
	}
	primary := n.told.message.Primary
	if n.Frame.Stage.HasSheet() {
		primary = ""
	}
	n.utter(spoken.Sentences(n.Frame.Get("speech.nothing_new"), n.enterKey(primary)))
}

// say speaks, and keeps the words for the key that repeats them.
func (n *Narrator) say(sentences ...string) {
	if text := spoken.Sentences(sentences...); text != "" {
		n.last = text
		n.utter(text)
	}
}

func (n *Narrator) utter(text string) {
	n.silence.Stop()
	n.voice.Say(voice.Utterance{Text: text, Language: n.Frame.Language(), Rate: n.rate})
}

func (n *Narrator) table() spoken.Table {
	return spoken.Of(n.Frame.Words, n.Frame.Modes.Present().Position().View())
}

// Hear follows an event of the present mode.
func (n *Narrator) Hear(event mode.Event) {
	if !n.on {
		return
	}
	now := n.Frame.Modes.Present().Position()
	switch e := event.(type) {
	case mode.Moved:
		n.news = append(n.news, n.moves(e.Moves)...)
	case mode.Rewound:
		n.news = append(n.news, n.rewound(now))
	case mode.Dealt:
		n.newTable = true
	}
	n.position = now
	n.Notice()
}

func (n *Narrator) moves(moves []solitaire.Move) (sentences []string) {
	before := n.position
	for _, m := range moves {
		after, err := before.Play(m)
		if err != nil {
			break
		}
		sentences = append(sentences, spoken.Of(n.Frame.Words, before.View()).Moved(m, after.View()))
		before = after
	}
	return sentences
}

func (n *Narrator) rewound(now solitaire.Position) string {
	if now.SameCards(n.position) {
		return ""
	}
	way := n.Frame.Count("speech.forward", now.Moves()-n.position.Moves())
	if back := n.position.Moves() - now.Moves(); back > 0 {
		way = n.Frame.Count("speech.back", back)
	}
	return spoken.Sentences(way, spoken.Of(n.Frame.Words, n.position.View()).ChangesTo(now.View()))
}

// Switched follows a change of mode.
func (n *Narrator) Switched() {
	if n.Frame.Modes.InGame() {
		n.Remark(n.Frame.Get("speech.own_game"))
	}
	n.Hear(mode.Dealt{})
}

// Remark adds a sentence to the news.
func (n *Narrator) Remark(text string) {
	if n.on {
		n.news = append(n.news, text)
		n.Notice()
	}
}

// Notice says that something may have changed. All that one key brings about is then said together, in order.
func (n *Narrator) Notice() {
	if n.on {
		n.waiting.Set(n.Frame.Loop, 0, n.tell)
	}
}
