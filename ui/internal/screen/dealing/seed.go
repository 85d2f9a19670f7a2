package dealing

import (
	"errors"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/words"
)

// Seed shows the present seed, to be copied or typed over.
func (s Sheets) Seed() {
	s.askForSeed("seed.title", "seed.explanation", words.Seed(s.shownGame().Seed()))
}

// seedFromFriend starts with an empty field, so that there is nothing to delete first.
func (s Sheets) seedFromFriend() { s.askForSeed("new.from_friend", "new.type_number", "") }

func (s Sheets) askForSeed(title, explanation words.Message, given string) {
	field := kit.NewField(given)
	message := kit.Paragraph(s.Get(explanation))
	tell := func(text string, ink color.Color) {
		message.In(ink).Set(text)
		s.Stage.Rearrange()
	}
	field.OnChanged = func() { tell(s.Get(explanation), kit.BrightInk) }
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
	accept := withSeed(func(seed solitaire.Seed) {
		origin := play.Origin{Rival: words.RivalIn(field.Text())}
		if given == "" || words.IsChallenge(field.Text()) {
			origin.Source = play.FromFriend
		}
		s.playFrom(seed, origin)
	})
	tools := []*kit.Button{s.Button("seed.paste", field.Paste)}
	if given != "" {
		tools = slices.Insert(tools, 0, copySeed)
	}
	entry := kit.Beside(field, kit.Row(tools...))
	s.Open(title, kit.Column(kit.Gap, entry, message),
		s.Closer("dialog.cancel"), s.Button("seed.play", accept).Primary().StayingOpen())
}
