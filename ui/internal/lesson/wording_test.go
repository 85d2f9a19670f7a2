package lesson

import (
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
)

// These lengths let a task stand beside its title, or beside why it was lost, in a small tablet's dock.
const (
	longestTitle = 20
	longestTask  = 125
	longestLost  = 40
)

func TestTheTextsAreShort(t *testing.T) {
	requireShort := func(text wording, most int) {
		for _, words := range text {
			require.LessOrEqual(t, utf8.RuneCountInString(words), most, words)
		}
	}
	for _, l := range All() {
		requireShort(l.title, longestTitle)
		requireShort(l.praise, longestTask)
		for _, s := range l.Steps {
			requireShort(s.text, longestTask)
			requireShort(s.lost, longestLost)
		}
	}
}

func TestATemptingMistakeHasItsOwnReason(t *testing.T) {
	eachStep(t, func(t *testing.T, s Step, start solitaire.Position) {
		if len(s.lazy) > 0 && !s.IsOverdrawn(start, s.lazy) {
			require.NotEmpty(t, s.Lost("en"))
		}
	})
}

func TestALessonCanBeTakenUpAtAnyStep(t *testing.T) {
	for _, l := range All() {
		for i, s := range l.Steps {
			line, _ := s.Solve(t.Context(), l.StartOf(i), nil)
			require.NotEmpty(t, line, "%s, step %d", l.Name, i+1)
		}
	}
}

func TestTheFirstMoveIsRedOnRed(t *testing.T) {
	start := All()[0].StartOf(0)
	line, _ := All()[0].Steps[0].Solve(t.Context(), start, nil)
	require.Equal(t, solitaire.Diamonds, start.FromTop(line[0].From, 1).Suit())
	require.Equal(t, solitaire.Hearts, start.FromTop(line[0].To, 1).Suit())
}
