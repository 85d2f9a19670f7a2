package coach

import (
	"context"
	"fmt"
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

// happened says whether a move really had a gain, judging by the rules core alone.
func happened(gain Gain, before solitaire.Position, m solitaire.Move) bool {
	after := before.Steps(m)[0].After
	for _, step := range before.Steps(m) {
		if !step.Automatic {
			after = step.After
		}
	}
	switch gain {
	case TurnsCard:
		return after.FaceDown(m.From) < before.FaceDown(m.From)
	case EmptiesRow:
		return after.EmptyRows() > before.EmptyRows()
	case GoesUp:
		return m.To.IsFoundation()
	case SavesFromWaste, ClearsWaste:
		return m.From == solitaire.Waste && (gain == ClearsWaste) == (before.Len(solitaire.Stock) == 0)
	case JoinsSuit:
		return before.Len(m.To) > 0 && before.FromTop(m.To, 1).Suit() == before.FromTop(m.From, m.Count).Suit()
	}
	return (gain == Draws) == (m == solitaire.Draw())
}

func TestAdviceIsLegalTrueAndNeverLoops(t *testing.T) {
	wins := 0
	for seed := solitaire.Seed(1); seed <= 8; seed++ {
		var c Coach
		var promised []Gain
		p, seen := solitaire.Deal(seed), map[string]bool{}
		for advice, found := c.Advise(t.Context(), p.View()); found; advice, found = c.Advise(t.Context(), p.View()) {
			again, _ := c.Advise(t.Context(), p.View())
			require.Equal(t, advice, again)
			require.NoError(t, p.Check(advice.Move))
			if advice.Reason.Later {
				promised = append(promised, advice.Reason.Gain)
			} else {
				require.True(t, happened(advice.Reason.Gain, p, advice.Move), "%v: %+v", seed, advice)
				require.False(t, slices.ContainsFunc(promised, func(g Gain) bool { return g != advice.Reason.Gain }))
				promised = nil
			}
			p, _ = p.Play(advice.Move)
			view := fmt.Sprint(p.View())
			require.False(t, seen[view], "seed %v loops", seed)
			seen[view] = true
		}
		if p.Won() {
			wins++
		}
	}
	require.GreaterOrEqual(t, wins, 6)
}

// BenchmarkHints plays a deal for each iteration, and reports the slowest hint.
func BenchmarkHints(b *testing.B) {
	var slowest time.Duration
	for seed := solitaire.Seed(1); b.Loop(); seed++ {
		var c Coach
		for p, found := solitaire.Deal(seed), true; found; {
			var advice Advice
			began := time.Now()
			advice, found = c.Advise(b.Context(), p.View())
			slowest = max(slowest, time.Since(began))
			p, _ = p.Play(advice.Move)
		}
	}
	b.ReportMetric(slowest.Seconds()*1000, "ms-slowest-hint")
}
