package ui

import (
	"errors"
	"image/color"

	"diplomat/ui/internal/kit"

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
	a.showDialog(title, a.leavingWarning(), a.closer("leave.stay"), a.button(verb, leave).Primary())
}

func (a *App) leavingWarning() kit.Part {
	warning := words.Message("leave.warning")
	if a.game.Practice() {
		warning = "leave.practice"
	}
	return kit.Paragraph(a.words.Fill(warning, words.With{"Seed": words.Seed(a.game.Seed())}))
}

func (a *App) askNewGame() {
	body := kit.Column(kit.Gap)
	if a.game.UnderWay() {
		body.Add(a.leavingWarning())
	}
	dealer := func(grade deals.Grade) *kit.Button {
		return kit.NewButton(a.words.Grade(grade), func() {
			a.stage.Close()
			a.deal(deals.Pick(grade, a.playedSeeds()))
		})
	}
	body.Add(kit.Grid(2, kit.Gap, dealer(deals.Easy), dealer(deals.Medium), dealer(deals.Hard), dealer(deals.VeryHard)))
	body.Add(kit.Caption(a.words.Get("new.grades")))
	a.showDialog("new.title", body, a.closer("dialog.cancel"), dealer(deals.Random).Primary())
}

func (a *App) askRestart() {
	a.confirmLeaving("restart.title", "restart.confirm", func() { a.deal(a.game.Seed()) })
}

func (a *App) showSeed() {
	entry, message := kit.NewField(words.Seed(a.game.Seed())), kit.Paragraph(a.words.Get("seed.explanation"))
	tell := func(text string, ink color.Color) {
		message.In(ink).Set(text)
		a.stage.Rearrange()
	}

	withSeed := func(use func(solitaire.Seed)) func() {
		return func() {
			seed, err := solitaire.ParseSeed(entry.Text())
			var cause solitaire.SeedError
			if errors.As(err, &cause) {
				tell(a.words.SeedError(cause), kit.Coral)
				entry.Focus()
				return
			}
			use(seed)
		}
	}
	confirm := withSeed(func(seed solitaire.Seed) {
		a.stage.Close()
		a.askToPlay(seed)
	})
	copySeed := a.button("seed.copy", withSeed(func(seed solitaire.Seed) {
		a.fyne.Clipboard().SetContent(seed.String())
		tell(a.words.Fill("seed.copied", words.With{"Seed": words.Seed(seed)}), kit.Mint)
	}))
	entry.OnChanged = func() { tell(a.words.Get("seed.explanation"), kit.BrightInk) }
	entry.OnTooLong = func() { tell(a.words.Count("seed.too_much", kit.FieldLimit), kit.Coral) }
	a.showDialog("seed.title", kit.Column(kit.Gap, kit.Beside(entry, copySeed), message),
		a.closer("dialog.cancel"), a.button("seed.play", confirm).Primary().StayingOpen())
}

// askToPlay deals a seed, unless its game is on the table and not over.
func (a *App) askToPlay(seed solitaire.Seed) {
	if seed != a.game.Seed() || a.game.Practice() {
		a.confirmLeaving("new.title", "seed.play", func() { a.deal(seed) })
	}
}
