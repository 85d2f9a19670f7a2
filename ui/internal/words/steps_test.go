package words

import (
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
)

// sentencesAboutEveryRank hands over a check that a text is made of full sentences, and that no text before it
// has said the same about that card in that language.
func sentencesAboutEveryRank(t *testing.T, texts func(w *Words, card solitaire.Card, check func(string))) {
	hearts := solitairetest.Table(t, []string{"KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H AH"}, "")
	inEveryLanguage(t, func(w *Words, checkPhrase func(string)) {
		for _, card := range hearts.Cards(solitaire.Row(0)) {
			var said []string
			texts(w, card, func(text string) {
				checkPhrase(text)
				require.Regexp(t, `^[\p{Lu}\d][^.]* [^.]*\.( [\p{Lu}\d][^.]*\.)*$`, text)
				require.NotRegexp(t, `  | [,.]`, text)
				require.NotContains(t, said, text)
				said = append(said, text)
			})
		}
	})
}

func TestEveryGoalIsASentence(t *testing.T) {
	require.Len(t, goalMessages, int(steps.Shift)+1)
	sentencesAboutEveryRank(t, func(w *Words, card solitaire.Card, check func(string)) {
		for kind := range steps.Shift + 1 {
			goal := steps.Goal{Kind: kind, Card: card}
			require.Equal(t, w.shortGoal(goal)+".", w.Goal(goal))
			if kind != steps.EmptyRow { // That goal always asks for a row.
				check(w.Goal(goal))
			}
			for rows := 1; rows <= 2; rows++ {
				goal.EmptyRows = rows
				check(w.Goal(goal))
			}
		}
	})
}

// The test goes through the fields of a lack, so that a new one cannot be left without words.
func TestEveryLackIsASentence(t *testing.T) {
	sentencesAboutEveryRank(t, func(w *Words, card solitaire.Card, check func(string)) {
		goal := steps.Goal{Card: card}
		require.Empty(t, w.Lack(goal, steps.Lack{}))
		for count := int64(1); count <= 2; count++ {
			var all steps.Lack
			for field := range reflect.TypeFor[steps.Lack]().NumField() {
				var lack steps.Lack
				reflect.ValueOf(&lack).Elem().Field(field).SetInt(count)
				reflect.ValueOf(&all).Elem().Field(field).SetInt(count)
				isCounted := lack.InRun == 0 && lack.Places == 0
				if count == 1 || isCounted {
					check(w.Lack(goal, lack))
				}
			}
			check(w.Lack(goal, all))
		}
	})
}
