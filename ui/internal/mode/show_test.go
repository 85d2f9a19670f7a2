package mode

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

func TestALongerReasonStaysLonger(t *testing.T) {
	advice := Pointer{Advice: coach.Advice{Move: solitaire.Draw()}}
	require.Equal(t, 3*time.Second, Normal.readingTime(advice))
	advice.Move.From = solitaire.Foundation(0)
	advice.Aim.Depth = 2
	require.Equal(t, 7*time.Second, Normal.readingTime(advice))
}
