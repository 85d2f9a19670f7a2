package solver

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

var ample = Budget{Positions: 3_000_000}

var solved = sync.OnceValue(func() (games []solitaire.Record) {
	for seed := solitaire.Seed(1); seed <= 30; seed++ {
		_, line := Solve(context.Background(), solitaire.Deal(seed), ample)
		games = append(games, solitaire.Record{Seed: seed, Moves: line})
	}
	return games
})

func TestItWinsDealsWithLinesThatReplay(t *testing.T) {
	for _, game := range solved() {
		p, err := game.Replay()
		require.NoError(t, err)
		require.True(t, p.Won(), game.Seed)
	}
}

func TestASpentBudgetOrACancelIsUnknown(t *testing.T) {
	verdict, _ := Solve(t.Context(), solitaire.Deal(1), Budget{Positions: 100})
	require.Equal(t, Unknown, verdict)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	verdict, _ = Solve(ctx, solitaire.Deal(1), Budget{})
	require.Equal(t, Unknown, verdict)
}

// endgame follows a winning line for a while, and then draws nearly all that is
// left. The sooner it strays, the less likely that a win remains.
func endgame(t *testing.T, random *rand.Rand) solitaire.Position {
	game := solved()[random.IntN(len(solved()))]
	game.Moves = game.Moves[:random.IntN(len(game.Moves))]
	p, err := game.Replay()
	require.NoError(t, err)
	for left := random.IntN(3); p.Len(solitaire.Stock) > left; {
		p, _ = p.Play(solitaire.Draw())
	}
	return p
}

// plainSearch tries every legal move through the rules core, with no pruning.
// It only orders them: positions with more cards out of the waste and up come first.
func plainSearch(start solitaire.Position, goal func(solitaire.Position) bool) (reached, decided bool) {
	var todo [3 * solitaire.NumCards][]solitaire.Position
	seen := map[string]bool{}
	add := func(p solitaire.Position) {
		var key []byte
		remaining := 2 * (p.Len(solitaire.Waste) + p.Len(solitaire.Stock))
		for pile := range solitaire.Pile(solitaire.NumPiles) {
			for _, card := range p.Cards(pile) {
				key = append(key, byte(card%52))
			}
			key = append(key, byte(100+p.FaceDown(pile)))
			if pile.IsRow() {
				remaining += p.Len(pile) + p.FaceDown(pile)
			}
		}
		if !seen[string(key)] {
			seen[string(key)], todo[remaining] = true, append(todo[remaining], p)
		}
	}
	for add(start); len(seen) < 3000; {
		i := slices.IndexFunc(todo[:], func(list []solitaire.Position) bool { return len(list) > 0 })
		if i < 0 {
			return false, true
		}
		p := todo[i][0]
		todo[i] = todo[i][1:]
		if goal(p) {
			return true, true
		}
		for _, m := range p.LegalMoves() {
			next, _ := p.Play(m)
			add(next)
		}
	}
	return false, false
}

func TestVerdictsAgreeWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	compared := map[string]int{}
	for range solitairetest.Repeats(40, 160, 400) {
		p := endgame(t, random)
		if winnable, decided := plainSearch(p, solitaire.Position.Won); decided {
			verdict, _ := Solve(t.Context(), p, ample)
			require.Equal(t, map[bool]Verdict{true: Winnable, false: Impossible}[winnable], verdict, p.State())
			compared[verdict.String()]++
		}
		if p.Len(solitaire.Stock) > 0 {
			continue
		}
		hidden := func(p solitaire.Position) (n int) {
			for row := range solitaire.NumRows {
				n += p.FaceDown(solitaire.Row(row))
			}
			return n
		}
		turnsOrWins := func(q solitaire.Position) bool { return q.Won() || hidden(q) < hidden(p) }
		if wayOn, decided := plainSearch(p, turnsOrWins); decided {
			require.Equal(t, !wayOn, DeadEnd(t.Context(), p.View()), p.State())
			require.False(t, wayOn && reachOf(p.View()).stuck(), p.State())
			compared[map[bool]string{true: "way on", false: "dead end"}[wayOn]]++
		}
	}
	t.Log(compared)
	for _, kind := range []string{"winnable", "impossible", "way on", "dead end"} {
		require.GreaterOrEqual(t, compared[kind], solitairetest.Repeats(1, 2, 5), kind)
	}
}

func TestNoWalkMovesACardThatReachLeavesFixed(t *testing.T) {
	random := rand.New(rand.NewPCG(8, 8))
	wanted := solitairetest.Repeats(5, 30, 100)
	walks := 0
	for tries := 0; walks < wanted; tries++ {
		require.Less(t, tries, 2000, "too few endgames are stuck")
		start := endgame(t, random)
		r := reachOf(start.View())
		if start.Len(solitaire.Stock) > 0 || !r.stuck() {
			continue
		}
		walks++
		for p, step := start, 0; step < 1000 && len(p.LegalMoves()) > 0; step++ {
			moves := p.LegalMoves()
			p, _ = p.Play(moves[random.IntN(len(moves))])
			require.GreaterOrEqual(t, p.Len(solitaire.Waste), r.waste)
			for i, fixed := range r.fixed {
				require.GreaterOrEqual(t, p.Len(solitaire.Row(i)), start.FaceDown(solitaire.Row(i))+fixed)
			}
		}
	}
}

func positionsOf(t *testing.T, v solitairetest.Vector) []solitaire.Position {
	positions := []solitaire.Position{solitaire.Deal(v.Seed)}
	for _, m := range v.Record(t).Moves {
		next, _ := positions[len(positions)-1].Play(m)
		positions = append(positions, next)
	}
	return positions
}

func TestNoDeadEndAlongAWinningLine(t *testing.T) {
	for _, win := range solitairetest.Wins(t) {
		for _, p := range positionsOf(t, win) {
			require.False(t, DeadEnd(t.Context(), p.View()))
			require.False(t, p.Len(solitaire.Stock) == 0 && reachOf(p.View()).stuck())
		}
	}
}

func TestReviewFindsTheLastProvedWin(t *testing.T) {
	positions := positionsOf(t, solitairetest.Vector{Seed: 1, Line: strings.Repeat("draw ", 71)})
	var progress float64
	budget := Budget{Positions: 100_000, Progress: func(share float64) { progress = share }}
	review := ReviewGame(t.Context(), positions, budget)
	require.True(t, review.Found && wins(positions[review.Moves], review.Win))
	require.Greater(t, progress, 0.8)
	verdict, _ := Solve(t.Context(), positions[review.Moves+1], budget)
	require.NotEqual(t, Winnable, verdict)
}
