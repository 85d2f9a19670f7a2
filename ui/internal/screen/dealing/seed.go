package dealing

import (
	"errors"
	"image/color"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

// Seed shows the present seed, to be copied or typed over.
func (s Sheets) Seed() {
	field := kit.NewField(words.Seed(s.shownSeed()))
	message := kit.Paragraph(s.Get("seed.explanation"))
	tell := func(text string, ink color.Color) {
		message.In(ink).Set(text)
		s.Stage.Rearrange()
	}
	field.OnChanged = func() { tell(s.Get("seed.explanation"), kit.BrightInk) }
	field.OnTooLong = func() { tell(s.Count("seed.too_much", kit.FieldLimit), kit.Coral) }
	withSeed := func(use func(solitaire.Seed)) func() {
		return func() {
			seed, err := solitaire.ParseSeed(field.Text())
			if cause, refused := errors.AsType[solitaire.SeedError](err); refused {
				tell(s.SeedError(cause), kit.Coral)
				field.Focus()
				return
			}
			use(seed)
		}
	}
	copySeed := s.Button("seed.copy", withSeed(func(seed solitaire.Seed) {
		fyne.CurrentApp().Clipboard().SetContent(seed.String())
		tell(s.Fill("seed.copied", words.With{"Seed": words.Seed(seed)}), kit.Mint)
	}))
	accept := withSeed(func(seed solitaire.Seed) { s.challenge(seed, words.RivalIn(field.Text())) })
	entry := kit.Beside(field, kit.Row(copySeed, s.Button("seed.paste", field.Paste)))
	s.Open("seed.title", kit.Column(kit.Gap, entry, message),
		s.Closer("dialog.cancel"), s.Button("seed.play", accept).Primary().StayingOpen())
}
