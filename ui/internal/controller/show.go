package controller

import (
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
)

const (
	pointingTime = 300 * time.Millisecond
	glideTime    = 350 * time.Millisecond
)

// Show plays a line by itself: it points out each move, and then makes it.
type Show struct {
	loop    Loop
	next    func(then func(coach.Advice))
	play    func(solitaire.Move)
	changed func()

	advice  *coach.Advice
	waiting timer
	stopped bool
}

// NewShow makes a show. At the end of the line, next does not call back.
func NewShow(l Loop, next func(then func(coach.Advice)), play func(solitaire.Move), changed func()) *Show {
	return &Show{loop: l, next: next, play: play, changed: changed}
}

// Start asks for the next move.
func (s *Show) Start() {
	s.next(func(advice coach.Advice) {
		s.advice = &advice
		s.waiting.set(s.loop, pointingTime, s.step)
		s.changed()
	})
}

func (s *Show) step() {
	m := s.advice.Move
	s.advice = nil
	if s.play(m); !s.stopped {
		s.waiting.set(s.loop, glideTime, s.Start)
	}
}

// Stop ends the show for good.
func (s *Show) Stop() {
	s.stopped = true
	s.waiting.stop()
}

// Advice returns the move that is being pointed out, if any.
func (s *Show) Advice() *coach.Advice { return s.advice }
