package exercise

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/mode"
)

// Help is how much of the answer has been given.
type Help uint8

// The stages of help.
const (
	NoHelp   Help = iota
	TheCard       // that moves next
	NextMove      // of the way
	WholeWay      // is played
)

// giveHelp gives the next stage, from the table as it is.
func (m *Mode) giveHelp() {
	stage := min(m.help+1, WholeWay)
	if m.astray { // The player has been told to take a move back, and wants more.
		m.rewindTo(m.line.Played() - 1)
	}
	e := m.exercise
	known := []way{{m.Start(), e.Way}, m.known}
	p := m.Position()
	before := m.line.After(max(m.line.Played()-1, 0))
	var found []solitaire.Move
	m.helping.Start(func(ctx context.Context) { found = e.wayFrom(ctx, p, known) }, func() {
		m.help = max(m.help, TheCard)
		switch {
		case len(found) > 0 && !p.After(found[0]).SameCards(before):
			m.help = stage
			m.known = way{p, found}
			m.showWay(found)
		case stage == WholeWay:
			m.help = stage
			m.StartOver()
			m.showWay(e.Way)
		default:
			m.astray = true
		}
		m.Changed()
	})
}

// way is moves to the goal, and the table that they start from.
type way struct {
	start solitaire.Position
	moves []solitaire.Move
}

// wayFrom returns the rest of a known way if a table lies on one. Otherwise it looks for a way no longer than the par.
func (e Exercise) wayFrom(ctx context.Context, p solitaire.Position, known []way) []solitaire.Move {
	for _, w := range known {
		table := w.start
		for i, move := range w.moves {
			if table.SameCards(p) {
				return w.moves[i:]
			}
			table = table.After(move)
		}
	}
	switch e.Goal.Kind {
	case steps.Unnamed:
		return nil
	case steps.Win:
		return coach.Coach{NoTakeBacks: true}.Turn(ctx, p.View())
	}
	return steps.WayTo(ctx, p, e.Goal, len(e.Way))
}

func (m *Mode) showWay(moves []solitaire.Move) {
	next := moves[0]
	switch {
	case m.help == WholeWay:
		m.ShowLine(mode.CoachsLine, moves, m.Play)
	case m.help == NextMove || next == solitaire.Draw():
		m.help = NextMove
		m.Point(&mode.Pointer{Move: next})
	default:
		m.Point(&mode.Pointer{Card: steps.SourceOf(m.Position(), next)})
	}
}
