// Package screen holds what the screens in its folders share.
package screen

import (
	"fyne.io/fyne/v2"

	"diplomat/ui/internal/kit"
	"diplomat/ui/loop"
	"diplomat/ui/table"
	"diplomat/ui/words"
)

// Screen is what fills the window.
type Screen interface {
	fyne.CanvasObject
	TypedKey(fyne.KeyName)
	// Restyle follows a change of language or settings.
	Restyle()
	// Say shows a sentence for a while.
	Say(text string)
	// Interrupt forgets every finger and mark, and reports whether there was one.
	Interrupt() bool
}

// Undoer takes moves back.
type Undoer interface {
	CanUndo() bool
	Undo()
}

// Visit is a screen that takes the game's place for a while.
type Visit interface {
	Screen
	Undoer() Undoer
	// Close ends its work.
	Close()
}

// Frame is where a screen shows, and in which language and style.
type Frame struct {
	*words.Words
	Stage *kit.Stage
	Loop  loop.Loop
	Table table.Options
	Touch bool

	awake bool
}

// Button makes a button for a message.
func (f *Frame) Button(label words.Message, action func()) *kit.Button {
	return kit.NewButton(f.Get(label), action)
}

// Closer is a button that only closes its sheet.
func (f *Frame) Closer(label words.Message) *kit.Button { return f.Button(label, func() {}) }

// Open shows a sheet.
func (f *Frame) Open(title words.Message, body kit.Part, buttons ...*kit.Button) {
	f.Stage.Open(kit.Sheet{Title: f.Get(title), Body: body, Buttons: buttons})
}

// Tell shows a message that needs no answer.
func (f *Frame) Tell(title words.Message, text string) {
	f.Open(title, kit.Paragraph(text), f.Closer("dialog.close").Primary())
}

// OpenTabs shows a tall sheet with a row of tabs.
func (f *Frame) OpenTabs(title words.Message, tabs []words.Message, chosen int, choose func(int), body kit.Part) {
	f.Stage.Open(kit.Sheet{
		Title: f.Get(title), Tabs: f.Tabs(tabs, chosen, choose), Body: body, Wide: true,
		Buttons: []*kit.Button{f.Closer("dialog.close").Primary()},
	})
}

// Tabs makes a row of choices from messages.
func (f *Frame) Tabs(labels []words.Message, chosen int, choose func(int)) kit.Part {
	texts := make([]string, len(labels))
	for i, label := range labels {
		texts[i] = f.Get(label)
	}
	return kit.Tabs(texts, chosen, choose)
}

// Say shows a sentence on whichever screen is showing.
func (f *Frame) Say(text string) { f.Stage.Screen().(Screen).Say(text) }
