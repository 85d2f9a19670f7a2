package mode

import (
	"errors"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/work"
)

// Shared is what every mode is given.
type Shared struct {
	Loop    work.Loop
	Library *library.Library
	// Pace is that of every show, so that the player sets it once.
	Pace *Pace
}

// Line is a line of play: a [play.Line], or a [play.Game], which is built on one.
type Line interface {
	Position() solitaire.Position
	Play(solitaire.Move) error
}

// Base is the part that all modes have: a line of play, a pointer, a show, listeners, and background work.
type Base struct {
	Library *library.Library
	// Work ends when the mode is closed.
	Work *work.Scope

	line      Line
	pointer   *Pointer
	show      *Show
	pace      *Pace
	listeners []func(Event)
}

// NewBase starts a mode on a line.
func NewBase(shared Shared, line Line) Base {
	return Base{Library: shared.Library, Work: work.NewScope(shared.Loop), line: line, pace: shared.Pace}
}

// Position implements [Mode].
func (b *Base) Position() solitaire.Position { return b.line.Position() }

// IsJudging implements [Mode].
func (*Base) IsJudging() bool { return false }

// IsLesson implements [Mode].
func (*Base) IsLesson() bool { return false }

// Listen implements [Mode].
func (b *Base) Listen(listener func(Event)) { b.listeners = append(b.listeners, listener) }

// Close implements [Mode].
func (b *Base) Close() { b.Work.End() }

// Tell passes an event to the listeners.
func (b *Base) Tell(event Event) {
	for _, listener := range b.listeners {
		listener(event)
	}
}

// Changed follows every change of state.
func (b *Base) Changed() { b.Tell(Changed{}) }

// Make plays moves on the line, up to the first that is refused.
func (b *Base) Make(moves ...solitaire.Move) {
	var made []solitaire.Move
	var err error
	for _, m := range moves {
		err = b.line.Play(m)
		if err != nil {
			break
		}
		made = append(made, m)
	}
	if made != nil {
		b.Follow(b.line, Moved{made})
	}
	if errors.Is(err, play.ErrTooLong) {
		b.Tell(GameTooLong)
	}
}

// Follow puts a line's position on the table. The event says how the cards get there.
func (b *Base) Follow(line Line, how Event) {
	b.line = line
	b.pointer = nil
	b.Tell(how)
	b.Changed()
}

// Pointer implements [Mode].
func (b *Base) Pointer() *Pointer {
	if b.show != nil {
		return b.show.pointer
	}
	return b.pointer
}

// Point points out a move until the cards move, or with nil nothing.
func (b *Base) Point(pointer *Pointer) {
	if pointer != b.pointer {
		b.pointer = pointer
		b.Changed()
	}
}

// Show implements [Mode].
func (b *Base) Show() *Show { return b.show }

// StartShow replaces any show. It points out each move that the lead gives, and then has it made.
func (b *Base) StartShow(lead Lead, makeMove func(solitaire.Move)) {
	b.StopShow()
	b.show = &Show{lead: lead, makeMove: makeMove, changed: b.Changed, pace: b.pace, waiting: b.Work.NewTimer()}
	b.show.ask()
}

// ShowLine shows moves from the present position.
func (b *Base) ShowLine(source Source, line []solitaire.Move, makeMove func(solitaire.Move)) {
	pointer := func(m solitaire.Move) Pointer { return Pointer{Move: m, Source: source} }
	b.StartShow(leadThrough(line, pointer, b.StopShow), makeMove)
}

// ShowSteps shows the moves of steps from the present position.
func (b *Base) ShowSteps(moves []steps.Advice, makeMove func(solitaire.Move)) {
	b.StartShow(leadThrough(moves, StepPointer, b.StopShow), makeMove)
}

// StopShow ends the show, if there is one.
func (b *Base) StopShow() {
	if b.show != nil {
		b.show.stop()
		b.show = nil
		b.Changed()
	}
}

// Touch implements [Mode].
func (b *Base) Touch() {
	b.StopShow()
	b.Point(nil)
}

// Action answers the commands that steer a show. A mode asks it for any command that it does not answer itself.
func (b *Base) Action(c Command) Action {
	if b.show == nil {
		return Action{}
	}
	switch c {
	case PauseShow, Pause:
		return Always(b.show.TogglePause)
	case StepShow:
		return Always(b.show.Step)
	case ChangePace:
		return Always(b.show.NextPace)
	case Cancel:
		return Always(b.StopShow)
	}
	return Action{}
}
