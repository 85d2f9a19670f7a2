package coach

import (
	"context"
	"slices"
	"testing"
	"time"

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

		want, _ := new(Coach).Advise(context.Background(), p.View())
		got, _ := new(Coach).Advise(context.Background(), shuffled.View())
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
		advice, found := new(Coach).Advise(context.Background(), p.View())
		require.True(t, found || p.Len(solitaire.Stock) == 0)
		require.True(t, !found || p.Allows(advice.Move))
	})
}

func TestCopiesAdviseAlikeAtTheSameTime(t *testing.T) {
	game, _ := Play(3)
	var c Coach
	p := solitaire.Deal(3)
	for _, m := range game.Moves[:60] {
		twin, got := c, make(chan Advice)
		go func() {
			advice, _ := twin.Advise(t.Context(), p.View())
			got <- advice
		}()
		advice, _ := c.Advise(t.Context(), p.View())
		require.Equal(t, advice, <-got)
		require.Equal(t, m, advice.Move)
		p, _ = p.Play(m)
	}
}

func TestTheCoachNeverDrawsPastASafeCard(t *testing.T) {
	// On seed 5 the search alone would draw past a safe card twice.
	const firstSeed solitaire.Seed = 5
	for i := range solitairetest.Repeats(1, 4, 40) {
		seed := firstSeed + solitaire.Seed(i)
		game, _ := Play(seed)
		p := solitaire.Deal(seed)
		for i, m := range game.Moves {
			_, safe := p.SafeMove()
			require.False(t, safe && m == solitaire.Draw(), "seed %d, move %d", seed, i+1)
			p, _ = p.Play(m)
		}
	}
}

func TestNoAdviceWithoutATable(t *testing.T) {
	for _, v := range []solitaire.View{{}, solitairetest.Wins(t)[0].Position(t).View()} {
		_, found := new(Coach).Advise(t.Context(), v)
		require.False(t, found)
	}
}

// BenchmarkHints plays a deal for each iteration, and reports the slowest hint.
func BenchmarkHints(b *testing.B) {
	var slowest time.Duration
	var hints, lacking float64
	for seed := solitaire.Seed(1); b.Loop(); seed++ {
		var c Coach
		for p, found := solitaire.Deal(seed), true; found; {
			var advice Advice
			began := time.Now()
			advice, found = c.Advise(b.Context(), p.View())
			slowest = max(slowest, time.Since(began))
			if found {
				hints++
			}
			if advice.Reason.Gain == Rearranges {
				lacking++
			}
			p, _ = p.Play(advice.Move)
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest-hint")
	b.ReportMetric(100*lacking/hints, "%-without-reason")
}
