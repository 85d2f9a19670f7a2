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
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

func atFirstMistake(t *testing.T) (modetest.Rig, *Mode, analysis.Turn) {
	rig := modetest.NewRig(t, t.TempDir())
	lost := modetest.LostGame(t)
	m := New(rig.Shared, OwnGame(rig.Shared, lost.PlayIn(t, rig.Library), true))
	modetest.Do(t, m, mode.NextMistake)
	turn, _ := m.Turn()
	require.Equal(t, lost.Mistakes()[0], turn)
	return rig, m, turn
}

func TestAReviewOfAGameUnderWayLeavesItAloneButCountsAsHelp(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	own := play.New(1, time.Now)
	for range 3 {
		require.NoError(t, own.Play(solitaire.Draw()))
	}
	own.Undo()
	before := own.Position()
	m := New(rig.Shared, OwnGame(rig.Shared, own, false))
	rig.Settle()
	_, analysed := m.Turns()
	require.True(t, analysed)
	require.False(t, m.Hindsight.Offered())
	require.Equal(t, 2, m.Length(), "not the undone move")
	modetest.Do(t, m, mode.Replay)
	rig.Time.Advance(time.Minute)
	require.Equal(t, before, m.Position())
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

func TestTheBetterLineShowsNoNewCard(t *testing.T) {
	rig, m, mistake := atFirstMistake(t)
	require.NotEqual(t, m.moves[m.At()], m.Pointer().Move, "it is where the two lines part")
	stock := m.Position().Len(solitaire.Stock)
	m.ShowBetter(mistake)
	rig.Time.Advance(10 * time.Minute)
	require.Equal(t, mistake.Better[len(mistake.Better)-1], m.Pointer().Move)
	require.Equal(t, stock, m.Position().Len(solitaire.Stock))
	onward, err := m.FromHere().Replay()
	require.NoError(t, err)
	require.Equal(t, m.Position(), onward)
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
	fork, _ := m.Fork(analysis.Turn{Move: at, End: at + run.Count + 1, Cost: 0.5, Better: better})
	require.Equal(t, at+run.Count, fork)
}

func TestShowingAMistakeAsPlayedStaysWithIt(t *testing.T) {
	rig, m, mistake := atFirstMistake(t)
	m.ShowPlayed(mistake)
	rig.Time.Advance(10 * time.Minute)
	turn, _ := m.Turn()
	require.Equal(t, mistake, turn)
	require.Equal(t, m.moves[mistake.End-1], m.Pointer().Move)
}

func TestThePaceOutlastsAShow(t *testing.T) {
	_, m, mistake := atFirstMistake(t)
	modetest.Do(t, m, mode.Replay)
	require.Equal(t, mode.PlayedLine, m.Pointer().Source)
	modetest.Do(t, m, mode.ChangePace)
	m.ShowBetter(mistake)
	require.Equal(t, mode.BetterLine, m.Pointer().Source)
	require.Equal(t, mode.Fast, m.Show().Pace())
}
