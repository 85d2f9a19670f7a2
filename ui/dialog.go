package ui

import (
	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

func (a *App) button(label words.Message, action func()) *kit.Button {
	return kit.NewButton(a.words.Get(label), action)
}

func (a *App) closer(label words.Message) *kit.Button { return a.button(label, func() {}) }

func (a *App) showDialog(title words.Message, body kit.Part, buttons ...*kit.Button) {
	a.stage.Open(kit.Sheet{Title: a.words.Get(title), Body: body, Buttons: buttons})
}

// tell shows a message that needs no answer.
func (a *App) tell(title words.Message, text string) {
	a.showDialog(title, kit.Paragraph(text), a.closer("dialog.close").Primary())
}

func (a *App) sheetChanged(open bool) {
	if open {
		a.stopWatching()
		a.stopThinking()
		a.table.Interrupt()
	}
	a.holdClock(behindSheet, open)
}
