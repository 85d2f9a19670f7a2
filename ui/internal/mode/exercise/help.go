package exercise

import (
	"context"

	"diplomat/solitaire"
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
	start := m.Start()
	p := m.Position()
	before := m.line.After(max(m.line.Played()-1, 0))
	var way []solitaire.Move
	m.helping.Start(func(ctx context.Context) { way = e.wayFrom(ctx, start, p) }, func() {
		m.help = max(m.help, TheCard)
		switch {
		case len(way) > 0 && !p.After(way[0]).SameCards(before):
			m.help = stage
			m.showWay(way)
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

// wayFrom returns the rest of the known way if a table lies on it, and else looks for one that is no longer.
func (e Exercise) wayFrom(ctx context.Context, start, p solitaire.Position) []solitaire.Move {
	for i, move := range e.Way {
		if start.SameCards(p) {
			return e.Way[i:]
		}
		start = start.After(move)
	}
	if e.Goal.Kind == steps.Unnamed {
		return nil
	}
	return steps.WayTo(ctx, p, e.Goal, len(e.Way))
}

func (m *Mode) showWay(way []solitaire.Move) {
	next := way[0]
	switch {
	case m.help == WholeWay:
		m.ShowLine(mode.CoachsLine, way, m.Play)
	case m.help == NextMove || next == solitaire.Draw():
		m.help = NextMove
		m.Point(&mode.Pointer{Move: next})
	default:
		m.Point(&mode.Pointer{Card: steps.Spot{Pile: next.From, Index: m.Position().Len(next.From) - next.Count}})
	}
}
