package ui

import (
	"fyne.io/fyne/v2/theme"

	"diplomat/ui/internal/kit"

	"diplomat/solitaire/deals"
	"diplomat/ui/words"
)

// statusBar is the seed, the counters and the clock, and the toolbar.
type statusBar struct {
	app                         *App
	readouts, tools             *kit.Box
	seed, moves, singles, clock kit.Readout
	commands                    map[*kit.Button]command
}

func newStatusBar(a *App) *statusBar {
	s := &statusBar{
		app: a, tools: kit.Strip(), commands: map[*kit.Button]command{},
		seed:    kit.NewReadout(a.words.Get("status.seed"), "999 999 999", a.showSeed),
		moves:   kit.NewReadout(a.words.Get("status.moves"), "999", nil),
		singles: kit.NewReadout(a.words.Get("status.single_moves"), "999", nil),
		clock:   kit.NewReadout(a.words.Get("status.paused"), "9:99:99", a.togglePause),
	}
	s.readouts = kit.Strip(s.seed.Button, s.moves.Button, s.singles.Button, s.clock.Button)
	if a.settings.hideCounters {
		s.readouts = kit.Strip(s.seed.Button)
	}
	groups := a.commands()
	for _, group := range append(groups[1:], groups[0]) { // undo first, a new game last
		for _, c := range group.commands {
			if c.tool != "" {
				tool := kit.Tool(a.words.Get(c.tool), c.icon, func() { a.perform(c) })
				s.commands[tool] = c
				s.tools.Add(tool)
			}
		}
	}
	if a.touch() {
		s.tools.Add(kit.Tool(a.words.Get("tool.menu"), theme.MenuIcon(), a.showAllCommands))
	}
	return s
}

func (s *statusBar) refresh() {
	game, say := s.app.game, s.app.words
	s.seed.Value.Set(words.Seed(game.Seed()))
	switch grade := deals.GradeOf(game.Seed()); {
	case game.Practice() && game.UnderWay():
		caption(s.seed, say.Get("status.practice"), true)
	case grade != deals.Random:
		caption(s.seed, say.Grade(grade), false)
	default:
		caption(s.seed, say.Get("status.seed"), false)
	}
	s.moves.Value.Set(say.Number(game.Position().Moves()))
	s.singles.Value.Set(say.Number(game.Position().SingleMoves()))
	s.clock.Value.Set(words.Clock(game.Clock().Elapsed()))
	if game.UnderWay() && !game.Clock().Running() {
		caption(s.clock, say.Get("status.paused"), true)
	} else {
		caption(s.clock, say.Get("status.time"), false)
	}
	for tool, c := range s.commands {
		tool.SetEnabled(c.isEnabled())
	}
}

func caption(r kit.Readout, text string, urgent bool) {
	captionInk, valueInk := kit.QuietInk, kit.BrightInk
	if urgent {
		captionInk, valueInk = kit.Brass, kit.Brass
	}
	r.Caption.In(captionInk).Set(text)
	r.Value.In(valueInk)
}
