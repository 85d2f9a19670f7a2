package settings

import (
	"reflect"

	"diplomat/resources/cardart"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/words"
)

const (
	// sampleCards shows covered cards too, since it is their numbers that are hard to read.
	sampleCards     = "9S 8H|QD JC"
	sampleCardWidth = 68
	sampleTextSize  = 15
)

// AskAboutEase is the one question of a first launch: ordinary, or easier to see and tap. Escape means ordinary.
func (s Sheet) AskAboutEase() {
	ordinary := *s.Settings
	easier := ordinary
	easier.makeEasier()
	if reflect.DeepEqual(easier, ordinary) {
		return
	}
	answers := kit.Grid(2, kit.Air,
		s.sample(ordinary, "ease.ordinary", "ease.ordinary_means", func() {}),
		s.sample(easier, "ease.easier", "ease.easier_means", s.Settings.makeEasier),
	)
	// Until it is known whether the hand is steady, a bounce must not land on what lies under the sheet.
	s.Stage.Steady = s.Loop
	s.Stage.Open(kit.Sheet{
		Key:   "ease",
		Title: s.Get("ease.title"), Wide: true, Back: s.Apply,
		Body: kit.Column(kit.Gap, answers.Rigid(), kit.Lead(s.Get("ease.later"))),
	})
}

func (s *Settings) makeEasier() {
	s.LargeIndex = true
	s.TextPercent = largestText
	s.SteadyTaps = true
}

// sample is an answer that shows cards and text as they would look.
func (s Sheet) sample(look Settings, name, meaning words.Message, choose func()) *kit.Button {
	deck := cardart.NewDeck(look.TableOptions(s.Words).Style, s.Stage.Pixels(sampleCardWidth))
	textSize := sampleTextSize * look.Theme(s.Stage.Size()).TextScale
	return kit.Illustrated(
		s.Stage.Drawing(deck.Figure(sampleCards)),
		kit.Lettering(s.Get(name), textSize, true, kit.BrightInk),
		[]*kit.Text{kit.Lettering(s.Get(meaning), textSize, false, kit.BrightInk)},
		s.Closing(func() {
			choose()
			s.Apply()
		}),
	)
}
