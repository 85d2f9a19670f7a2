package steps

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/internal/weak"
	"diplomat/solitaire/solitairetest"
)

// requireSound checks a step by the rules alone: its goal is false before, true after, and needs every move.
func requireSound(t *testing.T, start solitaire.Position, step Step) solitaire.Position {
	t.Helper()
	require.NotEmpty(t, step.Moves)
	require.LessOrEqual(t, len(step.Moves), MostMoves)
	whole := uint(1)<<len(step.Moves) - 1
	for kept := range whole + 1 {
		p := start
		var err error
		for i, m := range step.Moves {
			if kept&(1<<i) != 0 && err == nil {
				p, err = p.Play(m)
			}
		}
		reached := err == nil && step.Goal.HoldAt(&p)
		require.Equal(t, kept == whole, reached, "%v: %v, with moves %b", step.Moves, step.Goal, kept)
	}
	if card, has := step.Goal.CardAt(start); has {
		require.Equal(t, step.Goal.Card, card.Face())
		require.GreaterOrEqual(t, step.Goal.From.Index, start.FaceDown(step.Goal.From.Pile), "it names a hidden card")
	}
	return start.After(step.Moves...)
}

func TestGamesByStepsHaveSoundSteps(t *testing.T) {
	for seed := range solitaire.Seed(solitairetest.Repeats(2, 8, 300)) {
		game := (&Guide{StepsOnly: true}).Play(seed + 1)
		p := solitaire.Deal(game.Seed)
		for _, step := range game.Steps {
			if step.Goal.Kind == Unnamed {
				p = p.After(step.Moves...)
				continue
			}
			takesBack := func(m solitaire.Move) bool { return m.From.IsFoundation() }
			require.False(t, slices.ContainsFunc(step.Moves, takesBack))
			p = requireSound(t, p, step)
		}
		require.Equal(t, game.Won, p.Won())
	}
}

func TestALongLineIsCutIntoSoundStepsThatEndWhereItDoes(t *testing.T) {
	game, _ := weak.NovicePlayer(16).Play(16)
	longest := 0
	p := solitaire.Deal(game.Seed)
	for i, m := range game.Moves {
		if m == solitaire.Draw() && i%solitairetest.Repeats(4, 4, 1) == 0 {
			line, end := withinTurn(p, new(coach.Coach).Turn(t.Context(), p.View()))
			reached := p
			for _, step := range Cut(p, line) {
				reached = requireSound(t, reached, step)
			}
			require.Equal(t, end.View(), reached.View())
			longest = max(longest, len(line))
		}
		p, _ = p.Play(m)
	}
	require.Greater(t, longest, 2*MostMoves)
}

func TestGoals(t *testing.T) {
	for want, c := range map[string]struct {
		rows        []string
		waste, line string
	}{
		"Turn the card under the queen of hearts": {[]string{"2D/QH", "KS"}, "KD KC", "r1-r2"},
		"Empty a row":                         {[]string{"QH", "KS"}, "KD KC", "r1-r2"},
		"Free the 3 of clubs from the waste":  {[]string{"5H"}, "KD 3C 4S", "w-r1 w-r1"},
		"Make room for a 9":                   {[]string{"TH 9C", "5H"}, "KD KC 9S", "r1-r3"},
		"Lay the 9 of spades on its own suit": {[]string{"TH 9S", "TS"}, "KD KC", "r1-r2"},
	} {
		rows := slices.Concat(c.rows, make([]string, solitaire.NumRows-len(c.rows)))
		p := solitairetest.Table(t, rows, c.waste)
		steps := Cut(p, solitairetest.Moves(t, c.line))
		require.Len(t, steps, 1, want)
		require.Contains(t, steps[0].Goal.String(), want)
	}
}

func TestADrawThatGoesAgainstTheLessonsSaysWhy(t *testing.T) {
	kings := []string{"KC", "KC", "KD", "KD", "KH", "KH"}
	for want, c := range map[Reason]struct{ first, second, waste string }{
		NoReason:             {"KS", "KS", "9S 9C"},
		KeepsRow:             {"KS", "", "9S 2C"},
		KeepsRowFromHighCard: {"KS", "", "9S 9C"},
		KeepsLastPlace:       {"KS", "2D/TS", "9S 9C"},
		KeepsRowShort:        {"2D/TS", "2D/TS", "9S 9C"},
	} {
		p := solitairetest.Table(t, append([]string{c.first, c.second}, kings...), c.waste)
		require.Equal(t, want, adviseDraw(p).Reason)
	}
}

// In seed 27 a plan passes one table twice. In seed 100484 the hints used to send cards up and take them straight back.
func TestHintsReplayGiveReasonsForRowsAndMakeNoDetour(t *testing.T) {
	for _, seed := range []solitaire.Seed{27, 100484} {
		var guide Guide
		var said []solitaire.Move
		p := solitaire.Deal(seed)
		for {
			advice, found := guide.Advise(t.Context(), p.View())
			if !found {
				break
			}
			next := p.After(advice.Move)
			spendsRow := next.EmptyRows() < p.EmptyRows()
			keepsRow := advice.Move == solitaire.Draw() && p.EmptyRows() > 0
			require.True(t, advice.Reason != NoReason || !spendsRow && !keepsRow, "move %d", p.Moves())
			if last := len(said) - 1; last >= 0 && advice.Move.From.IsFoundation() {
				goesBack := said[last].To == advice.Move.From && said[last].From == advice.Move.To
				require.False(t, goesBack, "move %d", p.Moves())
			}
			said = append(said, advice.Move)
			p = next
		}
		require.Equal(t, said, MovesOf(new(Guide).Play(seed).Steps))
	}
}

func TestACardThatGoesOntoOtherFaceDownCardsThinsNoRow(t *testing.T) {
	p := solitairetest.Table(t, []string{"2D/KH QS", "3D/KC", "5C", "5C", "5D", "5D", "5H", "5H"}, "9S 9C")
	require.Equal(t, Shift, Cut(p, solitairetest.Moves(t, "r1-r2"))[0].Goal.Kind)
}
