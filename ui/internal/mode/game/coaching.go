package game

import (
	"context"

	"diplomat/solitaire"
	"diplomat/solitaire/solver"
	"diplomat/ui/internal/library"
	"diplomat/ui/internal/mode"
)

// verdictEffort is a number of positions that takes a few seconds on a desktop.
const verdictEffort = 8_000_000

func (m *Mode) hint() {
	m.Guidance.retire(HintTip)
	m.Witness(library.Advised)
	if m.Tutor.Warning() != nil {
		m.Tutor.ShowBetter()
		return
	}
	m.Adviser.Hint()
}

// watch lets the coach play.
func (m *Mode) watch() {
	m.Cancel()
	m.Witness(library.Watched)
	m.StartShow(m.Adviser.Ask, func(move solitaire.Move) {
		m.play(move)
		if m.Position().Won() {
			m.Adviser.Stop()
		}
	})
}

var verdictNews = [...]mode.News{
	solver.Winnable:   mode.CanBeWon,
	solver.Impossible: mode.CannotBeWon,
	solver.Unknown:    mode.WinUnknown,
}

// AskIfWinnable looks at the hidden cards, and answers with news.
func (m *Mode) AskIfWinnable() {
	m.Cancel()
	m.Witness(library.Advised)
	p := m.Position()
	var verdict solver.Verdict
	m.Adviser.Think(mode.WhetherWinnable, func(ctx context.Context, report func(float64)) {
		verdict, _ = solver.Solve(ctx, p, solver.Budget{Positions: verdictEffort, Progress: report})
	}, func() { m.Tell(verdictNews[verdict]) })
}
