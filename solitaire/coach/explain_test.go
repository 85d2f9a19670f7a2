package coach

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/solver"
)

// happened says whether a move really had a gain, judging by the real table before and after it.
func happened(r Reason, before solitaire.Position, m solitaire.Move) bool {
	steps := slices.DeleteFunc(before.Steps(m), func(s solitaire.Step) bool { return s.Automatic })
	after := steps[len(steps)-1].After
	named := func(card solitaire.Card) bool { return card.Rank() == r.Rank && card.Suit() == r.Suit }
	moved := named(before.FromTop(m.From, m.Count))
	bared := after.Len(m.From) > 0 && named(after.FromTop(m.From, 1))
	switch r.Gain {
	case TurnsCard:
		return moved && after.FaceDown(m.From) < before.FaceDown(m.From)
	case EmptiesRow:
		return moved && after.EmptyRows() > before.EmptyRows()
	case GoesUp:
		return moved && m.To.IsFoundation()
	case SavesFromWaste, ClearsWaste:
		return moved && m.From == solitaire.Waste && (r.Gain == ClearsWaste) == (before.Len(solitaire.Stock) == 0)
	case JoinsSuit:
		return moved && before.Len(m.To) > 0 && before.FromTop(m.To, 1).Suit() == r.Suit
	case Uncovers:
		return bared && soonDue(r, after)
	case MakesPlace:
		return r.Rank > solitaire.Ace && (bared || moved && m.From.IsFoundation())
	case Digs:
		return after.FaceDown(m.From) > 0 && after.FaceDown(m.To) == 0
	case Isolates, Unmixes:
		return bared && tidied(r, after.View().Rows[m.From].Up)
	}
	return (r.Gain == Draws) == (m == solitaire.Draw())
}

// tidied says whether the face-up cards left in a row are one card, or several of one suit, as the reason claims.
func tidied(r Reason, left []solitaire.Card) bool {
	if r.Gain == Isolates {
		return len(left) == 1
	}
	return len(left) > 1 && !slices.ContainsFunc(left, func(c solitaire.Card) bool { return c.Suit() != r.Suit })
}

func soonDue(r Reason, p solitaire.Position) bool {
	for i := range solitaire.NumFoundations {
		if f := solitaire.Foundation(i); f.Suit() == r.Suit && slices.Contains([]int{1, 2}, int(r.Rank)-p.Len(f)) {
			return true
		}
	}
	return false
}

// requireNotYetGained checks that a later gain is one on the table that the player is looking at.
func requireNotYetGained(t *testing.T, a Advice, now solitaire.Position, later solitaire.Move) {
	switch a.Reason.Gain {
	case GoesUp:
		require.Greater(t, int(a.Reason.Rank), now.Len(later.To), "%+v", a)
	case JoinsSuit:
		require.False(t, a.Aim.Pile.IsRow() && hasSuit(now, a.Aim.Pile, a.Aim.Depth+1, a.Reason.Suit), "%+v", a)
	case Uncovers:
		require.Greater(t, a.Aim.Depth, 1, "%+v", a)
	default:
		require.Equal(t, later.From, a.Aim.Pile, "%+v", a)
	}
}

// checkReasons plays a game's advice, and returns how much of it has no reason.
func checkReasons(t *testing.T, p solitaire.Position, all []Advice) (lacking int) {
	tables := []solitaire.Position{p}
	for _, a := range all {
		require.NoError(t, p.Check(a.Move))
		p, _ = p.Play(a.Move)
		tables = append(tables, p)
	}
	for i, a := range all {
		at := i + a.Aim.Away
		require.True(t, happened(a.Reason, tables[at], all[at].Move), "move %d: %+v", i, a)
		require.Equal(t, a.Reason.Later, a.Aim != Aim{})
		if a.Reason.Later {
			aimed := tables[i].FromTop(a.Aim.Pile, a.Aim.Depth)
			require.Equal(t, a.Reason.Rank.String()+a.Reason.Suit.String(), aimed.String())
			requireNotYetGained(t, a, tables[i], all[at].Move)
			require.LessOrEqual(t, a.Aim.Depth, tables[i].Len(a.Aim.Pile)-tables[i].FaceDown(a.Aim.Pile))
		}
		if a.Reason.Gain == Rearranges {
			require.False(t, a.Move.From.IsFoundation(), "a take-back says what it is for")
			lacking++
		}
	}
	return lacking
}

func TestAdviceIsTrueThriftyAndNeverLoops(t *testing.T) {
	deals := solitairetest.Repeats(3, 24, 48)
	var wins, hints, lacking, takeBacks int
	for seed := solitaire.Seed(1); int(seed) <= deals; seed++ {
		var all []Advice
		c, p, seen := Coach{NoTakeBacks: seed%3 == 0}, solitaire.Deal(seed), map[string]bool{}
		for advice, found := c.Advise(t.Context(), p.View()); found; advice, found = c.Advise(t.Context(), p.View()) {
			again, _ := c.Advise(t.Context(), p.View())
			require.Equal(t, advice, again)
			if advice.Move.From.IsFoundation() {
				require.False(t, c.NoTakeBacks)
				takeBacks++
			}
			p, _ = p.Play(advice.Move)
			view := fmt.Sprint(p.View())
			require.False(t, seen[view], "seed %v loops", seed)
			seen[view], all = true, append(all, advice)
		}
		hints, lacking = hints+len(all), lacking+checkReasons(t, solitaire.Deal(seed), all)
		if p.Won() {
			wins++
		}
	}
	require.Positive(t, wins)
	if testing.Short() {
		// The limits below are on averages, which a few games cannot show.
		return
	}
	require.GreaterOrEqual(t, wins, deals*5/6)
	require.Less(t, lacking, hints/200)
	require.Less(t, hints, deals*260)
	require.Positive(t, takeBacks)
	require.LessOrEqual(t, takeBacks, deals*3/2)
}

func TestASolversLineIsExplainedTurnByTurn(t *testing.T) {
	for seed := solitaire.Seed(1); seed <= 5; seed++ {
		p := solitaire.Deal(seed)
		_, moves := solver.Solve(t.Context(), p, solver.Budget{})
		for len(moves) > 0 {
			turn := Explain(p.View(), moves)
			require.NotEmpty(t, turn)
			checkReasons(t, p, turn)
			for i, advice := range turn {
				require.Equal(t, moves[i], advice.Move)
				p, _ = p.Play(advice.Move)
			}
			moves = moves[len(turn):]
		}
		require.True(t, p.Won())
	}
}

func TestAMoveAimsForTheGainThatNeedsIt(t *testing.T) {
	p := solitairetest.Table(t, []string{"KD/8S 7H", "8D", "9C", "2H AH", "QS", "QH", "QD", "QC"}, "KH")
	advice := Explain(p.View(), solitairetest.Moves(t, "r1-r2 r4-f3 r1-r3 draw"))
	require.Len(t, advice, 3, "the draw comes after an unknown card")
	require.Equal(t, Reason{Gain: TurnsCard, Rank: 8, Suit: solitaire.Spades, Later: true}, advice[0].Reason)
	require.Equal(t, Aim{Pile: solitaire.Row(0), Depth: 2, Away: 2}, advice[0].Aim)
	require.Empty(t, Explain(p.View(), solitairetest.Moves(t, "r1-r3")))
}

func TestAMoveWithoutAReasonIsLeftOut(t *testing.T) {
	p := solitairetest.Table(t, []string{"9H 8S 7H", "8D", "8C"}, "KH")
	require.Equal(t, solitairetest.Moves(t, "w-r4"), follow(p, solitairetest.Moves(t, "r1-r2 w-r4")).purposeful().moves)
}

func TestACardThatIsOnlyParkedEmptiesNoRow(t *testing.T) {
	p := solitairetest.Table(t, []string{"KD/JD TS 9H", "TC", "JS"}, "KH")
	advice := Explain(p.View(), solitairetest.Moves(t, "r1-r2 r1-r4 r4-r3"))
	require.Equal(t, EmptiesRow, advice[2].Reason.Gain)
	require.NotEqual(t, EmptiesRow, advice[0].Reason.Gain)
}

func TestAMoveDoesNotPrepareWhatCanBeDoneAtOnce(t *testing.T) {
	p := solitairetest.Table(t, []string{"KD/6S 5D", "6C", "7H", "KS", "QS", "QH", "QD", "QC"}, "KH 4C")
	advice := Explain(p.View(), solitairetest.Moves(t, "r1-r2 w-r2 r1-r3"))
	want := Reason{Gain: TurnsCard, Rank: 6, Suit: solitaire.Spades, Later: true}
	require.Equal(t, want, advice[0].Reason, "the 4 fits the 5 where it lies")
}

func TestADetourToTheOwnSuitSaysSo(t *testing.T) {
	p := solitairetest.Table(t, []string{"KD/TC 9S", "TD", "9C", "TH", "QS", "QH", "QD", "QC"}, "KH")
	advice := Explain(p.View(), solitairetest.Moves(t, "r1-r2 r3-r1"))
	want := Reason{Gain: JoinsSuit, Rank: 9, Suit: solitaire.Clubs, Later: true}
	require.Equal(t, want, advice[0].Reason, "the row could be emptied at once")
}
