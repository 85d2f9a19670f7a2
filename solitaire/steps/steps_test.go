package steps

import (
	"encoding/json"
	"os"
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
	return step.After(start)
}

func TestGamesByStepsHaveSoundStepsAndMissNothing(t *testing.T) {
	for seed := range solitaire.Seed(solitairetest.Repeats(2, 8, 300)) {
		game := (&Guide{StepsOnly: true}).Play(seed + 1)
		p := solitaire.Deal(game.Seed)
		for _, step := range game.Steps {
			if step.Goal.Kind == Unnamed {
				p = step.After(p)
				continue
			}
			takesBack := func(m solitaire.Move) bool { return m.From.IsFoundation() }
			require.False(t, slices.ContainsFunc(step.Moves, takesBack))
			p = requireSound(t, p, step)
		}
		require.Equal(t, game.Won, p.Won())
		chances, err := Review(t.Context(), game.Record)
		require.NoError(t, err)
		require.Empty(t, chances.Missed, game.Seed)
		require.Positive(t, chances.Found)
	}
}

func TestALongLineIsCutIntoSoundStepsThatEndWhereItDoes(t *testing.T) {
	game, _ := weak.Novice(16)
	longest := 0
	p := solitaire.Deal(game.Seed)
	for i, m := range game.Moves {
		if m == solitaire.Draw() && i%solitairetest.Repeats(4, 4, 1) == 0 {
			line, end := withinTurn(p, new(coach.Coach).Turn(t.Context(), p.View()))
			reached := p
			for _, step := range Cut(p.View(), line) {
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
		steps := Cut(p.View(), solitairetest.Moves(t, c.line))
		require.Len(t, steps, 1, want)
		require.Contains(t, steps[0].Goal.String(), want)
	}
}

func readGame(t testing.TB, name string) solitaire.Record {
	file, err := os.Open("../analysis/testdata/" + name + ".diplomat")
	require.NoError(t, err)
	defer file.Close()
	record, err := solitaire.ReadRecord(file)
	require.NoError(t, err)
	return record
}

func TestALostGameShowsItsMissedChancesEachOnce(t *testing.T) {
	record := readGame(t, "novice-lost")
	chances, err := Review(t.Context(), record)
	require.NoError(t, err)
	require.NotEmpty(t, chances.Missed)
	for i, missed := range chances.Missed {
		p, _ := solitaire.Record{Seed: record.Seed, Moves: record.Moves[:missed.Move]}.Replay()
		requireSound(t, p, missed.Step)
		isTwin := func(m Missed) bool { return m.Goal.Same(missed.Goal) }
		require.False(t, slices.ContainsFunc(chances.Missed[:i], isTwin))
	}
	data, err := json.Marshal(chances)
	require.NoError(t, err)
	var stored Chances
	require.NoError(t, json.Unmarshal(data, &stored))
	require.Equal(t, chances, stored)
}

func TestBuryingASafeCardIsAlwaysAMissedChance(t *testing.T) {
	p := solitairetest.Table(t, []string{"2S", "AH", "KC", "KC", "KD", "KD", "KH", "KH"}, "QS AC", 1)
	for move, want := range map[string]string{"draw": "w-f5", "r2-r1": "r1-f1"} {
		chance, missed := MissedBy(t.Context(), p.View(), solitairetest.Moves(t, move)[0])
		require.True(t, missed && chance.Buried, move)
		require.Equal(t, solitairetest.Moves(t, want), chance.Moves)
	}
}

func afterBlindDraws(t *testing.T, seed solitaire.Seed) Chances {
	record := solitaire.Record{Seed: seed, Moves: slices.Repeat([]solitaire.Move{solitaire.Draw()}, 30)}
	chances, err := Review(t.Context(), record)
	require.NoError(t, err)
	return chances
}

// In seed 6 an ace can go up from the start, and the thirteenth draw buries another.
func TestBlindDrawsAreNamedFromTheFirst(t *testing.T) {
	missed := afterBlindDraws(t, 6).Missed
	require.Zero(t, missed[0].Move)
	require.Greater(t, missed[0].Times, 20)
	require.True(t, slices.ContainsFunc(missed, func(m Missed) bool { return m.Move == 12 && m.Buried }))
}

func TestTheForemostChancesComeFromAcrossTheGame(t *testing.T) {
	chances := afterBlindDraws(t, 60)
	require.Greater(t, len(chances.Missed), 5)
	foremost := chances.Foremost(5)
	require.Len(t, foremost, 5)
	require.Less(t, foremost[0].Move, 10)
	require.Greater(t, foremost[4].Move, 20)
}

func TestAGameGivenUpInAGoodPositionShowsTheStepThatWasThere(t *testing.T) {
	win := solitairetest.Wins(t)[0].Record(t)
	win.Moves = win.Moves[:len(win.Moves)-3]
	chances, err := Review(t.Context(), win)
	require.NoError(t, err)
	last := chances.Missed[len(chances.Missed)-1]
	require.True(t, last.AtEnd)
	require.Equal(t, len(win.Moves), last.Move)
}

func TestADrawThatGoesAgainstTheLessonsSaysWhy(t *testing.T) {
	kings := []string{"KC", "KC", "KD", "KD", "KH", "KH"}
	for want, c := range map[Objection]struct{ first, second, waste string }{
		NoObjection:    {"KS", "KS", "9S 9C"},
		TakesEmptyRow:  {"KS", "", "9S 2C"},
		TakesLastPlace: {"KS", "2D/TS", "9S 9C"},
		LengthensRow:   {"2D/TS", "2D/TS", "9S 9C"},
	} {
		p := solitairetest.Table(t, append([]string{c.first, c.second}, kings...), c.waste)
		require.Equal(t, want, adviseDraw(p).Declined.Why)
	}
}
