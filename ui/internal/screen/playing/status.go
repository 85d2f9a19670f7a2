package playing

import (
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/words"
)

// statusBar is the seed, the counters and the clock, and the toolbar.
type statusBar struct {
	seed, moves, singles, clock kit.Readout
	tools                       []*kit.Button
}

func (s *Screen) buildBars() {
	f := s.frame
	s.status = statusBar{
		seed:    kit.NewReadout(f.Get("status.seed"), "999 999 999", s.links.Seed),
		moves:   kit.NewReadout(f.Get("status.moves"), "999", nil),
		singles: kit.NewReadout(f.Get("status.single_moves"), "999", nil),
		clock:   kit.NewReadout(f.Get("status.paused"), "9:99:99", s.TogglePause),
	}
	readouts, tools := kit.Strip(s.status.seed.Button), kit.Strip()
	if !s.links.HideCounters() {
		readouts.Add(s.status.moves.Button, s.status.singles.Button, s.status.clock.Button)
	}
	for _, c := range s.links.Tools {
		tool := kit.Tool(f.Get(c.Tool), c.Icon, c.Run)
		s.status.tools = append(s.status.tools, tool)
		tools.Add(tool)
	}
	if show := s.game.Show(); show != nil {
		tools = f.ShowTools(show, s.game.Cancel)
	}
	s.SetBars(readouts, tools)
}

func (s *Screen) refreshBars() {
	f, g, bar := s.frame, s.game.Game(), &s.status
	day, daily := s.game.Day()
	switch grade := deals.GradeOf(g.Seed()); {
	case g.Standing() == play.Practice:
		bar.seed.Set(f.Get("status.practice"), words.Seed(g.Seed()), true)
	case daily:
		bar.seed.Set(f.DayOfYear(day), words.Seed(g.Seed()), false)
	case grade != deals.Random:
		bar.seed.Set(f.Grade(grade), words.Seed(g.Seed()), false)
	default:
		bar.seed.Set(f.Get("status.seed"), words.Seed(g.Seed()), false)
	}
	bar.moves.Set(f.Get("status.moves"), f.Number(g.Position().Moves()), false)
	bar.singles.Set(f.Get("status.single_moves"), f.Number(g.Position().SingleMoves()), false)
	if elapsed := words.Clock(g.Clock().Elapsed()); g.UnderWay() && !g.Clock().Running() {
		bar.clock.Set(f.Get("status.paused"), elapsed, true)
	} else {
		bar.clock.Set(f.Get("status.time"), elapsed, false)
	}
	for i, c := range s.links.Tools {
		bar.tools[i].SetEnabled(c.IsEnabled())
	}
}
