package mode

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
)

func TestAMoveWithAReasonStaysLonger(t *testing.T) {
	require.Equal(t, 2*time.Second, Normal.readingTime(Pointer{Move: solitaire.Draw()}))
	require.Equal(t, 5*time.Second, Normal.readingTime(StepPointer(steps.Advice{Reason: steps.KeepsRow})))
}
