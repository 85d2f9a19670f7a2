// Package playing is the view of the player's own game.
package playing

import (
	"diplomat/solitaire/deals"
	"diplomat/solitaire/play"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/game"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/table"
	"diplomat/ui/internal/words"
)

// Links lead from the game to what has no command of its own.
type Links struct {
	NextDeal, Learn func()
	// TurnTutorOn changes that setting.
	TurnTutorOn func()
	// Interrupted returns the offer to go on with a lesson or a set of puzzles, or an empty message.
	Interrupted func() screen.Message
	// HideCounters is that setting.
	HideCounters *bool
}

// View shows the game.
type View struct {
	frame    *screen.Frame
	game     *game.Mode
	links    Links
	progress *kit.Progress
}

// New makes the view.
func New(frame *screen.Frame, m *game.Mode, links Links) *View {
	return &View{frame: frame, game: m, links: links, progress: kit.NewProgress(0)}
}

// Mode implements [screen.View].
func (v *View) Mode() mode.Mode { return v.game }

// Room implements [screen.View].
func (*View) Room() table.Room { return table.Slim }

// Tools implements [screen.View].
func (*View) Tools() []mode.Command {
	return []mode.Command{mode.Undo, mode.Redo, mode.SendUp, mode.Hint, mode.NewGame}
}

// Readouts implements [screen.View].
func (v *View) Readouts() []screen.Readout {
	f := v.frame
	if *v.links.HideCounters {
		return []screen.Readout{v.seed()}
	}
	p := v.game.Position()
	explain := func() { f.Board.Answer(f.Get("explain.counters")) }
	return []screen.Readout{
		v.seed(),
		{Caption: f.Get("status.moves"), Value: f.Number(p.Moves()), Widest: "999", Tap: explain},
		{Caption: f.Get("status.single_moves"), Value: f.Number(p.SingleMoves()), Widest: "999", Tap: explain},
		v.clock(),
	}
}

func (v *View) seed() screen.Readout {
	f := v.frame
	g := v.game.Game()
	readout := screen.Readout{
		Caption: f.Get("status.seed"), Value: words.Seed(g.Seed()),
		Widest: f.Fill("status.number", words.With{"Seed": "999 999"}) + " 9",
		Tap:    f.Commands.Runner(mode.EnterSeed),
	}
	day := g.Origin().Day
	switch grade := deals.GradeOf(g.Seed()); {
	case g.Standing() == play.Practice:
		readout.Caption = f.Get("status.practice")
		readout.Urgent = true
	case day != 0:
		readout.Caption = f.DayOfYear(day)
	case grade != deals.Random:
		readout.Caption = f.Fill("games.graded", words.With{"Grade": f.Grade(grade)})
	default:
		return readout
	}
	readout.Value = f.Fill("status.number", words.With{"Seed": readout.Value})
	return readout
}

func (v *View) clock() screen.Readout {
	f := v.frame
	g := v.game.Game()
	readout := screen.Readout{
		Caption: f.Get("status.time"), Value: words.Clock(g.Clock().Elapsed()), Widest: "9:99:99",
		Tap: f.Commands.Runner(mode.Pause),
	}
	if g.UnderWay() && !g.Clock().Running() {
		readout.Caption = f.Get("status.paused")
		readout.Urgent = true
	}
	return readout
}

// AskIfWinnable first warns that the answer counts as help.
func (v *View) AskIfWinnable() {
	f := v.frame
	f.Open("command.winnable", kit.Paragraph(f.Get("winnable.warning")),
		f.Closer("dialog.cancel"), f.Button("winnable.look", v.game.AskIfWinnable).Primary())
}
