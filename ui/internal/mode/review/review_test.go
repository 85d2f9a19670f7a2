package review

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

func reviewOfALoss(t *testing.T) (modetest.Rig, *Mode) {
	rig := modetest.NewRig(t, t.TempDir())
	m := New(rig.Shared, OwnGame(rig.Shared, modetest.LostGame(t).PlayIn(t, rig.Library), true))
	rig.Settle()
	return rig, m
}

func TestAReviewOfAGameUnderWayShowsNoNewCardAndLeavesItAlone(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	own := play.New(6, time.Now)
	for range 3 {
		require.NoError(t, own.Play(solitaire.Draw()))
	}
	own.Undo()
	before := own.Position()
	m := New(rig.Shared, OwnGame(rig.Shared, own, false))
	rig.Settle()
	require.True(t, m.Findings.Analysed)
	require.False(t, m.Hindsight.Offered())
	require.Equal(t, 2, m.Length(), "not the undone move")
	require.False(t, slices.ContainsFunc(m.Findings.Missed(), func(missed steps.Missed) bool { return missed.AtEnd }))

	for _, move := range solitairetest.Moves(t, "draw r4-f5") {
		m.Play(move)
		require.Equal(t, before, m.Position(), move)
	}
	turnsACard := steps.Cut(solitaire.Deal(6).View(), solitairetest.Moves(t, "r4-f5"))
	require.Equal(t, steps.TurnCard, turnsACard[0].Goal.Kind)
	m.ShowBetter(0, turnsACard)
	rig.Time.Advance(time.Minute)
	modetest.Do(t, m, mode.GoToEnd)
	require.Equal(t, solitaire.Deal(6).Hidden(), m.Position().Hidden())
	require.Equal(t, before, own.Position())
	require.True(t, own.Aids().Has(play.Hint))
}

func TestClosingAReviewEndsItsWork(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	record := solitairetest.Vector{Seed: 1, Line: "draw draw"}.Record(t)
	m := New(rig.Shared, OpenedGame(rig.Shared, play.New(2, time.Now), record))
	modetest.Do(t, m, mode.Replay)
	m.Hindsight.Ask()
	m.Close()
	m.Listen(func(event mode.Event) { t.Errorf("a closed mode told of %T", event) })
	rig.Time.Advance(time.Minute)
	require.True(t, rig.Time.Idle())
}

func TestNextGoesToEveryMissedChanceAndMistake(t *testing.T) {
	_, m := reviewOfALoss(t)
	var visited []int
	for m.Action(mode.NextMoment).Enabled {
		modetest.Do(t, m, mode.NextMoment)
		visited = append(visited, m.At())
	}
	require.NotEmpty(t, m.Findings.Missed())
	require.NotEmpty(t, m.Findings.Mistakes)
	for _, missed := range m.Findings.Missed() {
		require.Contains(t, visited, missed.Move)
	}
	for _, mistake := range m.Findings.Mistakes {
		require.Contains(t, visited, mistake.Fork)
		onTheBar, _ := m.Findings.ChanceAt(mistake.Fork)
		require.Equal(t, mistake.Chance, onTheBar)
	}
}

func TestBackAndNextStayInABetterLine(t *testing.T) {
	rig, m := reviewOfALoss(t)
	mistake := m.Findings.Mistakes[0]
	moves := steps.MovesOf(mistake.Steps)
	m.ShowBetter(mistake.Fork, mistake.Steps)
	modetest.Do(t, m, mode.Cancel)
	require.False(t, m.Action(mode.StepBack).Enabled)
	for range 3 {
		modetest.Do(t, m, mode.StepForward)
	}
	modetest.Do(t, m, mode.StepBack)
	rig.Settle()
	side, _ := m.Side()
	require.True(t, side.Played == 2 && side.Moves == len(moves) && side.Weighed)
	require.Equal(t, moves[2], m.Pointer().Move)
	onward, err := m.FromHere().Replay()
	require.NoError(t, err)
	require.Equal(t, m.Position(), onward)

	modetest.Do(t, m, mode.LeaveLine)
	require.Equal(t, m.After(mistake.Fork), m.Position())
}

func TestThePlayersOwnMovesAndHintsMakeASideLine(t *testing.T) {
	rig, m := reviewOfALoss(t)
	m.Play(m.moves[0])
	_, aside := m.Side()
	require.True(t, m.At() == 1 && !aside, "that was the game's move")
	m.Play(solitaire.Draw())
	modetest.Do(t, m, mode.Hint)
	rig.Settle()
	modetest.Do(t, m, mode.PlayHint)
	side, _ := m.Side()
	require.Equal(t, 2, side.Played)
	require.Equal(t, m.moves, m.Game().Record().Moves)
}

func TestAMistakeThatRepeatsTheOneBeforeIsLeftOut(t *testing.T) {
	_, m := reviewOfALoss(t)
	mistakes := len(m.Findings.Mistakes)
	m.Findings.add(m.Findings.Mistakes[0].Turn)
	require.Len(t, m.Findings.Mistakes, mistakes)
}

func TestARunThatWentUpCardByCardIsNoFork(t *testing.T) {
	win, _ := coach.Play(42)
	at := slices.IndexFunc(win.Moves, func(m solitaire.Move) bool { return m.Count > 1 && m.To.IsFoundation() })
	run := win.Moves[at]
	single := solitaire.Move{From: run.From, To: run.To, Count: 1}
	win.Moves = slices.Concat(win.Moves[:at], slices.Repeat([]solitaire.Move{single}, run.Count), win.Moves[at+1:])
	rig := modetest.NewRig(t, t.TempDir())
	m := New(rig.Shared, OpenedGame(rig.Shared, play.New(1, time.Now), win))
	better := []solitaire.Move{run, solitaire.Draw()}
	fork, _ := m.Findings.fork(analysis.Turn{Move: at, End: at + run.Count + 1, Cost: 0.5, Better: better})
	require.Equal(t, at+run.Count, fork)
}

func TestThePaceOutlastsAShow(t *testing.T) {
	_, m := reviewOfALoss(t)
	modetest.Do(t, m, mode.Replay)
	require.Equal(t, mode.PlayedLine, m.Pointer().Source)
	modetest.Do(t, m, mode.ChangePace)
	m.ShowBetter(m.Findings.Mistakes[0].Fork, m.Findings.Mistakes[0].Steps)
	require.Equal(t, mode.Fast, m.Show().Pace())
}
