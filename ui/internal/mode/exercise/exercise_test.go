package exercise

import (
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/solitairetest"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/modetest"
)

// twoUp is to send the 2 of clubs up in seed 6, which takes its ace and then itself.
func twoUp(t *testing.T) (modetest.Rig, *Mode) {
	rig := modetest.NewRig(t, t.TempDir())
	goal := steps.Goal{Kind: steps.SendUp, From: steps.Spot{Pile: 2, Index: 3}}
	goal.CardsUp = 2
	step := steps.Step{Moves: solitairetest.Moves(t, "r4-f5 r3-f5"), Goal: goal}
	return rig, New(rig.Shared, Exercise{Game: play.New(6, time.Now), Steps: []steps.Step{step}})
}

func playLine(t *testing.T, m mode.Mode, line string) {
	for _, move := range solitairetest.Moves(t, line) {
		m.Play(move)
	}
}

func TestAnyLineThatReachesTheGoalPassesAndAMissSaysWhatIsLacking(t *testing.T) {
	_, m := twoUp(t)
	playLine(t, m, "r4-f6 draw")
	require.Equal(t, Missed, m.Attempt().State)
	require.Equal(t, steps.Lack{CardsUp: 1}, m.Attempt().Lack)
	require.Equal(t, 71, m.Position().Len(solitaire.Stock))
	modetest.Do(t, m, mode.Undo)
	modetest.Do(t, m, mode.Redo)
	playLine(t, m, "r3-r1 r1-f6")
	require.Equal(t, Reached, m.Attempt().State)
	require.Equal(t, 3, m.Attempt().Moves)
}

func TestNoCardTurnsInAGameThatGoesOn(t *testing.T) {
	_, m := twoUp(t)
	m.exercise.GoesOn = true
	playLine(t, m, "r4-f5")
	require.Equal(t, solitaire.Deal(6), m.Position())
}

func TestHelpComesInThreeStages(t *testing.T) {
	rig, m := twoUp(t)
	modetest.Do(t, m, mode.Hint)
	require.Zero(t, m.Pointer().Move)
	require.Equal(t, solitaire.Row(3), m.Pointer().Aim.Pile)
	playLine(t, m, "r4-f5 r3-r1")
	modetest.Do(t, m, mode.Hint)
	require.Equal(t, "r3-f5", m.Pointer().Move.String(), "only the move that left the way is taken back")
	modetest.Do(t, m, mode.Hint)
	rig.Time.Advance(time.Minute)
	require.Equal(t, Reached, m.Attempt().State)
}

func TestAMistakeIsTriedStepByStep(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	lost := modetest.LostGame(t)
	game := lost.PlayIn(t, rig.Library)
	mistake := lost.Mistakes()[0]
	better := steps.Cut(game.Positions()[mistake.Move].View(), mistake.Better)
	m := New(rig.Shared, Exercise{Game: game, At: mistake.Move, Steps: better})
	for i, step := range better {
		if i > 0 {
			m.NextStep()
		}
		for _, move := range step.Moves {
			require.Equal(t, Trying, m.Attempt().State)
			m.Play(move)
		}
		require.Equal(t, Reached, m.Attempt().State)
	}
}

func solve(s *Series) {
	for _, move := range s.Attempt().Step.Moves {
		s.Play(move)
	}
}

// practise goes through all that is due of the player's own chances, and returns how many those were.
func practise(rig modetest.Rig, own *play.Game, deadEnd bool, each func(*Series)) (served int) {
	s := NewSeries(rig.Shared, own, NewOwnChances(rig.Library, own, deadEnd))
	defer s.Close()
	for rig.Settle(); s.Phase() != Exhausted; rig.Settle() {
		if s.Phase() == Solving {
			each(s)
			served++
		}
		s.Next()
	}
	return served
}

func TestMissedChancesComeBackUntilTheyAreSolvedAndHaveNoTwins(t *testing.T) {
	rig := modetest.NewRig(t, t.TempDir())
	for range 2 {
		rig.Library.Conclude(modetest.LostGame(t).PlayIn(t, rig.Library))
	}
	own := play.New(1, time.Now)
	served := practise(rig, own, false, func(s *Series) {
		modetest.Do(t, s, mode.Hint)
		modetest.Do(t, s, mode.Hint)
		solve(s)
		require.Equal(t, Unsolved, s.Outcomes()[s.Place()-1])
	})
	require.True(t, served > 0 && served <= mostPerGame, served)
	require.Zero(t, practise(rig, own, false, solve))
	rig.Time.Advance(24 * time.Hour)
	require.Equal(t, served, practise(rig, own, false, func(s *Series) {
		solve(s)
		require.Equal(t, Starred, s.Outcomes()[s.Place()-1])
	}))
	rig.Time.Advance(24 * time.Hour)
	require.Zero(t, practise(rig, own, false, solve))
}

func TestOnlyAtADeadEndAreTheChancesOfTheGameOnTheTableServed(t *testing.T) {
	for _, deadEnd := range []bool{false, true} {
		rig := modetest.NewRig(t, t.TempDir())
		own := modetest.LostGame(t).PlayIn(t, rig.Library)
		require.Equal(t, deadEnd, practise(rig, own, deadEnd, solve) > 0)
	}
}

func TestARunThatGoesUpCardByCardCountsAsOneMove(t *testing.T) {
	require.Equal(t, 4, countMoves(solitairetest.Moves(t, "r1-f1 r1-f1 r1-f1 r1-f3 w-f3 w-f3")))
}
