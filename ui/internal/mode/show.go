package mode

import (
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/work"
)

// Pace is how long a show gives the player to read each reason.
type Pace uint8

// The paces.
const (
	Normal Pace = iota
	Fast
	Slow
	numPaces
)

var plainReadingTimes = [numPaces]time.Duration{
	Normal: 3 * time.Second,
	Fast:   800 * time.Millisecond,
	Slow:   6 * time.Second,
}

// readingTime is longer where there is more to read. Within a step, the goal has been read by the second move.
func (p Pace) readingTime(pointer Pointer) time.Duration {
	plain := plainReadingTimes[p]
	switch advice := pointer.Advice; {
	case advice != nil && advice.Reason != steps.NoReason:
		return plain * 5 / 3
	case advice == nil || advice.MoveNumber > 1:
		return plain * 2 / 3
	}
	return plain
}

// glideTime lets a move's cards land before the next is pointed out.
const glideTime = 450 * time.Millisecond

// Show plays a line by itself: it points out each move with its reason, and then makes it.
type Show struct {
	lead     Lead
	makeMove func(solitaire.Move)
	changed  func()
	pace     *Pace
	waiting  *work.Timer

	pointer *Pointer // nil between two moves
	paused  bool
	stopped bool
	asking  bool // for the next move
	owed    int  // moves that the player asked for meanwhile
}

func (s *Show) ask() {
	s.waiting.Stop()
	s.asking = true
	s.lead(func(next Pointer) {
		s.asking = false
		s.pointer = &next
		if s.owed == 0 {
			s.wait()
			return
		}
		s.owed--
		s.Step()
	})
}

// wait gives the player time to read.
func (s *Show) wait() {
	if s.pointer != nil {
		s.waiting.Stop()
		if !s.paused {
			s.waiting.Set(s.pace.readingTime(*s.pointer), s.advance)
		}
	}
	s.changed()
}

func (s *Show) advance() {
	m := s.pointer.Move
	s.pointer = nil
	s.makeMove(m)
	switch {
	case s.stopped:
	case s.owed > 0:
		s.ask()
	default:
		s.waiting.Set(glideTime, s.ask)
	}
}

func (s *Show) stop() {
	s.stopped = true
	s.waiting.Stop()
}

// Paused reports whether the show waits for the player.
func (s *Show) Paused() bool { return s.paused }

// TogglePause makes the show wait at the move that is pointed out, or go on.
func (s *Show) TogglePause() {
	s.paused = !s.paused
	s.wait()
}

// Step makes the next move, and waits at the one after. The player may run ahead of the cards.
func (s *Show) Step() {
	const mostOwed = 4 // A held key must not run on for long.
	s.paused = true
	if s.pointer != nil {
		s.advance()
	} else {
		s.owed = min(s.owed+1, mostOwed)
		if !s.asking {
			s.ask()
		}
	}
	s.changed()
}

// Pace returns the pace.
func (s *Show) Pace() Pace { return *s.pace }

// NextPace goes on to the next pace.
func (s *Show) NextPace() {
	*s.pace = (*s.pace + 1) % numPaces
	s.wait()
}
