package exercise

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire/play"
	"diplomat/ui/internal/mode/modetest"
)

// BenchmarkFirstOwnChance times Practise my mistakes up to its first exercise, with 20,000 games in the library.
// The newest is a whole game that was just finished.
func BenchmarkFirstOwnChance(b *testing.B) {
	rig := modetest.NewRig(b, b.TempDir())
	lost := modetest.LostGame(b)
	for range 20_000 {
		g := play.New(lost.Seed+1, time.Now)
		require.NoError(b, g.Play(g.Position().LegalMoves()[0]))
		rig.Library.Conclude(g)
	}
	rig.Library.Conclude(lost.PlayIn(b, rig.Library))
	require.NoError(b, rig.Library.Flush())
	rig.Settle()
	for b.Loop() {
		_, found := NewOwnChances(rig.Library, play.New(1, time.Now), false).Next(b.Context(), time.Now())
		require.True(b, found)
	}
}
