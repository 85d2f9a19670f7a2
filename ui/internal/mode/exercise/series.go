package exercise

import (
	"context"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// SetSize is the number of exercises in a full set.
const SetSize = 5

// Outcome is how the first try at an exercise went.
type Outcome uint

// The outcomes. The settings hold their numbers.
const (
	// Unsolved is for one that was skipped, or of which a move was shown.
	Unsolved Outcome = iota
	Solved
	// Starred is for one that was solved without any help, and within its par if it has one.
	Starred
)

// Source finds the next set, of at most [SetSize] exercises. It is called in the background, and never twice at once.
type Source func(ctx context.Context, today time.Time) []Exercise

// Phase is what a series is doing.
type Phase uint8

// The phases.
const (
	Searching Phase = iota // for the next set
	Solving
	SetDone
	Exhausted // The source has no more.
)

// Series serves exercises in sets.
type Series struct {
	*Mode
	source    Source
	phase     Phase
	set       []Exercise
	outcomes  []Outcome // of this set
	decided   bool      // The outcome of the exercise on the table is kept.
	laidAt    time.Time
	searching *work.Task
}

// NewSeries starts looking for a set, whose first exercises may have their outcomes from an earlier sitting.
// The player's own game stays on the table meanwhile.
func NewSeries(shared mode.Shared, own *play.Game, source Source, soFar ...Outcome) *Series {
	s := &Series{Mode: New(shared, Exercise{Game: own, At: own.Position().Moves()}), source: source}
	s.searching = s.Work.NewTask()
	s.Listen(func(mode.Event) { s.keepProgress() })
	s.search(soFar)
	return s
}

// Phase returns what the series is doing.
func (s *Series) Phase() Phase { return s.phase }

// Set returns the exercises of this set, and the outcomes so far.
func (s *Series) Set() ([]Exercise, []Outcome) { return s.set, s.outcomes }

// Place is that of the exercise on the table in its set, from 1.
func (s *Series) Place() int {
	if s.decided {
		return len(s.outcomes)
	}
	return len(s.outcomes) + 1
}

// ComesBack reports whether the exercise on the table will be served again another day.
func (s *Series) ComesBack() bool { return !s.Library.Progress.IsSolved(s.exercise.Item) }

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

// firstGlance is how long an exercise must have shown, before a press on Skip can be meant for it.
const firstGlance = 800 * time.Millisecond

// Skip gives the exercise up, and goes on.
func (s *Series) Skip() {
	if s.Work.Now().Sub(s.laidAt) >= firstGlance {
		s.decide(Unsolved)
		s.Next()
	}
}

// Next goes on from an exercise that has its outcome: to the next, to the tally, or from there to a new set.
func (s *Series) Next() {
	s.StopShow()
	switch {
	case s.phase == SetDone:
		s.search(nil)
	case len(s.outcomes) == len(s.set):
		s.enter(SetDone)
	default:
		s.layNext()
	}
}

func (s *Series) layNext() {
	next := s.set[len(s.outcomes)]
	s.phase = Searching // No outcome may be read from the last exercise's attempt.
	s.decided = false
	s.laidAt = s.Work.Now()
	seen := s.Library.Progress.HelpSeen(next.Item, s.Work.WallClock())
	s.lay(next, Help(min(seen, int(WholeWay))))
	s.enter(Solving)
}

func (s *Series) search(soFar []Outcome) {
	today := s.Work.WallClock()
	var set []Exercise
	s.searching.Start(func(ctx context.Context) { set = s.source(ctx, today) }, func() {
		s.set = set
		s.outcomes = soFar
		if len(set) <= len(soFar) {
			s.enter(Exhausted)
			return
		}
		s.layNext()
	})
	s.enter(Searching)
}

func (s *Series) enter(phase Phase) {
	s.phase = phase
	s.Changed()
}

// keepProgress follows every event. Help is kept as it is seen, so that closing an exercise does not wash it away.
func (s *Series) keepProgress() {
	if s.phase != Solving {
		return
	}
	a := s.Attempt()
	if a.Help > NoHelp {
		s.Library.Progress.KeepHelp(a.Item, int(a.Help), s.Work.WallClock())
	}
	switch {
	case a.Help >= NextMove:
		s.decide(Unsolved)
	case a.earnsStar():
		s.earnStar()
	case a.IsSolved():
		s.decide(Solved)
	}
}

// earnStar also counts for a second try, which has only saved moves.
func (s *Series) earnStar() {
	s.decide(Starred)
	s.outcomes[len(s.outcomes)-1] = Starred
	if s.exercise.Puzzle != 0 {
		s.Library.Progress.KeepStar(s.exercise.Puzzle)
	}
}

func (s *Series) decide(outcome Outcome) {
	if s.decided {
		return
	}
	s.decided = true
	s.outcomes = append(s.outcomes, outcome)
	progress := s.Library.Progress
	now := s.Work.WallClock()
	if s.line.Played() > 0 || outcome != Unsolved { // Skipping alone is no day of play.
		progress.KeepDay(now)
	}
	switch e := s.exercise; {
	case e.Puzzle != 0:
		progress.KeepPuzzle(e.Puzzle, outcome != Unsolved, now)
	case outcome == Unsolved:
		progress.Miss(e.Item, now)
	default:
		progress.Solve(e.Item)
	}
}
