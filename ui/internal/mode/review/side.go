package review

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/teacher"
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
		m.startSide(mode.CoachsLine)
	}
	m.side.plan = nil
	m.side.source = mode.CoachsLine
}

// plannedMoves returns what is left of a better line, if the table is on one.
func (m *Mode) plannedMoves() []steps.Advice {
	if m.side == nil || m.side.plan == nil {
		return nil
	}
	return m.side.plan[m.side.Played():]
}

// arrive follows every change of the table.
func (m *Mode) arrive() {
	if m.side == nil {
		m.noticeSlip()
		return
	}
	m.pointAtPlan()
	side := m.side
	p := m.Position()
	if p.Won() {
		m.Library.WitnessOther(library.SolutionShown, m.subject.own, m.Game())
	}
	var chance float64
	side.weighed = false
	side.weighing.Start(func(ctx context.Context) { chance = teacher.ChanceFrom(ctx, p) }, func() {
		side.chance = chance
		side.weighed = true
		m.Changed()
	})
	m.Changed()
}
