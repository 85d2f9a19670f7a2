package play

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

func TestMain(m *testing.M) { solitairetest.Main(m) }

func frozen() time.Time { return time.Unix(1e9, 0) }

func playLine(t *testing.T, g *Game, line string) {
	for _, m := range solitairetest.Moves(t, line) {
		require.NoError(t, g.Play(m))
	}
}

func TestUndoRedoAndRestoreAreExact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := New(solitaire.Seed(rapid.IntRange(1, int(solitaire.MaxSeed)).Draw(t, "seed")), frozen)
		seen := []solitaire.Position{g.Position()}
		for i := 0; i < 80 && len(g.Position().LegalMoves()) > 0; i++ {
			require.NoError(t, g.Play(rapid.SampledFrom(g.Position().LegalMoves()).Draw(t, "move")))
			seen = append(seen, g.Position())
		}
		back := rapid.IntRange(0, len(seen)-1).Draw(t, "undo to")
		for i := len(seen) - 2; i >= back; i-- {
			g.Undo()
			require.Equal(t, seen[i], g.Position())
		}
		record, err := solitaire.ReadRecord(strings.NewReader(g.Record().String()))
		require.NoError(t, err)
		restored, err := Restore(record, frozen)
		require.NoError(t, err)
		require.Equal(t, g.Record(), restored.Record())
		for _, want := range seen[back+1:] {
			require.NoError(t, restored.Play(restored.NextRedo()))
			require.Equal(t, want, restored.Position())
		}
		require.False(t, restored.CanRedo())
	})
}

func TestClockCountsOnlyPlay(t *testing.T) {
	now := frozen()
	g := New(1, func() time.Time { return now })
	after := func(d time.Duration) time.Duration { now = now.Add(d); return g.Clock().Elapsed() }
	require.Zero(t, after(time.Second), "before the first move")
	playLine(t, g, "draw")
	require.Equal(t, time.Second, after(time.Second))
	require.Equal(t, time.Second, after(time.Hour), "the machine slept")
	require.Equal(t, time.Second, after(-time.Hour), "the time was set back")
	g.Pause()
	require.Equal(t, time.Second, after(time.Second))
	playLine(t, g, "draw")
	require.Equal(t, 2*time.Second, after(time.Second))
}

func TestOneGameOneResult(t *testing.T) {
	win := solitairetest.Wins(t)[0]
	g := New(win.Seed, frozen)
	_, counts := g.Conclude()
	require.False(t, counts, "no move yet")

	playLine(t, g, win.Line)
	g.Undo()
	result, counts := g.Conclude()
	require.True(t, counts && result.Won, "a win is final")
	require.Equal(t, win.State.SingleMoves, result.SingleMoves)
	require.False(t, g.Clock().Running())
	_, counts = g.Conclude()
	require.False(t, counts)
}

func TestUndoClearsNoAid(t *testing.T) {
	g := New(1, frozen)
	playLine(t, g, "r4-f5")
	g.Note(Hint)
	g.Undo()
	result, counts := g.Conclude()
	require.True(t, counts, "the first move made it count")
	require.Equal(t, "undo+hint", result.Aids.String())
}

func TestAnOpenedGameEarnsNothing(t *testing.T) {
	_, counts := Practise(solitairetest.Wins(t)[0].Record(t), frozen).Conclude()
	require.False(t, counts)
}

func TestTheLongestGameCanBeReadBack(t *testing.T) {
	g := New(1, frozen)
	playLine(t, g, "r7-r8 "+strings.Repeat("r8-r6 r6-r8 ", solitaire.MaxMoves/2-1)+"draw")
	require.ErrorIs(t, g.Play(solitaire.Draw()), ErrTooLong)
	record, err := solitaire.ReadRecord(strings.NewReader(g.Record().String()))
	require.NoError(t, err)
	require.Len(t, record.Moves, solitaire.MaxMoves)
	g.Undo()
	require.NoError(t, g.Play(solitaire.Draw()))
}

func TestStandingSurvivesASaveButNotAnOpenedFile(t *testing.T) {
	g := New(1, frozen)
	playLine(t, g, "draw")
	requireStanding := func(g *Game, want Standing, practice string) {
		record, err := solitaire.ReadRecord(strings.NewReader(g.Record().String()))
		require.NoError(t, err)
		require.Equal(t, practice, record.Notes["practice"])
		restored, err := Restore(record, frozen)
		require.NoError(t, err)
		require.Equal(t, [2]Standing{want, want}, [2]Standing{g.Standing(), restored.Standing()})
		require.Equal(t, want != WillCount, restored.Practice())
	}
	requireStanding(g, WillCount, "false")
	g.Conclude()
	requireStanding(g, Counted, "true")
	opened := Practise(g.Record(), frozen)
	opened.Conclude()
	requireStanding(opened, Practice, "true")
	require.NotEqual(t, g.ID(), opened.ID())
}
