package exercise

import (
	"context"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// SetSize is the number of exercises in a set.
const SetSize = 5

// Outcome is how the first try at an exercise went.
type Outcome uint8

// The outcomes.
const (
	// Unsolved is for one that was skipped, or of which a move was shown.
	Unsolved Outcome = iota
	Solved
	// Starred is for one that was solved without any help, in no more moves than the known way has.
	Starred
)

// Source is where a series takes its exercises from.
type Source interface {
	// Next finds an exercise that it has not served yet. It is called in the background, and never twice at once.
	Next(ctx context.Context, today time.Time) (Exercise, bool)
	// Keep notes the outcome of the exercise that was served last.
	Keep(outcome Outcome, today time.Time)
}

// Phase is what a series is doing.
type Phase uint8

// The phases.
const (
	Searching Phase = iota // for the next exercise
	Solving
	SetDone
	Exhausted // The source has no more.
)

// Series serves exercises in sets.
type Series struct {
	*Mode
	source    Source
	phase     Phase
	outcomes  []Outcome // of this set
	decided   bool      // The outcome of the exercise on the table is kept.
	searching *work.Task
}

// NewSeries starts looking for an exercise. The player's own game stays on the table meanwhile.
func NewSeries(shared mode.Shared, own *play.Game, source Source) *Series {
	s := &Series{Mode: New(shared, Exercise{Game: own, At: own.Position().Moves()}), source: source}
	s.searching = s.Work.NewTask()
	s.Listen(func(mode.Event) { s.keepOutcome() })
	s.search()
	return s
}

// Phase returns what the series is doing.
func (s *Series) Phase() Phase { return s.phase }

// Outcomes returns those of this set so far.
func (s *Series) Outcomes() []Outcome { return s.outcomes }

// Place is that of the exercise on the table in its set, from 1.
func (s *Series) Place() int {
	if s.decided {
		return len(s.outcomes)
	}
	return len(s.outcomes) + 1
}

// Play implements [mode.Mode].
func (s *Series) Play(move solitaire.Move) {
	if s.phase == Solving {
		s.Mode.Play(move)
	}
}

// Action implements [mode.Mode].
func (s *Series) Action(c mode.Command) mode.Action {
	action := s.Mode.Action(c)
	action.Enabled = action.Enabled && s.phase == Solving
	return action
}

// Next goes on: to the next exercise, to the tally of a full set, or from there to a new set.
func (s *Series) Next() {
	s.StopShow()
	if s.phase == Solving {
		s.decide(Unsolved)
	}
	switch {
	case s.phase == SetDone:
		s.outcomes = nil
		s.search()
	case len(s.outcomes) == SetSize:
		s.enter(SetDone)
	default:
		s.search()
	}
}

func (s *Series) search() {
	today := s.Work.Now()
	var next Exercise
	var found bool
	s.searching.Start(func(ctx context.Context) { next, found = s.source.Next(ctx, today) }, func() {
		if !found {
			s.enter(Exhausted)
			return
		}
		s.lay(next)
		s.enter(Solving)
	})
	s.decided = false
	s.enter(Searching)
}

func (s *Series) enter(phase Phase) {
	s.phase = phase
	s.Changed()
}

// keepOutcome follows every event.
func (s *Series) keepOutcome() {
	if s.phase != Solving {
		return
	}
	switch a := s.Attempt(); {
	case a.Help >= NextMove:
		s.decide(Unsolved)
	case a.earnsStar():
		s.decide(Starred)
	case a.IsSolved():
		s.decide(Solved)
	}
}

func (s *Series) decide(outcome Outcome) {
	if !s.decided {
		s.decided = true
		s.outcomes = append(s.outcomes, outcome)
		s.source.Keep(outcome, s.Work.Now())
		s.Library.Progress.KeepDay(s.Work.Now())
	}
}
