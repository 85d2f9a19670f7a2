package words

import (
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/teacher"
)

func TestEveryFaultStoryPurposeAndReasonHasWords(t *testing.T) {
	p := solitaire.Deal(6)
	move := solitairetest.Moves(t, "r4-f5")[0]
	inEveryLanguage(t, func(w *Words, check func(string)) {
		for kind := teacher.NoFault + 1; kind < teacher.NumFaults; kind++ {
			check(w.Fault(teacher.Fault{Kind: kind}))
			check(w.Why(kind))
		}
		for _, story := range stories {
			check(w.Fill(story, With{"Move": "1", "Chance": "2%"}))
		}
		for kind := steps.Win; kind <= steps.SendCardsUp; kind++ {
			check(w.Hint(p, steps.Advice{Move: move, Step: steps.Step{Goal: steps.Goal{Kind: kind}}}))
		}
		for reason := range steps.KeepsCardDown + 1 {
			check(w.Reason(p, steps.Advice{Move: solitaire.Draw(), Reason: reason}))
		}
	})
}

func TestAHintSaysTheMoveAndThenItsPurpose(t *testing.T) {
	p := solitairetest.Table(t, []string{"4S", "KD QD", "9C/2D"}, "KH AC", 0, 0, 3)
	advice := steps.Explain(p, steps.Cut(p, solitairetest.Moves(t, "f3-r1 r3-r1")))
	hint := In("en").Hint(p, advice[0])
	require.Equal(t,
		"Take the 3 of hearts back down onto the 4 of spades, to turn the card under the 2 of diamonds.", hint)
	require.Len(t, In("en").CardsIn(hint), 3)
	require.Len(t, In("da").CardsIn(In("da").Hint(p, advice[0])), 3)
}
