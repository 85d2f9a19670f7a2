package words

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/analysis"
)

func TestEveryFaultAndStoryHasWords(t *testing.T) {
	inEveryLanguage(t, func(w *Words, check func(string)) {
		for kind := analysis.NoFault + 1; kind <= analysis.Arrangement; kind++ {
			check(w.Fault(analysis.Fault{Kind: kind}))
		}
		for story := range analysis.GaveUpEarly + 1 {
			for outcome := range analysis.Lost + 1 {
				for mistakes := range 3 {
					text := w.Summary(analysis.Summary{Outcome: outcome, Story: story, Mistakes: mistakes})
					check(text)
					require.LessOrEqual(t, strings.Count(text, "."), 2, text)
				}
			}
		}
	})
}

func TestAnalysisInWords(t *testing.T) {
	w := In("en")
	require.Empty(t, w.Fault(analysis.Fault{}))
	require.Equal(t, "You drew over the ace of clubs, which could have been played.",
		w.Fault(analysis.Fault{Kind: analysis.DrewOver}))
	require.Equal(t, "The game was lost by many small slips. No turn was a real mistake.",
		w.Summary(analysis.Summary{Outcome: analysis.Lost, Story: analysis.SmallSlips}))
	require.Equal(t, "A win, despite 2 mistakes.",
		w.Summary(analysis.Summary{Outcome: analysis.Won, Story: analysis.Mistakes, Mistakes: 2}))
}
