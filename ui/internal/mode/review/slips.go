package review

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
	"diplomat/solitaire/steps"
	"diplomat/solitaire/teacher"
	"diplomat/ui/internal/mode"
)

func (m *Mode) startReview() {
	game := m.Game().ID()
	if m.Game().Standing() == play.Practice { // Its moves may be anybody's, so nothing is kept of it.
		game = 0
	}
	record := solitaire.Record{Seed: m.Game().Seed(), Moves: m.moves}
	var review teacher.Review
	m.Work.NewTask().Start(func(ctx context.Context) { review = m.Library.Cache.Weighed(ctx, game, record) }, func() {
		m.Review = &review
		m.listing = true
		m.Changed()
	})
}

// Slips returns those that the review lists.
func (m *Mode) Slips() []teacher.Slip {
	if m.Review == nil {
		return nil
	}
	return m.Review.Slips()
}

// Focus returns the slip that is looked at, and its place in the list, from 1. That is 0 while the list shows.
func (m *Mode) Focus() (teacher.Slip, int) {
	for i, slip := range m.Slips() {
		if slip.Move == m.At() && !m.listing {
			return slip, i + 1
		}
	}
	return teacher.Slip{}, 0
}

// ShowSlip puts a slip on the table, by its place in the list.
func (m *Mode) ShowSlip(place int) { m.GoTo(m.Slips()[place-1].Move) }

// ShowList leaves a slip for the list.
func (m *Mode) ShowList() {
	m.GoTo(m.At())
	m.listing = true
	m.Point(nil)
}

func (m *Mode) leaveLine() {
	if m.side == nil {
		m.ShowList()
		return
	}
	m.GoTo(m.At())
}

// noticeSlip follows each move through the game itself.
func (m *Mode) noticeSlip() {
	m.listing = false
	m.pointAtPlan()
	m.Changed()
}

// pointAtPlan shows the next move of a better line or, at a slip, the two moves that part there.
func (m *Mode) pointAtPlan() {
	slip, place := m.Focus()
	switch planned := m.plannedMoves(); {
	case m.Show() != nil:
	case len(planned) > 0:
		m.Point(new(mode.StepPointer(planned[0])))
	case m.side == nil && place > 0:
		m.Point(&mode.Pointer{Move: slip.BetterTurn(m.Position())[0], Played: slip.Played})
	}
}

// ShowBetter plays the better line of the slip that is looked at. It stays as a side line, to go back and forth in.
func (m *Mode) ShowBetter() {
	slip, _ := m.Focus()
	m.GoTo(slip.Move)
	m.startSide(mode.CoachsLine, steps.MovesOf(slip.Better)...)
	m.side.plan = steps.Explain(m.Position(), slip.Better)
	m.replay()
}
