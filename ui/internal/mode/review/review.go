// Package review is the mode in which a game is gone through, and other moves are tried on its cards.
package review

import (
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/mode"
)

// Mode goes through one game.
type Mode struct {
	mode.Base
	// Review is nil until the teacher has gone through the game.
	Review    *teacher.Review
	Hindsight *Hindsight
	Adviser   *mode.Adviser

	// listing says that the list shows, even where the table is that of a slip.
	listing bool
	subject Subject
	moves   []solitaire.Move
	main    *play.Line // the game's moves; those that lie ahead count as undone
	side    *sideLine  // It leaves the game where main stands. It is nil while the table shows the game.
}

// New opens a review. That of a game which goes on opens at its end, and any other at its start.
func New(shared mode.Shared, subject Subject) *Mode {
	moves := subject.Game.Record().Moves
	main := play.NewLine(solitaire.Deal(subject.Game.Seed()), moves...)
	if !subject.GoesOn {
		main.GoTo(0)
	}
	m := &Mode{Base: mode.NewBase(shared, main), subject: subject, moves: moves, main: main, listing: true}
	m.Adviser = mode.NewAdviser(&m.Base, m.Play)
	m.Hindsight = &Hindsight{mode: m, searching: m.Work.NewTask()}
	m.startReview()
	return m
}

// Game implements [mode.Mode].
func (m *Mode) Game() *play.Game { return m.subject.Game }

// Subject returns what is being reviewed.
func (m *Mode) Subject() Subject { return m.subject }

// Touch implements [mode.Mode].
func (m *Mode) Touch() {
	if m.Adviser.IsBusy() {
		m.Adviser.Stop()
	}
}

// Action implements [mode.Mode]. The commands that go back and forth stay within the line that is on the table.
func (m *Mode) Action(c mode.Command) mode.Action {
	line := m.line()
	slips := len(m.Slips())
	_, focus := m.Focus()
	switch c {
	case mode.StepBack, mode.Undo:
		return mode.When(line.CanUndo(), func() { m.seek(line.Played() - 1) })
	case mode.StepForward, mode.Redo:
		return mode.When(line.CanRedo(), func() { m.Play(line.NextRedos()[0]) })
	case mode.GoToStart:
		return mode.Always(func() { m.seek(0) })
	case mode.GoToEnd:
		return mode.Always(func() { m.seek(line.Len()) })
	case mode.NextSlip:
		return mode.When(slips > 0, func() { m.ShowSlip(focus%slips + 1) })
	case mode.PreviousSlip:
		return mode.When(slips > 0, func() { m.ShowSlip((max(focus, 1)+slips-2)%slips + 1) })
	case mode.Replay:
		return mode.When(line.Len() > 0, m.replay)
	case mode.Hint:
		return mode.When(!m.Position().Won(), m.Adviser.Hint)
	case mode.PlayHint:
		if m.Adviser.HasHint() {
			return mode.Always(m.Adviser.PlayHint)
		}
	case mode.Cancel:
		if m.Adviser.IsBusy() {
			return mode.Always(m.pause)
		}
	case mode.LeaveLine:
		return mode.When(m.side != nil || focus > 0, m.leaveLine)
	}
	return m.Base.Action(c)
}

// line is the one that is on the table.
func (m *Mode) line() *play.Line {
	if m.side != nil {
		return m.side.Line
	}
	return m.main
}

// Length is the number of moves in the game.
func (m *Mode) Length() int { return len(m.moves) }

// At is the number of the game's moves that lie behind.
func (m *Mode) At() int { return m.main.Played() }

// After returns the table after so many of the game's moves.
func (m *Mode) After(moves int) solitaire.Position { return m.main.After(moves) }

// GoTo puts the game on the table as it stood after so many moves.
func (m *Mode) GoTo(moves int) {
	m.side = nil
	m.seek(moves)
}

// seek goes to a move of the line that is on the table, or as near as it can without showing a new card.
func (m *Mode) seek(moves int) {
	m.Adviser.Stop()
	line := m.line()
	line.GoTo(moves)
	for m.showsNewCard(line.Position()) && !m.mayShowNewCards() {
		line.Undo()
	}
	m.Follow(line, mode.Rewound{})
	m.arrive()
}

// mayShowNewCards is true of the solver's win, and of a better line in a game that is over.
func (m *Mode) mayShowNewCards() bool {
	return m.side != nil && (m.side.source == mode.WinningLine || m.side.plan != nil && !m.subject.GoesOn)
}

// showsNewCard reports whether a table has a card face up that the game never turned.
func (m *Mode) showsNewCard(p solitaire.Position) bool {
	end := m.After(m.Length())
	for pile := range solitaire.Pile(solitaire.NumPiles) {
		if p.FaceDown(pile) < end.FaceDown(pile) {
			return true
		}
	}
	return false
}

// Play implements [mode.Mode]. Any move but the game's own next one starts a side line.
func (m *Mode) Play(move solitaire.Move) {
	m.Adviser.Stop()
	m.advance(move)
}

func (m *Mode) advance(move solitaire.Move) {
	next := m.Position().After(move)
	onTheLine := slices.Equal(m.line().NextRedos(), []solitaire.Move{move})
	allowed := onTheLine && m.mayShowNewCards() || next.Hidden() == m.Position().Hidden()
	if m.showsNewCard(next) && !allowed {
		m.pause()
		m.Tell(mode.WouldShowNewCard)
		return
	}
	if !onTheLine {
		m.branch()
	}
	m.Make(move)
	m.arrive()
}

// pause ends a show or a hint, and leaves the table where it is.
func (m *Mode) pause() {
	m.Adviser.Stop()
	m.pointAtPlan()
}

// replay shows the moves of the line from here, or from its start if this is the end.
func (m *Mode) replay() {
	line := m.line()
	m.seek(line.Played() % line.Len())
	if planned := m.plannedMoves(); planned != nil {
		m.ShowSteps(planned, m.advance)
		return
	}
	source := mode.PlayedLine
	if m.side != nil {
		source = m.side.source
	}
	m.ShowLine(source, line.Undone(), m.advance)
}

// FromHere returns the game up to the position on the table, to be played on from.
func (m *Mode) FromHere() solitaire.Record {
	record := solitaire.Record{Seed: m.subject.Game.Seed(), Moves: m.main.Moves()}
	if m.side != nil {
		record.Moves = slices.Concat(record.Moves, m.side.Moves())
	}
	return record
}
