package controller

import (
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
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

// readingTime is longer for a reason that has an aim to find or a take-back to tell of.
func (p Pace) readingTime(a *coach.Advice) time.Duration {
	plain := [numPaces]time.Duration{Normal: 3 * time.Second, Fast: 800 * time.Millisecond, Slow: 6 * time.Second}[p]
	whole := plain
	if a.Reason.Later {
		whole += plain * 2 / 3
	}
	if a.Move.From.IsFoundation() {
		whole += plain * 2 / 3
	}
	return whole
}

// glideTime lets a move's cards land before the next is pointed out.
const glideTime = 450 * time.Millisecond

// adviser hands the next move to then. At the end of its line it does not.
type adviser func(then func(coach.Advice))

// Show plays a line by itself: it points out each move with its reason, and then makes it.
type Show struct {
	loop    Loop
	next    adviser
	play    func(solitaire.Move)
	changed func()
	pace    *Pace // outlasts the show
	source  Source

	advice          *coach.Advice
	paused, stopped bool
	asking          bool // for the next move
	owed            int  // steps that were asked for meanwhile
	waiting         timer
}

func (s *Show) start() {
	s.waiting.stop()
	s.asking = true
	s.next(func(advice coach.Advice) {
		if s.advice, s.asking = &advice, false; s.owed == 0 {
			s.wait()
			return
		}
		s.owed--
		s.Step()
	})
}

func (s *Show) wait() {
	if s.advice != nil {
		if s.waiting.stop(); !s.paused {
			s.waiting.set(s.loop, s.pace.readingTime(s.advice), s.makeMove)
		}
	}
	s.changed()
}

func (s *Show) makeMove() {
	m := s.advice.Move
	s.advice = nil
	if s.play(m); !s.stopped && s.owed > 0 {
		s.start()
	} else if !s.stopped {
		s.waiting.set(s.loop, glideTime, s.start)
	}
}

func (s *Show) stop() {
	if s != nil {
		s.stopped = true
		s.waiting.stop()
	}
}

// Advice returns the move that is being pointed out, if any.
func (s *Show) Advice() *coach.Advice { return s.advice }

// Paused reports whether the show waits for the player.
func (s *Show) Paused() bool { return s.paused }

// TogglePause makes the show wait at the move that is pointed out, or go on.
func (s *Show) TogglePause() {
	s.paused = !s.paused
	s.wait()
}

// Step makes the next move, and waits at the one after. Steps may run ahead of the cards.
func (s *Show) Step() {
	const mostOwed = 4 // a held key must not run on for long
	if s.paused = true; s.advice != nil {
		s.makeMove()
	} else if s.owed = min(s.owed+1, mostOwed); !s.asking {
		s.start()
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

// explained advises a line that starts from p, with the coach's reasons, and then calls end.
func explained(p solitaire.Position, line []solitaire.Move, end func()) adviser {
	var turn []coach.Advice // up to the next unknown card
	return func(then func(coach.Advice)) {
		if len(turn) == 0 {
			turn = coach.Explain(p.View(), line[:min(len(line), longestExplained)])
		}
		if len(turn) == 0 {
			end()
			return
		}
		advice := turn[0]
		p, _ = p.Play(advice.Move)
		turn, line = turn[1:], line[1:]
		then(advice)
	}
}

// longestExplained bounds the work on a turn of thousands of moves.
const longestExplained = 40
