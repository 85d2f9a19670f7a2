package analysis

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/internal/weak"
	"diplomat/solitaire/solitairetest"
)

func TestMain(m *testing.M) { solitairetest.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// lostGame is a weak player's game and its analysis, which several tests read.
var lostGame = sync.OnceValues(func() (solitaire.Record, []Turn) {
	file := must(os.Open("testdata/novice-lost.diplomat"))
	defer file.Close()
	game := must(solitaire.ReadRecord(file))
	return game, must(Analyse(context.Background(), game, nil))
})

func startOf(game solitaire.Record, t Turn) solitaire.Position {
	return must(solitaire.Record{Seed: game.Seed, Moves: game.Moves[:t.Move]}.Replay())
}

func mistakesIn(turns []Turn) []Turn {
	return slices.DeleteFunc(slices.Clone(turns), func(t Turn) bool { return !t.IsMistake() })
}

func TestTurnsCoverTheGameAndAddUp(t *testing.T) {
	game, turns := lostGame()
	moves := 0
	chance := turns[0].Chance
	for _, turn := range turns {
		require.Equal(t, moves, turn.Move)
		require.InDelta(t, chance, turn.Chance, 1e-9)
		require.True(t, 0 <= turn.Cost && turn.Cost <= turn.Chance && turn.Chance <= 1, turn)
		require.Equal(t, turn.Passes(), turn.Better == nil)
		require.Equal(t, turn.Passes(), turn.Fault.Kind == NoFault)
		moves = turn.End
		chance = turn.Chance - turn.Cost + turn.Luck
	}
	require.Len(t, game.Moves, moves)
	require.Less(t, chance, turns[0].Chance/2)

	var stored []Turn
	require.NoError(t, json.Unmarshal(must(json.Marshal(turns)), &stored))
	require.Equal(t, turns, stored)
}

func TestTheBetterLineIsAWholeTurnThatPasses(t *testing.T) {
	game, turns := lostGame()
	require.NotEmpty(t, mistakesIn(turns))
	for _, mistake := range mistakesIn(turns) {
		p := startOf(game, mistake)
		require.False(t, mistake.Passes())
		require.True(t, Judge(t.Context(), p, mistake.Better).Passes())
		for i, m := range mistake.Better {
			require.Equal(t, i == len(mistake.Better)-1, EndsTurn(p, m))
			p = must(p.Play(m))
		}
	}
}

func TestHiddenCardsChangeNoAssessment(t *testing.T) {
	game, turns := lostGame()
	same := func(t require.TestingT, turn Turn, seed uint64) {
		p := startOf(game, turn)
		order := playout.Shuffles(playout.Unseen(p.View()), 1, rand.New(rand.NewPCG(seed, 0)))[0]
		turn.Luck = 0
		redealt := playout.Redeal(p, order)
		require.Equal(t, turn, Judge(context.Background(), redealt, game.Moves[turn.Move:turn.End]))
	}
	for _, mistake := range mistakesIn(turns) {
		same(t, mistake, 1)
	}
	rapid.Check(t, func(t *rapid.T) {
		same(t, rapid.SampledFrom(turns).Draw(t, "turn"), rapid.Uint64().Draw(t, "seed"))
	})
}

func TestAnUnfinishedTurnIsNoMistake(t *testing.T) {
	game, turns := lostGame()
	for _, mistake := range mistakesIn(turns) {
		turn := Judge(t.Context(), startOf(game, mistake), game.Moves[mistake.Move:mistake.End-1])
		require.Equal(t, Turn{Move: mistake.Move, End: mistake.End - 1, Chance: mistake.Chance}, turn)
	}
	require.Len(t, must(Analyse(t.Context(), solitaire.Record{Seed: 1}, nil)), 1)
}

func TestTheCoachMakesNoMistake(t *testing.T) {
	game, won := coach.Play(1)
	require.True(t, won)
	var told []Turn
	turns := must(Analyse(t.Context(), game, func(turn Turn) { told = append(told, turn) }))
	require.Equal(t, turns, told)
	require.Equal(t, WellPlayed, Summarize(turns, Won).Story)
	require.Equal(t, Turn{Move: turns[len(turns)-2].End, End: len(game.Moves), Chance: 1}, turns[len(turns)-1])
}

// fidgeting puts n moves, to and fro, before the first turn of the lost game at which that is possible.
func fidgeting(n int) (game solitaire.Record, at int) {
	game, turns := lostGame()
	for at, turn := range turns {
		p := startOf(game, turn)
		for _, m := range p.LegalMoves() {
			back := solitaire.Move{From: m.To, To: m.From, Count: m.Count}
			if !EndsTurn(p, m) && must(p.Play(m)).Allows(back) {
				toAndFro := slices.Repeat([]solitaire.Move{m, back}, n/2)
				game.Moves = slices.Concat(game.Moves[:turn.Move], toAndFro, game.Moves[turn.Move:turns[at+1].End])
				return game, at
			}
		}
	}
	panic("no move can be taken back")
}

func TestFidgetingChangesOnlyTheNumbers(t *testing.T) {
	const n = 100_000
	game, at := fidgeting(n)
	_, turns := lostGame()
	want := slices.Clone(turns[:at+2])
	want[at].End += n
	want[at+1].Move += n
	want[at+1].End += n
	require.Equal(t, want, must(Analyse(t.Context(), game, nil))[:at+2])
}

func TestCancellingKeepsOnlyWholeTurns(t *testing.T) {
	game, want := lostGame()
	ctx, cancel := context.WithCancel(t.Context())
	turns, err := Analyse(ctx, game, func(turn Turn) {
		if turn.Move == want[2].Move {
			cancel()
		}
	})
	require.ErrorIs(t, err, context.Canceled)
	require.Equal(t, want[:3], turns)

	long, _ := fidgeting(100_000)
	_, err = Analyse(ctx, long, nil)
	require.ErrorIs(t, err, context.Canceled)
}

func TestAnIllegalMoveIsNamed(t *testing.T) {
	_, err := Analyse(t.Context(), solitaire.Record{Seed: 1, Moves: solitairetest.Moves(t, "r4-f5 w-r7")}, nil)
	require.EqualError(t, err, "move 2: w-r7: wrong rank")
}

func BenchmarkAnalyse(b *testing.B) {
	for seed := solitaire.Seed(1); b.Loop(); seed++ {
		game, _ := weak.Novice(seed)
		must(Analyse(b.Context(), game, nil))
	}
}

func BenchmarkFidgeting(b *testing.B) {
	game, _ := fidgeting(100_000)
	for b.Loop() {
		must(Analyse(b.Context(), game, nil))
	}
}

// BenchmarkJudge judges each of the novice's draws.
func BenchmarkJudge(b *testing.B) {
	var tables []solitaire.Position
	for seed := range solitaire.Seed(10) {
		game, _ := weak.Novice(seed + 1)
		p := solitaire.Deal(game.Seed)
		for _, m := range game.Moves {
			if m == solitaire.Draw() {
				tables = append(tables, p)
			}
			p = must(p.Play(m))
		}
	}
	var waits []float64
	for b.Loop() {
		for _, p := range tables {
			begun := b.Elapsed()
			if !Judge(b.Context(), p, []solitaire.Move{solitaire.Draw()}).IsMistake() {
				waits = append(waits, (b.Elapsed()-begun).Seconds()*1000)
			}
		}
	}
	slices.Sort(waits)
	b.ReportMetric(waits[len(waits)/2], "median-ms")
	b.ReportMetric(waits[len(waits)*9/10], "p90-ms")
	b.ReportMetric(waits[len(waits)-1], "max-ms")
}
