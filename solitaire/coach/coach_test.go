package coach

import (
	"context"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

func TestMain(m *testing.M) { solitairetest.Main(m) }

func TestHiddenCardsDoNotChangeTheAdvice(t *testing.T) {
	games := solitairetest.Vectors(t, "games.json")
	rapid.Check(t, func(t *rapid.T) {
		record := rapid.SampledFrom(games).Draw(t, "game").Record(t)
		record.Moves = record.Moves[:rapid.IntRange(0, len(record.Moves)-1).Draw(t, "moves")]
		p, _ := record.Replay()

		s := p.State()
		hidden := slices.Clone(s.Stock)
		for _, row := range s.Rows {
			hidden = append(hidden, row.Down...)
		}
		hidden = rapid.Permutation(hidden).Draw(t, "hidden")
		hidden = hidden[copy(s.Stock, hidden):]
		for _, row := range s.Rows {
			hidden = hidden[copy(row.Down, hidden):]
		}
		shuffled, err := s.Position()
		require.NoError(t, err)

		want := Coach{}.Turn(context.Background(), p.View())
		got := Coach{}.Turn(context.Background(), shuffled.View())
		require.Equal(t, want, got)
	})
}

// A player can ask from tables that the coach would never have let arise.
func TestAdviceIsLegalAfterAnyPlay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := solitaire.Deal(solitaire.Seed(rapid.IntRange(1, 1000).Draw(t, "seed")))
		for range rapid.IntRange(0, 150).Draw(t, "moves") {
			if moves := p.LegalMoves(); len(moves) > 0 {
				p, _ = p.Play(rapid.SampledFrom(moves).Draw(t, "move"))
			}
		}
		for range min(rapid.IntRange(0, 71).Draw(t, "draws"), p.Len(solitaire.Stock)) {
			p, _ = p.Play(solitaire.Draw())
		}
		turn := Coach{}.Turn(context.Background(), p.View())
		require.True(t, len(turn) > 0 || p.Len(solitaire.Stock) == 0)
		for _, m := range turn {
			require.True(t, p.Allows(m))
			p, _ = p.Play(m)
		}
	})
}

func TestTheCoachNeverDrawsPastASafeCard(t *testing.T) {
	// On seed 5 the search alone would draw past a safe card twice.
	const firstSeed solitaire.Seed = 5
	for i := range solitairetest.Repeats(1, 4, 40) {
		seed := firstSeed + solitaire.Seed(i)
		game, _ := Coach{}.Play(seed)
		p := solitaire.Deal(seed)
		for i, m := range game.Moves {
			_, safe := p.SafeMove()
			require.False(t, safe && m == solitaire.Draw(), "seed %d, move %d", seed, i+1)
			p, _ = p.Play(m)
		}
	}
}
