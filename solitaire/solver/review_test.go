package solver

import (
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/weak"
)

func TestReviewClaimsOnlyWhatIsProved(t *testing.T) {
	game, won := weak.NovicePlayer(7).Play(7)
	require.False(t, won)
	positions := []solitaire.Position{solitaire.Deal(game.Seed)}
	for i, m := range game.Moves {
		next, _ := positions[i].Play(m)
		positions = append(positions, next)
	}
	budget := Budget{Positions: 100_000}
	review := ReviewGame(t.Context(), positions, budget)
	require.True(t, review.Found && wins(positions[review.Moves], review.Win))
	require.Greater(t, review.LostBy, review.Moves)
	verdict, _ := Solve(t.Context(), positions[review.LostBy], budget)
	require.Equal(t, Impossible, verdict)

	require.Zero(t, ReviewGame(t.Context(), positions[:20], Budget{Positions: 1}), "what is unknown is not lost")
}
