package controller

import (
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
)

// afterANovicesGame has the game on the table, lost but not left.
func afterANovicesGame(t *testing.T) *rig { return afterGame(t, "novice-lost") }

func afterGame(t *testing.T, name string) *rig {
	file, err := os.Open("../../../solitaire/analysis/testdata/" + name + ".diplomat")
	require.NoError(t, err)
	defer file.Close()
	record, err := solitaire.ReadRecord(file)
	require.NoError(t, err)
	r := launch(t, record.Seed)
	r.play(record.Moves...)
	return r
}

// atFirstMistake opens the review and goes there.
func (r *rig) atFirstMistake() (*Review, analysis.Turn) {
	review, err := r.Review()
	require.NoError(r.t, err)
	r.time.Advance(time.Second)
	review.at = -1
	move, found := review.MistakeBeside(1)
	require.True(r.t, found)
	review.GoTo(move)
	turn, _ := review.Turn()
	return review, turn
}

func (r *rig) attempt(review *Review, line []solitaire.Move) Verdict {
	for _, m := range line {
		require.True(r.t, review.Play(m))
	}
	r.time.Advance(time.Second)
	return review.Attempt().Verdict
}

func TestAReviewLeavesTheGameAloneAndComesThoughThePlayerLooksAway(t *testing.T) {
	r := launch(t, 1)
	r.playLine("draw draw draw")
	r.Undo()
	before := r.game.Position()
	review, _ := r.Review()
	r.SetHold(InBackground, true)
	r.time.Advance(time.Second)
	_, analysed := review.Turns()
	_, mayPeek := review.Hindsight()
	require.True(t, analysed && !mayPeek)
	require.Equal(t, 2, review.Length(), "not the undone move")
	review.Replay()
	r.time.Advance(time.Minute)
	require.Equal(t, before, review.Position())
	require.True(t, r.game.Position() == before && r.AtStake() && r.game.Aids().Has(play.Hint))
}

func TestTryingAMistakeAgain(t *testing.T) {
	r := afterANovicesGame(t)
	review, mistake := r.atFirstMistake()
	require.NotEqual(t, review.record.Moves[review.At()], review.Advice().Move, "it is where the two lines part")
	require.False(t, review.Play(solitaire.Draw()))
	stock := review.Position().Len(solitaire.Stock)
	review.mayPeek = false

	review.TryAgain(mistake)
	require.Nil(t, review.Advice())
	require.Equal(t, Failed, r.attempt(review, review.record.Moves[mistake.Move:mistake.End]))
	review.TryAgain(mistake)
	require.Equal(t, Passed, r.attempt(review, mistake.Better))
	review.ShowBetter(mistake)
	r.time.Advance(10 * time.Minute)
	require.Equal(t, mistake.Better[len(mistake.Better)-1], review.Advice().Move)
	require.Equal(t, stock, review.Position().Len(solitaire.Stock), "no new card is shown")

	r.Practise(review.FromHere())
	require.Equal(t, review.Position(), r.game.Position())
	require.Equal(t, Kept{HasMoves: true, Analysed: true, Mistakes: review.Summary().Mistakes}, r.relaunch(0).Kept(r.Results()[0]))
}

func TestMistakesComeBackUntilTheyAreSolved(t *testing.T) {
	r := afterANovicesGame(t)
	r.Deal(999)
	next := func() (served *Review) {
		r.NextDrill(func(review *Review) { served = review })
		r.time.Advance(time.Second)
		return served
	}
	require.Nil(t, next())
	r.AnalyseAll(r.Unreviewed(), func() {})
	r.time.Advance(time.Second)
	require.Empty(t, r.Unreviewed())

	mistakes, cost := r.Kept(r.Results()[0]).Mistakes, 1.0
	require.Positive(t, mistakes)
	for range mistakes {
		review := next()
		mistake := review.Attempt().Mistake
		require.LessOrEqual(t, mistake.Cost, cost)
		cost = mistake.Cost
		review.ShowBetter(mistake)
		review.TryAgain(mistake)
		require.Equal(t, Passed, r.attempt(review, mistake.Better), "but only after seeing the answer")
	}
	require.Nil(t, next())

	r = r.relaunch(0)
	r.time.Advance(24 * time.Hour)
	for range mistakes {
		review := next()
		r.attempt(review, review.Attempt().Mistake.Better)
	}
	r.time.Advance(24 * time.Hour)
	require.Nil(t, next())
}

func TestTheTutorHoldsBackOnlyABadDraw(t *testing.T) {
	lost := afterANovicesGame(t)
	_, mistake := lost.atFirstMistake()
	before := mistake.End - 1
	r := launch(t, lost.game.Seed())
	r.play(lost.game.Record().Moves[:before]...)
	r.SetTutor(true)
	r.Play(solitaire.Draw())
	require.True(t, r.moves() == before+1 && r.game.Aids().Has(play.Hint), "it never makes a tap wait")
	undoAndDraw := func() {
		r.Undo()
		r.time.Advance(time.Second)
		r.Play(solitaire.Draw())
		require.True(t, r.Warning() && r.moves() == before)
	}
	undoAndDraw()
	r.ThinkAgain()
	require.False(t, r.Warning())
	r.Hint()
	r.time.Advance(time.Second)
	r.Touch()
	r.Play(solitaire.Draw())
	require.True(t, r.Warning(), "its verdict outlasts a hint")
	r.DrawAnyway()
	require.Equal(t, before+1, r.moves())

	undoAndDraw()
	r.ShowInstead()
	r.time.Advance(time.Minute)
	require.True(t, r.moves() == before && r.Advice() != nil)
	r.Show().TogglePause()
	r.time.Advance(10 * time.Minute)
	require.True(t, r.moves() > before && r.Activity() == Idle)
}

func TestReviewingADeadEndIsHelpOnlyIfTheGameGoesOn(t *testing.T) {
	loss := aDeadEnd(t)
	for _, undoes := range []bool{false, true} {
		r := launch(t, loss.Seed)
		r.playLine(loss.Line)
		r.time.Advance(time.Second)
		review, err := r.Review()
		require.NoError(t, err)
		review.Close()
		if r = r.relaunch(0); undoes {
			r.Undo()
		}
		r.Deal(1)
		require.Equal(t, undoes, r.Results()[0].Aids.Has(play.Hint))
	}
}

func TestARunThatWentUpCardByCardIsNoParting(t *testing.T) {
	win, _ := coach.Play(42)
	at := slices.IndexFunc(win.Moves, func(m solitaire.Move) bool { return m.Count > 1 && m.To.IsFoundation() })
	run, single := win.Moves[at], win.Moves[at]
	single.Count = 1
	win.Moves = slices.Concat(win.Moves[:at], slices.Repeat([]solitaire.Move{single}, run.Count), win.Moves[at+1:])
	review := launch(t, 1).ReviewRecord(win)
	defer review.Close()
	mistake := analysis.Turn{Move: at, End: at + run.Count + 1, Cost: 0.5, Better: []solitaire.Move{run, solitaire.Draw()}}
	require.Equal(t, at+run.Count, review.Parting(mistake))
}

func TestShowingAMistakeAsPlayedStaysWithIt(t *testing.T) {
	r := afterANovicesGame(t)
	review, mistake := r.atFirstMistake()
	review.ShowPlayed(mistake)
	r.time.Advance(time.Hour)
	turn, _ := review.Turn()
	require.Equal(t, mistake, turn)
	require.Equal(t, review.record.Moves[mistake.End-1], review.Advice().Move)
}

func TestTheMistakesOfADeadEndCanBePractisedAtOnce(t *testing.T) {
	r := afterGame(t, "novice-dead-end")
	r.time.Advance(time.Second)
	require.Equal(t, []play.ID{r.game.ID()}, r.Unreviewed())
	r.AnalyseAll(r.Unreviewed(), func() {})
	r.time.Advance(time.Second)
	require.Empty(t, r.Unreviewed())
	var served *Review
	r.NextDrill(func(review *Review) { served = review })
	r.time.Advance(time.Second)
	require.NotNil(t, served)
	require.Equal(t, served.Summary().Key[0], served.Attempt().Mistake)
	require.True(t, r.AtStake())
}

func TestTheBetterMoveKeepsItsNameThoughTheGameIsPlayedAndStopped(t *testing.T) {
	review, _ := afterANovicesGame(t).atFirstMistake()
	better := *review.Advice()
	review.Replay()
	require.Equal(t, PlayedLine, review.Source())
	review.StopShow()
	require.Equal(t, BetterLine, review.Source())
	require.Equal(t, better, *review.Advice())
}

func TestThePaceOutlastsAShow(t *testing.T) {
	review, mistake := afterANovicesGame(t).atFirstMistake()
	review.Replay()
	review.Show().NextPace()
	review.ShowBetter(mistake)
	require.Equal(t, Fast, review.Show().Pace())
}
