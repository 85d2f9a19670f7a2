// Package review is the screen on which a game is gone through, and its mistakes are tried again.
package review

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/solitaire"
	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Links lead away from the review.
type Links struct {
	Leave, NextDrill func()
	PlayOn           func(solitaire.Record)
}

// Screen shows one review.
type Screen struct {
	screen.SideBoard
	review *controller.Review
	links  Links

	graph                   *graph
	peeking                 *kit.Progress
	move, chance            kit.Readout
	back, on, mistake, undo *kit.Button
	choices                 kit.Part // the latest mistake's buttons
	bars                    barState
	dock                    dockState
}

// barState is what the bars were built for. They are kept while they can be, since a finger may be on them.
type barState struct {
	show   screen.ShowState
	trying bool
	words  *words.Words
}

// New shows a review.
func New(f *screen.Frame, r *controller.Review, links Links) *Screen {
	s := &Screen{review: r, links: links, peeking: kit.NewProgress(0)}
	s.DockHeight = 360
	s.InitSide(s, f, &r.SideTable, s.play, s.refresh)
	s.refresh()
	return s
}

// Close implements [screen.Visit].
func (s *Screen) Close() { s.review.Close() }

// IsDrill reports whether a mistake is being practised.
func (s *Screen) IsDrill() bool { return s.review.Attempt() != nil && s.review.Attempt().Drill }

// Undoer implements [screen.Visit].
func (s *Screen) Undoer() screen.Undoer { return s.review }

func (s *Screen) play(m solitaire.Move) {
	if !s.review.Play(m) {
		s.Say(s.Frame.Get("review.only_looking"))
	}
}

// goBack leaves a side line for the game, and the game for the table.
func (s *Screen) goBack() {
	switch r := s.review; {
	case r.Attempt() != nil && !r.Attempt().Drill:
		s.goToMoment(r.Parting(r.Attempt().Mistake))
	case r.Attempt() == nil && r.Aside() > 0:
		r.GoTo(r.At())
	default:
		s.links.Leave()
	}
}

func (s *Screen) step(by int) { s.review.GoTo(s.review.At() + by) }

func (s *Screen) goToMistake(direction int) {
	if move, found := s.review.MistakeBeside(direction); found {
		s.goToMoment(move)
	}
}

func (s *Screen) goToMoment(move int) {
	s.review.GoTo(move)
	s.showChoices()
}

// showChoices shows what can be done at a mistake, which a small dock has under its graph.
func (s *Screen) showChoices() {
	if s.choices != nil {
		kit.ScrollTo(s, s.choices)
	}
}

// TypedKey implements [screen.Screen]. During an attempt the keys play.
func (s *Screen) TypedKey(key fyne.KeyName) {
	r := s.review
	browse := map[fyne.KeyName]func(){
		fyne.KeyLeft: func() { s.step(-1) }, fyne.KeyRight: func() { s.step(1) }, fyne.KeySpace: r.Replay,
		fyne.KeyUp: func() { s.goToMistake(-1) }, fyne.KeyDown: func() { s.goToMistake(1) },
		fyne.KeyHome: func() { r.GoTo(0) }, fyne.KeyEnd: func() { r.GoTo(r.Length()) },
	}[key]
	switch open := r.Attempt() != nil && r.Attempt().Verdict == controller.Unjudged; {
	case !open && (key == fyne.KeyHome || key == fyne.KeyEnd): // during a show too
		browse()
	case s.TakeKey(key, s.goBack):
	case open:
		s.Table.TypedKey(key)
	case kit.IsEnter(key):
		s.Frame.Stage.PressPrimary()
	case browse != nil:
		browse()
	}
}

func (s *Screen) refresh() {
	f, r := s.Frame, s.review
	showEnded := s.bars.show != screen.ShowState{} && r.Show() == nil
	if state := (barState{screen.StateOf(r.Show()), r.Attempt() != nil, f.Words}); state != s.bars {
		s.bars = state
		s.buildBars()
	}
	chance := "–"
	if turn, known := r.Turn(); known && r.Aside() == 0 {
		chance = f.Percent(chanceAt(turn, r.At()))
	}
	if r.Aside() > 0 {
		s.move.Set(f.Get("review.move"), f.Number(r.At())+" + "+f.Number(r.Aside()), true)
	} else {
		s.move.Set(f.Get("review.move"), f.Number(r.At())+" / "+f.Number(r.Length()), false)
	}
	s.chance.Set(f.Get("review.chance"), chance, false)
	_, more := r.MistakeBeside(1)
	s.back.SetEnabled(r.At() > 0 || r.Position().Moves() > 0)
	s.on.SetEnabled(r.At() < r.Length())
	s.mistake.SetEnabled(more)
	s.undo.SetEnabled(r.CanUndo())
	if s.refreshDock(); showEnded {
		s.showChoices()
	}
}

func (s *Screen) buildBars() {
	f, r := s.Frame, s.review
	s.move = kit.NewReadout(f.Get("review.move"), f.Number(r.Length())+" / "+f.Number(r.Length()), nil)
	s.chance = kit.NewReadout(f.Get("review.chance"), f.Percent(1), nil)
	s.back = kit.Tool(f.Get("review.back"), theme.NavigateBackIcon(), func() { s.step(-1) })
	s.on = kit.Tool(f.Get("review.on"), theme.NavigateNextIcon(), func() { s.step(1) })
	s.mistake = kit.Tool(f.Get("review.next_mistake"), theme.MediaSkipNextIcon(), func() { s.goToMistake(1) })
	s.undo = kit.Tool(f.Get("command.undo"), theme.ContentUndoIcon(), r.Undo)
	tools := []kit.Part{s.back.AtLeast(64), kit.Tool(f.Get("review.replay"), theme.MediaPlayIcon(), r.Replay).AtLeast(64), s.on.AtLeast(64), s.mistake}
	if s.bars.trying {
		tools = []kit.Part{s.undo.AtLeast(64)}
	}
	s.SetBars(kit.Strip(s.CloseTool(s.links.Leave), s.move.Button, s.chance.Button), s.ToolsOr(tools...))
}
