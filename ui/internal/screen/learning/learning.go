// Package learning is the list of lessons, and the screen on which one is taken.
package learning

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"diplomat/ui/internal/controller"
	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Course offers the lessons.
type Course struct {
	*screen.Frame
	Game *controller.Controller
	// Visit shows a lesson's screen, or with nil the game again.
	Visit func(screen.Visit)
	// EasyDeal follows the last lesson.
	EasyDeal func()
}

// Show lists the lessons.
func (c Course) Show() {
	list := kit.Column(0, kit.Paragraph(c.Get("lesson.introduction")))
	for i, l := range lesson.All() {
		icon := theme.NavigateNextIcon()
		if c.Game.HasLearnt(l) {
			icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
		}
		list.Add(kit.Item(fmt.Sprint(i+1, ". ", l.Title(c.Language())), icon, func() { c.take(i) }))
	}
	c.Open("command.lessons", list, c.Closer("dialog.close"), kit.NewButton(c.Fill("lesson.begin", words.With{"Number": c.Number(c.next() + 1)}), c.Begin).Primary())
}

// Begin starts the first lesson that is not learnt.
func (c Course) Begin() { c.take(c.next()) }

func (c Course) next() int {
	return max(slices.IndexFunc(lesson.All(), func(l lesson.Lesson) bool { return !c.Game.HasLearnt(l) }), 0)
}

func (c Course) take(number int) {
	s := &Screen{course: c, number: number, lesson: c.Game.TakeLesson(lesson.All()[number])}
	s.DockHeight = 320
	s.InitSide(s, c.Frame, &s.lesson.SideTable, s.lesson.Play, s.refresh)
	s.refresh()
	c.Visit(s)
}

// Screen is one lesson.
type Screen struct {
	screen.SideBoard
	course Course
	number int
	lesson *controller.Lesson
	undo   *kit.Button
	shown  shown
}

// shown is what the bars and the dock were last built for.
type shown struct {
	words    *words.Words
	show     screen.ShowState
	step     int
	progress controller.Progress
}

// Close implements [screen.Visit].
func (s *Screen) Close() { s.lesson.Close() }

// Undoer implements [screen.Visit].
func (s *Screen) Undoer() screen.Undoer { return s.lesson }

func (s *Screen) leave() { s.course.Visit(nil) }

// TypedKey implements [screen.Screen].
func (s *Screen) TypedKey(key fyne.KeyName) {
	switch {
	case s.TakeKey(key, s.leave):
	case kit.IsEnter(key) && s.shown.progress != controller.Working:
		s.Frame.Stage.PressPrimary()
	case key == fyne.KeyH && s.shown.progress < controller.StepDone:
		s.lesson.ShowMe()
	default:
		s.Table.TypedKey(key)
	}
}

func (s *Screen) refresh() {
	f, l := s.Frame, s.lesson
	step, progress := l.Step()
	if state := (shown{f.Words, screen.StateOf(l.Show()), step, progress}); state != s.shown {
		s.shown = state
		count := kit.NewReadout(f.Get("lesson.lesson"), fmt.Sprint(s.number+1, " / ", len(lesson.All())), nil)
		s.undo = kit.Tool(f.Get("command.undo"), theme.ContentUndoIcon(), l.Undo)
		s.SetBars(kit.Strip(s.CloseTool(s.leave), count.Button), s.ToolsOr(s.undo, kit.Tool(f.Get("lesson.all"), theme.ListIcon(), s.course.Show)))
		s.fillDock(step, progress)
	}
	s.undo.SetEnabled(l.CanUndo())
}

func (s *Screen) fillDock(number int, progress controller.Progress) {
	f, l, language := s.Frame, s.lesson, s.Frame.Language()
	say := func(text kit.Part, buttons ...*kit.Button) {
		s.SetDock(kit.Column(1.5*kit.Gap, kit.Heading(l.Title(language)), text), buttons...)
	}
	switch progress {
	case controller.Working:
		say(s.instruction(number), f.Button("tutor.show", l.ShowMe), f.Button("lesson.start_over", l.TryAgain))
	case controller.Hopeless:
		say(kit.Lead(l.Steps[number].Lost(language)+" "+f.Get("lesson.out_of_reach")).In(kit.Coral),
			f.Button("tutor.show", l.ShowMe), f.Button("review.try_again", l.TryAgain).Primary())
	case controller.StepDone:
		say(kit.Lead(f.Get("lesson.step_done")).In(kit.Mint), f.Button("lesson.go_on", l.NextStep).Primary())
	case controller.LessonDone:
		next := f.Button("lesson.next", func() { s.course.take(s.number + 1) })
		if s.number == len(lesson.All())-1 {
			next = f.Button("lesson.easy_deal", func() {
				s.leave()
				s.course.EasyDeal()
			})
		}
		say(kit.Lead(l.Praise(language)).In(kit.Mint), next.Primary())
	}
}

func (s *Screen) instruction(number int) kit.Part {
	f, steps := s.Frame, s.lesson.Steps
	count := kit.Strong(f.Fill("lesson.step", words.With{"Step": f.Number(number + 1), "Steps": f.Number(len(steps))})).In(kit.QuietInk)
	if number > 0 {
		count = kit.Strong(f.Get("lesson.good") + " " + count.String()).In(kit.Mint)
	}
	text := kit.Column(kit.Gap, count, kit.Lead(steps[number].Text(f.Language())))
	if s.number == 0 {
		text.Add(kit.Caption(f.Get("lesson.how_to_move")))
	}
	return text
}
