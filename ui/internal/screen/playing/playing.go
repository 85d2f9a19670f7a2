// Package playing is the screen of the game in progress. All that it shows
// follows from the controller.
package playing

import (
	"fyne.io/fyne/v2"

	"diplomat/solitaire"
	"diplomat/solitaire/coach"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/table"
	"diplomat/ui/words"
)

// Links lead from this screen to the others.
type Links struct {
	Seed, NewGame, PlayAgain, Restart, Review, Challenge, Learn func()
	// Tools are the toolbar's commands.
	Tools []screen.Command
	// HideCounters reads that setting.
	HideCounters func() bool
}

// Screen is the table, its bars and its panels.
type Screen struct {
	screen.Board
	frame  *screen.Frame
	game   *controller.Controller
	links  Links
	status statusBar

	inFlight      bool // the picture has yet to catch up with the game
	deadEndClosed bool
	shown         shown
	progress      *kit.Progress
}

// shown is the state that the panel, the notice and the arrow were last built for.
type shown struct {
	panel   panelState
	notices controller.Notices
	advice  *coach.Advice
	show    screen.ShowState
}

// New puts the controller's game on a table.
func New(frame *screen.Frame, game *controller.Controller, links Links) *Screen {
	s := &Screen{frame: frame, game: game, links: links, progress: kit.NewProgress(0)}
	s.Init(s, table.New(game.Game().Position(), frame.Table, tableOwner{s}, frame.Loop, frame.Touch), frame.Loop)
	s.Restyle()
	game.Listen(s.hear)
	return s
}

// Restyle implements [screen.Screen].
func (s *Screen) Restyle() {
	s.Table.SetOptions(s.frame.Table)
	s.buildBars()
	s.Hush()
	s.showPanel()
	s.SetNotice(s.notice(s.shown.notices))
	s.refresh()
}

var news = [...]words.Message{
	controller.NothingToSend: "game.nothing_to_send", controller.GameTooLong: "game.too_long", controller.CoachIsStuck: "coach.stuck",
	controller.CanBeWon: "winnable.yes", controller.CannotBeWon: "winnable.no", controller.WinUnknown: "winnable.unknown",
	controller.CannotSwitch: "notice.cannot_switch", controller.AlreadyOnTable: "file.on_table", controller.OpenedAsPractice: "file.practice",
}

func (s *Screen) hear(event controller.Event) {
	if item, isNews := event.(controller.News); isNews {
		s.frame.Say(s.frame.Get(news[item]))
	} else if s.Follow(event, s.game.Game().Position()) {
		s.inFlight, s.deadEndClosed = true, false
	} else {
		s.refresh()
	}
}

func (s *Screen) refresh() {
	was := s.shown
	s.shown = shown{s.panelState(), s.game.Notices(), s.game.Advice(), screen.StateOf(s.game.Show())}
	if s.shown.show != was.show {
		s.buildBars()
		s.frame.KeepAwake(s.shown.show)
	}
	s.refreshBars()
	if s.shown.advice != was.advice {
		s.Hush()
		s.Table.Point(s.shown.advice, s.game.Show() == nil)
	}
	if s.shown.notices != was.notices {
		s.SetNotice(s.notice(s.shown.notices))
	}
	if s.shown.panel != was.panel {
		s.showPanel()
	}
	if was.panel.welcome && !s.shown.panel.welcome {
		s.Say(s.frame.Get("game.lessons_later"))
	}
	if topic, share := s.game.SlowThought(); topic != controller.NoTopic {
		s.progress.Set(share)
	}
}

// TypedKey implements [screen.Screen].
func (s *Screen) TypedKey(key fyne.KeyName) {
	switch {
	case screen.SteerShow(s.game.Show(), key), s.game.StopWatching(): // that is all the key does
	case kit.IsEnter(key) && s.game.PlayHint():
	case kit.IsEnter(key) && s.game.Warning():
		s.game.ThinkAgain()
	case kit.IsBack(key) && s.game.Activity() == controller.Thinking:
		s.game.Cancel()
	case kit.IsEnter(key) && s.game.Game().Position().Won():
		s.links.PlayAgain()
	default:
		s.Table.TypedKey(key)
	}
}

// Interrupt implements [screen.Screen].
func (s *Screen) Interrupt() bool {
	s.game.Touch()
	return s.Board.Interrupt()
}

// TogglePause says what it did if the clock is hidden.
func (s *Screen) TogglePause() {
	if screen.SteerShow(s.game.Show(), fyne.KeyP) {
		return
	}
	s.game.TogglePause()
	if g := s.game.Game(); s.links.HideCounters() && g.Clock().Running() {
		s.Say(s.frame.Get("game.resumed"))
	} else if s.links.HideCounters() {
		s.Say(s.frame.Get("game.paused"))
	}
}

// AskIfWinnable warns that the answer counts as help.
func (s *Screen) AskIfWinnable() {
	f := s.frame
	f.Open("command.winnable", kit.Paragraph(f.Get("winnable.warning")), f.Closer("dialog.cancel"), f.Button("winnable.look", s.game.AskIfWinnable).Primary())
}

// tableOwner is the face that the screen shows to its table.
type tableOwner struct{ *Screen }

func (o tableOwner) Play(m solitaire.Move) { o.game.Play(m) }

func (o tableOwner) Refused(r solitaire.Refusal) {
	o.Refuse(r.Move, o.frame.Refusal(o.game.Game().Position(), r))
}

func (o tableOwner) Touched() {
	o.game.Touch()
	o.Hush()
}

func (o tableOwner) Settled() {
	o.inFlight = false
	o.refresh()
}
