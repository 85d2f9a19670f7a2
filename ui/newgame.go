package ui

import (
	"errors"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/ui/words"
)

// confirmLeaving runs leave, after asking if that would end a game under way.
func (a *App) confirmLeaving(title, verb words.Message, leave func()) {
	if !a.game.UnderWay() {
		leave()
		return
	}
	a.showDialog(title, a.leavingWarning(), a.closer("leave.stay"), primary(a.closerThen(verb, leave)))
}

func (a *App) leavingWarning() *widget.Label {
	warning := words.Message("leave.warning")
	if a.game.Practice() {
		warning = "leave.practice"
	}
	return paragraph(a.words.Fill(warning, words.With{"Seed": words.Seed(a.game.Seed())}))
}

func (a *App) askNewGame() {
	body := container.NewVBox()
	if a.game.UnderWay() {
		body.Add(a.leavingWarning())
	}
	dealer := func(grade deals.Grade) *button {
		return a.buttonWithText(a.words.Grade(grade), func() {
			a.closeDialog()
			a.deal(deals.Pick(grade, a.playedSeeds()))
		})
	}
	body.Add(buttonRow([]*button{dealer(deals.Easy), dealer(deals.Medium), dealer(deals.Hard), dealer(deals.VeryHard)}))
	body.Add(footnote(a.words.Get("new.grades")))
	a.showDialog("new.title", body, a.closer("dialog.cancel"), primary(dealer(deals.Random)))
}

func (a *App) askRestart() {
	a.confirmLeaving("restart.title", "restart.confirm", func() { a.deal(a.game.Seed()) })
}

// seedEntry is a text field that brings up a tablet's number keyboard.
type seedEntry struct {
	widget.Entry
	cancel func()
}

func (*seedEntry) Keyboard() mobile.KeyboardType { return mobile.NumberKeyboard }

func (e *seedEntry) TypedKey(key *fyne.KeyEvent) {
	if isBack(key.Name) {
		e.cancel()
		return
	}
	e.Entry.TypedKey(key)
}

func (a *App) showSeed() {
	entry := &seedEntry{cancel: a.closeDialog}
	entry.ExtendBaseWidget(entry)
	entry.SetText(words.Seed(a.game.Seed()))
	message := paragraph(a.words.Get("seed.explanation"))
	tell := func(text string, importance widget.Importance) {
		message.Importance = importance
		message.SetText(text)
		a.dialog.fit()
	}

	withSeed := func(use func(solitaire.Seed)) func() {
		return func() {
			seed, err := solitaire.ParseSeed(entry.Text)
			var cause solitaire.SeedError
			if errors.As(err, &cause) {
				tell(a.words.SeedError(cause), widget.DangerImportance)
				a.window.Canvas().Focus(entry)
				return
			}
			use(seed)
		}
	}
	confirm := withSeed(func(seed solitaire.Seed) {
		a.closeDialog()
		a.askToPlay(seed)
	})
	copySeed := a.button("seed.copy", withSeed(func(seed solitaire.Seed) {
		a.fyne.Clipboard().SetContent(seed.String())
		tell(a.words.Fill("seed.copied", words.With{"Seed": words.Seed(seed)}), widget.SuccessImportance)
	}))
	entry.OnSubmitted = func(string) { confirm() }
	entry.OnChanged = func(string) { tell(a.words.Get("seed.explanation"), widget.MediumImportance) }

	body := container.NewVBox(container.NewBorder(nil, nil, nil, copySeed, container.NewThemeOverride(entry, largeText{})), message)
	a.showDialog("seed.title", body, a.closer("dialog.cancel"), primary(a.button("seed.play", confirm)))
	a.window.Canvas().Focus(entry)
	entry.TypedShortcut(&fyne.ShortcutSelectAll{})
}

// askToPlay deals a seed, unless its game is on the table and not over.
func (a *App) askToPlay(seed solitaire.Seed) {
	if seed != a.game.Seed() || a.game.Practice() {
		a.confirmLeaving("new.title", "seed.play", func() { a.deal(seed) })
	}
}
