package words

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/deals"
	"diplomat/solitaire/solitairetest"
)

// inEveryLanguage hands over a check that a phrase is whole: no key and no placeholder shows.
func inEveryLanguage(t *testing.T, phrases func(w *Words, check func(string))) {
	for _, language := range Languages() {
		phrases(In(language), func(phrase string) {
			require.NotEmpty(t, phrase)
			require.NotRegexp(t, `[a-z]\.[a-z]+(_|$)|{{|<no value>`, phrase)
		})
	}
}

func TestEveryRefusalHasWords(t *testing.T) {
	positions := []solitaire.Position{solitairetest.Table(t,
		[]string{"KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS", "KH", "AH"}, "")}
	for _, name := range []string{"games.json", "refused.json"} {
		for _, v := range solitairetest.Vectors(t, name) {
			positions = append(positions, v.Position(t))
		}
	}
	inEveryLanguage(t, func(w *Words, check func(string)) {
		met := map[solitaire.Reason]bool{}
		for _, p := range positions {
			for i := range solitaire.NumPiles * solitaire.NumPiles {
				from := solitaire.Pile(i / solitaire.NumPiles)
				to := solitaire.Pile(i % solitaire.NumPiles)
				for count := 1; count <= p.Available(from)+1; count++ {
					err := p.Check(solitaire.Move{From: from, To: to, Count: count})
					if r, refused := errors.AsType[solitaire.Refusal](err); refused {
						met[r.Reason] = true
						check(w.Refusal(p, r))
					}
				}
			}
		}
		require.Len(t, met, int(solitaire.TooFewEmptyRows)+1)
	})
}

func TestEveryFaultAndGradeHasWords(t *testing.T) {
	inEveryLanguage(t, func(w *Words, check func(string)) {
		for fault := range solitaire.SeedTooLong + 1 {
			check(w.SeedError(fault))
		}
		for grade := range deals.VeryHard + 1 {
			check(w.Grade(grade))
		}
		check(w.RecordError(solitaire.Record{}, fs.ErrPermission))
		for _, text := range []string{
			"", "diplomat 2", strings.Repeat(" ", 2<<20), "diplomat 1 seed 0",
			"diplomat 1 seed 1 r1-r9", "diplomat 1 seed 1 w-r7",
			"diplomat 1 seed 1\nredo draw r1-r2x9\nr4-f5",
		} {
			check(w.RecordError(solitaire.ReadRecord(strings.NewReader(text))))
		}
	})
}
