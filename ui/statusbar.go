package ui

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire/deals"
	"diplomat/ui/words"
)

// statusBar is the seed, the counters and the clock, and the toolbar.
type statusBar struct {
	app                         *App
	readouts, tools             *fyne.Container
	seed, moves, singles, clock *tile
	commands                    map[*tile]command
}

func newStatusBar(a *App) *statusBar {
	s := &statusBar{
		app: a, tools: container.NewGridWithRows(1), commands: map[*tile]command{},
		seed:    newReadout(a.words.Get("status.seed"), "999 999 999", a.showSeed),
		moves:   newReadout(a.words.Get("status.moves"), "999", nil),
		singles: newReadout(a.words.Get("status.single_moves"), "999", nil),
		clock:   newReadout(a.words.Get("status.paused"), "9:99:99", a.togglePause),
	}
	s.readouts = container.NewHBox(s.seed, s.moves, s.singles, s.clock)
	if a.settings.hideCounters {
		s.readouts = container.NewHBox(s.seed)
	}
	groups := a.commands()
	for _, group := range append(groups[1:], groups[0]) { // undo first, a new game last
		for _, c := range group.commands {
			if c.tool != "" {
				tool := newTool(a.words.Get(c.tool), c.icon, func() { a.perform(c) })
				s.commands[tool] = c
				s.tools.Add(tool)
			}
		}
	}
	if a.touch() {
		s.tools.Add(newTool(a.words.Get("tool.menu"), theme.MenuIcon(), a.showAllCommands))
	}
	return s
}

func (s *statusBar) refresh() {
	game, say := s.app.game, s.app.words
	s.seed.setValue(words.Seed(game.Seed()))
	switch grade := deals.GradeOf(game.Seed()); {
	case game.Practice() && game.UnderWay():
		s.seed.setCaption(say.Get("status.practice"), true)
	case grade != deals.Random:
		s.seed.setCaption(say.Grade(grade), false)
	default:
		s.seed.setCaption(say.Get("status.seed"), false)
	}
	s.moves.setValue(say.Number(game.Position().Moves()))
	s.singles.setValue(say.Number(game.Position().SingleMoves()))
	s.clock.setValue(words.Clock(game.Clock().Elapsed()))
	if game.UnderWay() && !game.Clock().Running() {
		s.clock.setCaption(say.Get("status.paused"), true)
	} else {
		s.clock.setCaption(say.Get("status.time"), false)
	}
	for tool, c := range s.commands {
		tool.setEnabled(c.isEnabled())
	}
}
