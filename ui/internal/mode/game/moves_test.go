package game

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"diplomat/solitaire"
	"diplomat/solitaire/solitairetest"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
)

func TestSafeCardsGoUpWithAMoveAndComeBackWithIt(t *testing.T) {
	r := launch(t, 6) // An ace lies open on row 4, and its two on row 3.
	r.SendsUp = true
	r.playLine("draw")
	sent := r.game.Position()
	require.GreaterOrEqual(t, sent.Len(solitaire.Foundation(4)), 2)
	r = r.relaunch(0)
	r.SendsUp = true
	r.do(mode.Undo)
	require.Equal(t, solitaire.Deal(6), r.game.Position())
	r.do(mode.Redo)
	require.Equal(t, sent, r.game.Position())
}

func TestACardThatWasTakenBackStaysDown(t *testing.T) {
	before := solitairetest.Table(t, []string{"3H", "AS"}, "KD KS", 1, 0, 2)
	takeBack := solitairetest.Moves(t, "f3-r1")
	after, err := before.Play(takeBack[0])
	require.NoError(t, err)
	require.Equal(t, solitairetest.Moves(t, "r2-f2 r1-f3"), mode.SafeLine(after, nil)[:2])
	staysDown := takenBack([]solitaire.Position{before}, takeBack)
	require.Equal(t, solitairetest.Moves(t, "r2-f2"), mode.SafeLine(after, staysDown))
}

func TestWhatAWinEarns(t *testing.T) {
	wins := solitairetest.Wins(t)
	r := launch(t, wins[1].Seed)
	win := func(v solitairetest.Vector, thinking time.Duration) library.Honours {
		first, rest, _ := strings.Cut(v.Line, " ")
		r.playLine(first)
		r.time.Advance(thinking)
		r.playLine(rest)
		earned := library.HonoursOf(r.game.ID(), r.Library.Results())
		require.Equal(t, r.game.Aids() == 0, earned.Clean)
		earned.Clean = false
		return earned
	}
	require.Equal(t, library.Honours{First: true, Streak: 1}, win(wins[1], 5*time.Second))
	r.replaceWith(wins[0].Seed)
	require.Equal(t, library.Honours{Streak: 2, FewestMoves: true}, win(wins[0], 9*time.Second))
	r.replaceWith(wins[2].Seed)
	require.Equal(t, library.Honours{Streak: 3, BestTime: true}, win(wins[2], time.Second))
}

func TestATwinDoesNotTakeTheTakenBackCardsPlace(t *testing.T) {
	before := solitairetest.Table(t, []string{"3S", "2H"}, "KD KS", 0, 0, 2)
	takeBack := solitairetest.Moves(t, "f3-r1")
	after, err := before.Play(takeBack[0])
	require.NoError(t, err)
	require.NotEmpty(t, mode.SafeLine(after, nil))
	require.Empty(t, mode.SafeLine(after, takenBack([]solitaire.Position{before}, takeBack)))
}

func TestRedoSendsNoCardUpThatUndoDidNotTake(t *testing.T) {
	r := launch(t, 6)
	r.playLine("draw draw draw")
	for range 3 {
		r.do(mode.Undo)
	}
	r.SendsUp = true
	r.do(mode.Redo)
	require.Equal(t, solitairetest.Moves(t, "draw"), r.game.Record().Moves)
	require.Equal(t, solitairetest.Moves(t, "draw draw"), r.game.Record().Redo)
}

func TestRedoGivesBackExactlyWhatUndoTookUnderEverySetting(t *testing.T) {
	rapid.Check(t, func(random *rapid.T) {
		r := launch(t, rapid.SampledFrom([]solitaire.Seed{6, 1, 2}).Draw(random, "seed"))
		defer func() { r.quit() }()
		var undone []solitaire.Record // This holds the game before each undo that is yet to be redone.
		random.Repeat(map[string]func(*rapid.T){
			"move": func(random *rapid.T) {
				moves := append(r.game.Position().LegalMoves(), mode.SafeLine(r.game.Position(), nil)...)
				if len(moves) == 0 {
					random.Skip()
				}
				r.Play(rapid.SampledFrom(moves).Draw(random, "move"))
				undone = nil
			},
			"undo": func(random *rapid.T) {
				if !r.game.CanUndo() {
					random.Skip()
				}
				undone = append(undone, r.game.Record())
				r.do(mode.Undo)
			},
			"redo": func(random *rapid.T) {
				if len(undone) == 0 {
					random.Skip()
				}
				r.do(mode.Redo)
				want := undone[len(undone)-1]
				undone = undone[:len(undone)-1]
				require.Equal(random, want.Moves, r.game.Record().Moves)
				require.Equal(random, want.Redo, r.game.Record().Redo)
			},
			"safe cards": func(*rapid.T) { r.SendsUp = !r.SendsUp },
			"tutor":      func(*rapid.T) { r.Tutor.Set(!r.Tutor.IsOn()) },
			"relaunch":   func(*rapid.T) { r = r.relaunch(0) },
		})
	})
}
