package words

import (
	"maps"
	"math"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/solitairetest"
)

func TestEveryReasonHasWords(t *testing.T) {
	reasons := map[coach.Reason]bool{}
	for gain := range coach.Isolates + 1 {
		for rank := solitaire.Ace; rank <= solitaire.King; rank++ {
			reasons[coach.Reason{Gain: gain, Rank: rank}] = true
			reasons[coach.Reason{Gain: gain, Rank: rank, Later: true}] = true
		}
	}
	var c coach.Coach
	p := solitaire.Deal(13)
	const wholeGame = math.MaxInt
	for range solitairetest.Repeats(20, wholeGame, wholeGame) {
		advice, found := c.Advise(t.Context(), p.View())
		if !found {
			break
		}
		reasons[advice.Reason] = true
		p, _ = p.Play(advice.Move)
	}
	maps.DeleteFunc(reasons, func(r coach.Reason, _ bool) bool { return r.Gain == coach.Draws })
	inEveryLanguage(t, func(w *Words, check func(string)) {
		for reason := range reasons {
			for away := 1; away <= 2; away++ {
				check(w.Advice(coach.Advice{Reason: reason, Aim: coach.Aim{Away: away}}))
			}
		}
	})
}

func TestAdviceNamesItsCards(t *testing.T) {
	p := solitairetest.Table(t, []string{"4S", "KD QD", "9C/2D"}, "KH AC", 0, 0, 3)
	advice := coach.Explain(p.View(), solitairetest.Moves(t, "f3-r1 r3-r1"))
	require.Equal(t, "Take back the 3 of hearts. "+
		"This prepares the next move, which turns the face-down card under the 2 of diamonds.",
		In("en").Advice(advice[0]))
	require.Equal(t, "Tag hjerter 3 tilbage. Dette forbereder næste træk, som vender det skjulte kort under ruder 2.",
		In("da").Advice(advice[0]))
	require.Equal(t, "the ace of clubs", In("en").Card(p.FromTop(solitaire.Waste, 1)))

	p = solitairetest.Table(t, []string{"4S", "3H 2D", "QS", "QH", "QD", "QC", "KS", "KC"}, "KH", 0, 0, 3)
	advice = coach.Explain(p.View(), solitairetest.Moves(t, "f3-r1 r2-r1 r2-f3"))
	require.Equal(t, "Take back the 3 of hearts. "+
		"This prepares a move that empties the row with the other 3 of hearts, 2 moves from now.",
		In("en").Advice(advice[0]))

	p = solitairetest.Table(t, []string{"6S 5H 4H"}, "KH", 0, 0, 3)
	advice = coach.Explain(p.View(), []solitaire.Move{p.MoveUp(solitaire.Row(0), 2)})
	require.Equal(t, "This move puts a run on its foundation, ending with the 5 of hearts.", In("en").Advice(advice[0]))
}
