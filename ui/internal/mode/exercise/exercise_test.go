package exercise

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

func attempt(rig modetest.Rig, m *Mode, line []solitaire.Move) Verdict {
	for _, move := range line {
		m.Play(move)
	}
	rig.Settle()
	return m.verdict
}

func TestTryingAMistakeAgain(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	lost := modetest.LostGame(t)
	mistake := lost.Mistakes()[0]
	m := New(rig.Shared, Exercise{Game: lost.PlayIn(t, rig.Library), Mistake: mistake, GoesOn: true})
	start := m.Position()
	require.Nil(t, m.Pointer())

	m.Play(mistake.Better[0])
	moved := m.Position()
	modetest.Do(t, m, mode.Undo)
	require.Equal(t, start, m.Position())
	modetest.Do(t, m, mode.Redo)
	require.Equal(t, moved, m.Position())

	m.TryAgain()
	require.Equal(t, Failed, attempt(rig, m, lost.Moves[mistake.Move:mistake.End]))
	m.TryAgain()
	require.Equal(t, Passed, attempt(rig, m, mistake.Better))
	require.Equal(t, start.Len(solitaire.Stock), m.Position().Len(solitaire.Stock), "no new card is shown")
}

func TestMistakesComeBackUntilTheyAreSolved(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	lost := modetest.LostGame(t)
	rig.Library.Conclude(lost.PlayIn(t, rig.Library))
	practise := func(each func(*Drills)) (served int) {
		d := NewDrills(rig.Shared, play.New(1, time.Now), false)
		defer d.Close()
		for rig.Settle(); d.phase == Drilling; rig.Settle() {
			each(d)
			d.Next()
		}
		return d.Served()
	}
	solve := func(d *Drills) { require.Equal(t, Passed, attempt(rig, d.Mode, d.exercise.Mistake.Better)) }
	cost := 1.0
	require.Equal(t, len(lost.Mistakes()), practise(func(d *Drills) {
		require.LessOrEqual(t, d.exercise.Mistake.Cost, cost)
		cost = d.exercise.Mistake.Cost
		d.ShowAnswer()
		d.TryAgain()
		solve(d) // That is too late for today.
	}))
	require.Zero(t, practise(solve))
	rig.Time.Advance(24 * time.Hour)
	require.Equal(t, len(lost.Mistakes()), practise(solve))
	rig.Time.Advance(24 * time.Hour)
	require.Zero(t, practise(solve))
}

func TestOnlyAtADeadEndAreTheMistakesOfTheGameOnTheTableServed(t *testing.T) {
	for deadEnd, want := range map[bool]Phase{false: Exhausted, true: Drilling} {
		rig := modetest.NewRig(t, t.TempDir())
		d := NewDrills(rig.Shared, modetest.LostGame(t).PlayIn(t, rig.Library), deadEnd)
		rig.Settle()
		require.Equal(t, want, d.phase)
	}
}

func TestTheLatestGamesAreAnalysedOnRequest(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	short := play.New(6, time.Now)
	require.NoError(t, short.Play(solitaire.Draw()))
	rig.Library.Conclude(short)
	d := NewDrills(rig.Shared, play.New(1, time.Now), false)
	rig.Settle()
	require.Equal(t, 1, d.Unreviewed())
	d.AnalyseLatest()
	rig.Settle()
	_, analysed := rig.Library.Analyses.Load(short.ID(), short.Record().Moves)
	require.True(t, analysed)
	require.Zero(t, d.Unreviewed())
}
