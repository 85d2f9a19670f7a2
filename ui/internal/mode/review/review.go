// Package review is the mode in which a game is gone through.
package review

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// Mode goes through one game.
type Mode struct {
	mode.Base
	Hindsight *Hindsight

	subject Subject
	moves   []solitaire.Move
	main    *play.Line // the game's moves; those that lie ahead count as undone
	side    *play.Line // a line that leaves the game where main stands, or nil

	turns     []analysis.Turn
	analysed  bool
	analysing *work.Task
}

// New opens a review. That of a game which goes on opens at its end, and any other at its start.
func New(shared mode.Shared, subject Subject) *Mode {
	moves := subject.Game.Record().Moves
	main := play.NewLine(solitaire.Deal(subject.Game.Seed()), moves...)
	if !subject.GoesOn {
		main.GoTo(0)
	}
	m := &Mode{Base: mode.NewBase(shared, main), subject: subject, moves: moves, main: main}
	m.Hindsight = &Hindsight{mode: m, searching: m.Work.NewTask()}
	m.analysing = m.Work.NewTask()
	m.turns, m.analysed = m.Library.Analyses.Load(subject.Game.ID(), moves)
	if !m.analysed {
		m.analyse()
	}
	return m
}

func (m *Mode) analyse() {
	record := solitaire.Record{Seed: m.subject.Game.Seed(), Moves: m.moves}
	var all []analysis.Turn
	m.analysing.Start(func(ctx context.Context) {
		// The moves are legal, so the only error is that the work was stopped.
		all, _ = analysis.Analyse(ctx, record, func(turn analysis.Turn) {
			m.analysing.Report(ctx, func() {
				m.turns = append(m.turns, turn)
				m.Changed()
			})
		})
	}, func() {
		m.turns = all
		m.analysed = true
		if m.subject.Game.Standing() != play.Practice { // A practice game's moves may be anybody's.
			m.Library.Analyses.Keep(m.subject.Game.ID(), m.moves, all)
		}
		m.pointAtBetterMove()
		m.Changed()
	})
}

// Game implements [mode.Mode].
func (m *Mode) Game() *play.Game { return m.subject.Game }

// Subject returns what is being reviewed.
func (m *Mode) Subject() Subject { return m.subject }

// Play implements [mode.Mode]. The cards of a review are only to be looked at.
func (m *Mode) Play(solitaire.Move) { m.Tell(mode.OnlyLooking) }

// Action implements [mode.Mode].
func (m *Mode) Action(c mode.Command) mode.Action {
	at := m.At()
	goTo := func(move int, possible bool) mode.Action {
		return mode.When(possible, func() { m.GoTo(move) })
	}
	switch c {
	case mode.StepBack, mode.Undo:
		return goTo(at-1, m.Position().Moves() > 0)
	case mode.StepForward, mode.Redo:
		return goTo(at+1, at < m.Length())
	case mode.GoToStart:
		return goTo(0, true)
	case mode.GoToEnd:
		return goTo(m.Length(), true)
	case mode.NextMistake:
		return goTo(m.mistakeAfter(at))
	case mode.PreviousMistake:
		return goTo(m.mistakeBefore(at))
	case mode.Replay:
		if m.Show() != nil {
			return mode.Always(m.StopShow)
		}
		return mode.Always(m.replay)
	case mode.Cancel:
		if m.Show() == nil && m.side != nil {
			return goTo(at, true)
		}
	}
	return m.Base.Action(c)
}

// Length is the number of moves in the game.
func (m *Mode) Length() int { return len(m.moves) }

// At is the number of the game's moves that lie behind.
func (m *Mode) At() int { return m.main.Played() }

// SideMoves is the number of moves made since the table left the game.
func (m *Mode) SideMoves() int {
	if m.side == nil {
		return 0
	}
	return m.side.Played()
}

// After returns the table after so many of the game's moves.
func (m *Mode) After(moves int) solitaire.Position { return m.main.After(moves) }

// GoTo puts the game on the table as it stood after so many moves.
func (m *Mode) GoTo(moves int) {
	m.StopShow()
	m.goTo(moves)
}

func (m *Mode) goTo(moves int) {
	var how mode.Event = mode.Rewound{}
	if moves == m.At()+1 && m.SideMoves() == 0 && m.main.CanRedo() {
		how = mode.Moved{Moves: m.main.NextRedos()}
	}
	m.main.GoTo(moves)
	m.side = nil
	m.Follow(m.main, how)
	m.pointAtBetterMove()
}

func (m *Mode) advance(solitaire.Move) { m.goTo(m.At() + 1) }

// branch makes a move on the side line, which it starts if need be.
func (m *Mode) branch(move solitaire.Move) {
	if m.side == nil {
		m.side = play.NewLine(m.Position())
		m.Follow(m.side, mode.Changed{})
	}
	m.Make(move)
}

// replay shows the game's moves from here, or from the start if this is the end.
func (m *Mode) replay() {
	m.GoTo(m.At() % max(m.Length(), 1))
	m.ShowLine(mode.PlayedLine, m.moves[m.At():], m.advance)
}

// ShowPlayed shows a turn as it was played.
func (m *Mode) ShowPlayed(turn analysis.Turn) {
	m.GoTo(turn.Move)
	m.ShowTurn(mode.PlayedLine, m.moves[turn.Move:turn.End], m.advance)
}

// ShowBetter shows a mistake's better line.
func (m *Mode) ShowBetter(turn analysis.Turn) {
	m.GoTo(turn.Move)
	m.ShowTurn(mode.BetterLine, turn.Better, m.branch)
}

// FromHere returns the game up to the position on the table, to be played on from.
func (m *Mode) FromHere() solitaire.Record {
	record := solitaire.Record{Seed: m.subject.Game.Seed(), Moves: m.main.Moves()}
	if m.side != nil {
		record.Moves = slices.Concat(record.Moves, m.side.Moves())
	}
	return record
}
