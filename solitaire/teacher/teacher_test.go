package teacher

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/internal/playout"
	"diplomat/solitaire/internal/weak"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
)

func readGame(t testing.TB, name string) solitaire.Record {
	file, err := os.Open("testdata/" + name + ".diplomat")
	require.NoError(t, err)
	defer file.Close()
	record, err := solitaire.ReadRecord(file)
	require.NoError(t, err)
	return record
}

func reviewOf(t *testing.T, game solitaire.Record) Review {
	return JudgeGame(t.Context(), game).Weigh(t.Context(), game)
}

func TestAQueenInTheOnlyEmptyRowIsTheLargestSlip(t *testing.T) {
	r := reviewOf(t, readGame(t, "only-empty-row"))
	slip := r.Slips()[0]
	require.Equal(t, 70, slip.Move)
	require.Equal(t, "put the queen of spades in the only empty row", slip.Fault.String())
	require.Equal(t, "Turn the card under the 7 of diamonds, and keep an empty row", slip.Goal.String())
	require.Equal(t, LostBySlip, r.Story(Lost))
	require.Zero(t, r.Final)
	accuracy, _ := r.Accuracy()
	require.Less(t, accuracy, 80)
}

func TestATurnThatFollowsTheHintsPasses(t *testing.T) {
	seeds := []solitaire.Seed{16, 85, 18, 100484}
	for _, seed := range seeds[:solitairetest.Repeats(2, 4, 4)] {
		game := new(steps.Guide).Play(seed)
		r := JudgeGame(t.Context(), game.Record)
		accuracy, _ := r.Accuracy()
		require.False(t, hasSlip(r), seed)
		require.Equal(t, HintsAccuracy, accuracy, seed)
	}
	r := reviewOf(t, readGame(t, "by-the-hints"))
	require.Equal(t, FaultlessWin, r.Story(Won))
	require.Equal(t, 1.0, r.Final)
}

// requireSound checks a slip by the rules alone.
func requireSound(t *testing.T, game solitaire.Record, v Verdict) {
	slip := v.Slip
	fork := solitaire.Deal(game.Seed).After(game.Moves[:slip.Move]...)
	line := steps.MovesOf(slip.Better)
	end := fork.After(line...)
	require.Equal(t, slip.Move+len(line), end.Moves(), "the better line is legal")
	require.LessOrEqual(t, len(slip.Better), 2)
	require.NotEqual(t, slip.Played, slip.BetterTurn(fork)[0])
	require.Equal(t, slip.Fault.Card, slip.Fault.From.CardAt(fork).Face())
	if len(line) == 0 {
		return
	}
	played := fork.After(game.Moves[slip.Move:v.End]...)
	if game.Moves[v.End-1] == solitaire.Draw() {
		played = fork.After(game.Moves[slip.Move : v.End-1]...)
	}
	require.True(t, slip.Goal.HoldAt(&end))
	require.False(t, slip.Goal.HoldAt(&played), "the player reached %v", slip.Goal)
	for i, m := range line {
		require.False(t, m.From.IsFoundation())
		without := fork.After(slices.Delete(slices.Clone(line), i, i+1)...)
		require.False(t, without.Moves() == end.Moves()-1 && slip.Goal.HoldAt(&without), "%v of %v is idle", m, line)
	}
}

func TestSlipsAreSoundAndTheListIsShortOrderedAndVaried(t *testing.T) {
	games := []solitaire.Record{readGame(t, "slow-loss"), readGame(t, "long-lines")}
	for seed := range solitaire.Seed(solitairetest.Repeats(1, 4, 100)) {
		game, _ := weak.Careless(seed + 1)
		games = append(games, game)
	}
	for _, game := range games {
		judged := JudgeGame(t.Context(), game)
		for _, v := range judged.Turns {
			if v.Slip != nil {
				requireSound(t, game, v)
			}
		}
		slips := judged.Weigh(t.Context(), game).Slips()
		require.LessOrEqual(t, len(slips), MostListed)
		for i := 1; i < len(slips); i++ {
			require.LessOrEqual(t, slips[i].Cost, slips[i-1].Cost)
			require.False(t, slips[i].Fault.isLike(slips[0].Fault))
		}
	}
}

func TestHiddenCardsDoNotChangeAVerdict(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, turn := range turnsOf(readGame(t, "only-empty-row"))[40:55] {
		order := playout.Shuffles(playout.Unseen(turn.start.View()), 1, random)[0]
		redealt := redeal(turn.start, order)
		require.Equal(t, Judge(t.Context(), turn.start, turn.moves), Judge(t.Context(), redealt, turn.moves))
	}
}

func TestAReviewSurvivesBeingStored(t *testing.T) {
	game := readGame(t, "only-empty-row")
	r := reviewOf(t, game)
	data, err := json.Marshal(r)
	require.NoError(t, err)
	var stored Review
	require.NoError(t, json.Unmarshal(data, &stored))
	require.Equal(t, r, stored)
	require.True(t, stored.Fits(game.Moves))
	require.False(t, stored.Fits(game.Moves[:50]))
}

func TestATurnOfThousandsOfMovesIsJudged(t *testing.T) {
	start := solitairetest.Table(t, []string{"9S 8H", "9C", "KC", "KC", "KD", "KD", "KH", "KH"}, "QS AC")
	moves := append(slices.Repeat(solitairetest.Moves(t, "r1-r2 r2-r1"), 5000), solitaire.Draw())
	require.Equal(t, len(moves), Judge(t.Context(), start, moves).End)
}

// redeal lays the unseen cards of a position in the given order, as a playout does.
func redeal(p solitaire.Position, order []solitaire.Card) solitaire.Position {
	s := p.State()
	lay := func(names []string) {
		for i := range names {
			names[i], order = order[0].String(), order[1:]
		}
	}
	lay(s.Stock)
	for _, row := range s.Rows {
		lay(row.Down)
	}
	p, err := s.Position()
	if err != nil {
		panic(err) // they were not the unseen cards
	}
	return p
}

// In seed 6 an ace can go up and turn a card from the start.
func TestAPlayerWhoOnlyDrawsIsNotFlattered(t *testing.T) {
	r := reviewOf(t, solitaire.Record{Seed: 6, Moves: slices.Repeat([]solitaire.Move{solitaire.Draw()}, 40)})
	accuracy, _ := r.Accuracy()
	require.Less(t, accuracy, 40)
	require.NotEmpty(t, r.Slips())
	require.NotEqual(t, BadCards, r.Story(Lost))
}
