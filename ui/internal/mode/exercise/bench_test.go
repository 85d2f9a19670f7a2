package exercise

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/mode/modetest"
)

// BenchmarkNothingToPractise times the worst case of Practise my mistakes: 2,000 won games without a review or a slip.
func BenchmarkNothingToPractise(b *testing.B) {
	rig := modetest.NewRig(b, b.TempDir())
	won := modetest.Lost{Record: new(steps.Guide).Play(6).Record}
	for range 2000 {
		rig.Library.Conclude(won.Play(b))
	}
	require.NoError(b, rig.Library.Flush())
	for b.Loop() {
		require.Empty(b, OwnSlips(rig.Library, play.New(1, time.Now), false)(b.Context(), time.Now()))
	}
}
