package review

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/analysis"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/work"
)

// sideLine is moves that the game did not have.
type sideLine struct {
	*play.Line
	source mode.Source
	// plan explains each move, for as long as they are those of a better line.
	plan []steps.Advice

	weighing *work.Task
	chance   float64
	weighed  bool
}

// Side tells of the side line on the table.
type Side struct {
	Played, Moves int
	// Chance is that of a win from the table, once it is Weighed.
	Chance  float64
	Weighed bool
}

// Side returns how the side line stands, if the table shows one.
func (m *Mode) Side() (Side, bool) {
	if m.side == nil {
		return Side{}, false
	}
	return Side{m.side.Played(), m.side.Len(), m.side.chance, m.side.weighed}, true
}

func (m *Mode) startSide(source mode.Source, moves ...solitaire.Move) {
	line := play.NewLine(m.main.Position(), moves...)
	line.GoTo(0)
	m.side = &sideLine{Line: line, source: source, weighing: m.Work.NewTask()}
	m.Follow(line, mode.Changed{})
}

// branch makes ready for a move of the player's own.
func (m *Mode) branch() {
	if m.side == nil {
		m.startSide(mode.LessonsLine)
	}
	m.side.plan = nil
	m.side.source = mode.LessonsLine
}

// plannedMoves returns what is left of a better line, if the table is on one.
func (m *Mode) plannedMoves() []steps.Advice {
	if m.side == nil || m.side.plan == nil {
		return nil
	}
	return m.side.plan[m.side.Played():]
}

// ShowBetter plays steps from a move of the game. They stay as a side line, to go back and forth in.
func (m *Mode) ShowBetter(at int, better []steps.Step) {
	m.GoTo(at)
	m.startSide(mode.CoachsLine, steps.MovesOf(better)...)
	m.side.plan = steps.Explain(m.Position(), better)
	m.replay()
}

// arrive follows every change of the table.
func (m *Mode) arrive() {
	if m.side == nil {
		return
	}
	if planned := m.plannedMoves(); len(planned) > 0 && m.Show() == nil {
		m.Point(new(mode.StepPointer(mode.CoachsLine, planned[0])))
	}
	side := m.side
	p := m.Position()
	if p.Won() {
		m.Library.WitnessOther(library.SolutionShown, m.subject.own, m.Game())
	}
	// Until the line departs from best play or shows a card, the chance is the one that the game had here.
	if side.Played() == 0 || side.plan != nil && p.Hidden() == side.After(0).Hidden() {
		side.weighing.Stop()
		side.chance, side.weighed = m.Findings.ChanceAt(m.At())
		m.Changed()
		return
	}
	// This is the figure that the graph has for the start of a turn, so the two can be compared.
	var turn analysis.Turn
	side.weighed = false
	side.weighing.Start(func(ctx context.Context) { turn = analysis.Judge(ctx, p, nil) }, func() {
		side.chance = turn.Chance
		side.weighed = true
		m.Changed()
	})
	m.Changed()
}
