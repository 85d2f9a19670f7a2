package settings

import (
	"image"

	"diplomat/resources/cardart"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/words"
)

// swatchCardWidth is that of the sample cards.
const swatchCardWidth = 36

// swatch is a choice that shows what it does.
func swatch[T comparable](s Sheet, value *T, choice T, name words.Message, picture image.Image) *kit.Button {
	return kit.Swatch(s.Get(name), s.Stage.Drawing(picture), *value == choice, func() {
		*value = choice
		s.changed()
	})
}

// titled names the swatch that is chosen.
func (s Sheet) titled(title, chosen words.Message, swatches []*kit.Button) kit.Part {
	return kit.Column(2,
		kit.Paragraph(s.Get(title)+": "+s.Get(chosen)),
		kit.Grid(int(cardart.NumCloths), 2, swatches...).Rigid())
}

func (s Sheet) cloths() kit.Part {
	names := [cardart.NumCloths]words.Message{
		"colour.green", "colour.blue", "colour.wine", "colour.contrast", "colour.night",
	}
	var swatches []*kit.Button
	for cloth := range cardart.NumCloths {
		style := s.Table.Style
		style.Dimmed = cloth == cardart.Night
		picture := cloth.Swatch(style, s.Stage.Pixels(1.15*swatchCardWidth))
		swatches = append(swatches, swatch(s, &s.Settings.cloth, cloth, names[cloth], picture))
	}
	return s.titled("settings.cloth", names[s.Settings.cloth], swatches)
}

func (s Sheet) figure(style cardart.Style, spec string) image.Image {
	return cardart.NewDeck(style, s.Stage.Pixels(swatchCardWidth)).Figure(spec)
}

func (s Sheet) backs() kit.Part {
	names := [cardart.NumBacks]words.Message{"colour.blue", "colour.wine", "colour.contrast"}
	var swatches []*kit.Button
	for back := range cardart.Back(cardart.NumBacks) {
		style := s.Table.Style
		style.Back = back
		swatches = append(swatches, swatch(s, &s.Settings.back, back, names[back], s.figure(style, "##")))
	}
	return s.titled("settings.back", names[s.Settings.back], swatches)
}

// faces shows the cards as the switches for them make them look.
func (s Sheet) faces() kit.Part {
	return s.Stage.Drawing(s.Deck(1.4 * swatchCardWidth).Figure("6S|9H|QC|TD"))
}
