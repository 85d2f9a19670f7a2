package solitaire_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	. "diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
)

func ExamplePosition_Play() {
	p, _ := Deal(1).Play(Move{From: Row(3), To: Foundation(4), Count: 1})
	_, err := p.Play(Move{From: Waste, To: Row(6), Count: 1})
	fmt.Println(p.Moves(), p.FromTop(Foundation(4), 1), err)
	// Output: 1 AC w-r7: wrong rank
}

func TestDealAndGameVectors(t *testing.T) {
	for _, v := range append(solitairetest.Vectors(t, "deals.json"), solitairetest.Vectors(t, "games.json")...) {
		require.Equal(t, v.State, v.Position(t).State())
		rebuilt, err := v.State.Position()
		require.NoError(t, err)
		require.Equal(t, v.State, rebuilt.State())
	}
}

func TestRefusedVectors(t *testing.T) {
	for _, v := range solitairetest.Vectors(t, "refused.json") {
		before := v.Position(t)
		after, err := before.Play(solitairetest.Moves(t, v.Move)[0])
		var refusal Refusal
		require.ErrorAs(t, err, &refusal)
		require.Equal(t, v.Why, strings.TrimPrefix(refusal.Reason.String(), "wrong "))
		require.Equal(t, before, after)
	}
}

func perft(p Position, depth int) (count int) {
	if depth == 1 {
		return len(p.LegalMoves())
	}
	for _, m := range p.LegalMoves() {
		next, _ := p.Play(m)
		count += perft(next, depth-1)
	}
	return count
}

func TestPerftVectors(t *testing.T) {
	for _, v := range solitairetest.Vectors(t, "perft.json") {
		p := v.Position(t)
		require.Equal(t, v.Counts, []int{perft(p, 1), perft(p, 2), perft(p, 3)})
	}
}

func TestRunCostsAndLimits(t *testing.T) {
	const run = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"
	for spares, costs := range [][]int{
		{1}, {1, 3}, {1, 3, 5, 9}, {1, 3, 5, 7, 11, 15, 19, 27}, {1, 3, 5, 7, 9, 13, 17, 21, 25, 29, 33, 41, 49},
	} {
		rows := []string{run, "KC", "KC", "KD", "KD", "KH", "KH"}[:7-spares]
		p := solitairetest.Table(t, rows, "2C")
		for i, cost := range costs {
			after, err := p.Play(Move{From: Row(0), To: Row(7), Count: i + 1})
			require.NoError(t, err)
			require.Equal(t, cost, after.SingleMoves())
		}
		if m := (Move{From: Row(0), To: Row(7), Count: len(costs) + 1}); m.Count <= 13 {
			want := Refusal{Move: m, Reason: TooFewEmptyRows, Limit: len(costs), RowsNeeded: spares + 1}
			require.Equal(t, want, p.Check(m))
		}
	}
}

func TestSafeMoveLeavesWhatRowsNeed(t *testing.T) {
	_, found := solitairetest.Table(t, []string{"3S"}, "KC", 2, 1, 1, 1, 1, 1, 1, 0).SafeMove()
	require.False(t, found, "a 2 of diamonds may yet need the 3")
	m, _ := solitairetest.Table(t, []string{"3S"}, "KC", 2, 1, 1, 1, 1, 1, 1, 1).SafeMove()
	require.Equal(t, "r1-f1", m.String())
}

func TestImpossibleStatesAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(*State){
		"missing":      func(s *State) { s.Waste = nil },
		"three times":  func(s *State) { s.Waste = []string{"5S"} },
		"cannot arise": func(s *State) { s.Rows[0].Up, s.Waste = append(s.Rows[0].Up, s.Waste...), nil },
	} {
		s := Deal(1).State()
		spoil(&s)
		_, err := s.Position()
		require.ErrorContains(t, err, want)
	}
}

// forEachMove wanders off from some point of a known game, since random play
// from the deal seldom empties a row.
func forEachMove(t *testing.T, check func(t *rapid.T, before Position, m Move, after Position)) {
	games := solitairetest.Vectors(t, "games.json")
	rapid.Check(t, func(t *rapid.T) {
		record := rapid.SampledFrom(games).Draw(t, "game").Record(t)
		record.Moves = record.Moves[:rapid.IntRange(0, len(record.Moves)).Draw(t, "start")]
		p, _ := record.Replay()
		for i := 0; i < 60 && len(p.LegalMoves()) > 0; i++ {
			m := rapid.SampledFrom(p.LegalMoves()).Draw(t, "move")
			next, err := p.Play(m)
			require.NoError(t, err)
			check(t, p, m, next)
			p = next
		}
	})
}

func TestMain(m *testing.M) { solitairetest.Main(m) }

func TestAlways104Cards(t *testing.T) {
	forEachMove(t, func(t *rapid.T, _ Position, _ Move, after Position) {
		var cards []Card
		for pile := range Pile(NumPiles) {
			cards = append(cards, after.Cards(pile)...)
		}
		slices.Sort(cards)
		require.Len(t, cards, NumCards)
		require.Len(t, slices.Compact(cards), NumCards)
	})
}

func TestExpansionIsLegalAndEndsWhereTheShortcutDoes(t *testing.T) {
	forEachMove(t, func(t *rapid.T, p Position, m Move, after Position) {
		steps := p.Steps(m)
		require.Len(t, steps, after.SingleMoves()-p.SingleMoves())
		for _, step := range steps {
			if !step.Automatic && !p.Won() { // turning the last card in mid-run finishes early
				var err error
				p, err = p.Play(step.Move)
				require.NoError(t, err)
				require.Equal(t, 1, step.Move.Count)
			}
		}
		got, want := p.State(), after.State()
		got.Moves = want.Moves
		if want.Won {
			got.SingleMoves = want.SingleMoves
		}
		require.Equal(t, want, got)
	})
}

func TestAnyMoveIsJudgedWithoutHarm(t *testing.T) {
	forEachMove(t, func(t *rapid.T, p Position, _ Move, _ Position) {
		pile := rapid.Uint8Range(0, NumPiles+1)
		m := Move{
			From:  Pile(pile.Draw(t, "from")),
			To:    Pile(pile.Draw(t, "to")),
			Count: rapid.IntRange(-1, 17).Draw(t, "n"),
		}
		after, err := p.Play(m)
		require.Equal(t, slices.Contains(p.LegalMoves(), m), err == nil)
		require.Equal(t, err != nil, after == p)
	})
}
