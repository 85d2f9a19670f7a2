// Package screen holds the window's one board, and what the views and sheets in its folders share.
package screen

import (
	"fyne.io/fyne/v2"

	"diplomat/ui/internal/device"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/loop"
	"diplomat/ui/internal/table"
	"diplomat/ui/internal/words"
)

// Frame is where things show, and in which language and style.
type Frame struct {
	*words.Words
	Stage    *kit.Stage
	Board    *Board
	Modes    *Modes
	Commands *Commands
	Loop     loop.Loop
	Table    table.Options
	Touch    bool
	Mac      bool
	// Patient keeps each remark until the player acts, for one who reads slowly.
	Patient bool
}

// KeyName names a key that is pressed alone, or on a Mac the keys that stand in for it.
func (f *Frame) KeyName(key fyne.KeyName) string {
	if letter, found := device.StandIns[key]; found && f.Mac {
		return f.Get("speech.command_key") + "-" + string(letter)
	}
	return string(key)
}

// WithKeys returns a message that names keys which differ by system.
func (f *Frame) WithKeys(m words.Message) string {
	modifier := f.Get("speech.control_key")
	if f.Mac {
		modifier = f.Get("speech.command_key")
	}
	return f.Fill(m, words.With{"Speech": f.KeyName(fyne.KeyF2), "Menu": f.KeyName(fyne.KeyF10), "Modifier": modifier})
}

// Button makes a button for a message.
func (f *Frame) Button(label words.Message, action func()) *kit.Button {
	return kit.NewButton(f.Get(label), action)
}

// Closer is a button that only closes its sheet.
func (f *Frame) Closer(label words.Message) *kit.Button { return f.Button(label, func() {}) }

// Open shows a sheet.
func (f *Frame) Open(title words.Message, body kit.Part, buttons ...*kit.Button) {
	f.Stage.Open(kit.Sheet{Key: kit.SheetKey(title), Title: f.Get(title), Body: body, Buttons: buttons})
}

// Tell shows a sheet that needs no answer.
func (f *Frame) Tell(title words.Message, text string) {
	f.Open(title, kit.Paragraph(text), f.Closer("dialog.close").Primary())
}

// Tabbed is a tall sheet with a row of tabs.
func (f *Frame) Tabbed(
	title words.Message, tabs []words.Message, chosen int, choose func(int), body kit.Part,
) kit.Sheet {
	labels := make([]string, len(tabs))
	for i, tab := range tabs {
		labels[i] = f.Get(tab)
	}
	return kit.Sheet{
		Key: kit.SheetKey(title), Page: chosen,
		Title: f.Get(title), Tabs: kit.Tabs(labels, chosen, choose), Body: body, Wide: true,
		Buttons: []*kit.Button{f.Closer("dialog.close").Primary()},
	}
}

// Say shows a remark for a while, in the place for messages.
func (f *Frame) Say(text string) { f.Board.Say(text) }
