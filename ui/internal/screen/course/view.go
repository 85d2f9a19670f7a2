package course

import (
	"cmp"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/learning"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/table"
)

// view shows one lesson.
type view struct {
	Course
	number int
	lesson *learning.Mode
}

func (v *view) Mode() mode.Mode { return v.lesson }

func (*view) Room() table.Room { return table.Roomy }

func (*view) Tools() []mode.Command { return []mode.Command{mode.Undo, mode.Redo, mode.Lessons} }

func (v *view) Readouts() []screen.Readout {
	l := v.lesson.Lesson
	title := l.Title(v.Language())
	step, _ := v.lesson.Step()
	place := v.OutOf("exercise.place", step+1, len(l.Steps))
	return []screen.Readout{
		{Caption: v.OutOf("lesson.number", v.number+1, len(lesson.All())), Value: title, Widest: title},
		{Caption: v.Get("lesson.step"), Value: place, Widest: place},
	}
}

func (v *view) Message() screen.Message {
	l := v.lesson
	_, state := l.Step()
	var message screen.Message
	switch state {
	case learning.Working, learning.Hopeless:
		message.Add(v.task()...)
		message.Buttons = []screen.Choice{v.Choice("tutor.show", l.ShowMe), v.Choice("lesson.start_over", l.StartOver)}
	case learning.StepDone:
		message.Add(screen.Lead(v.Get("lesson.step_done")).In(kit.Mint))
		message.Buttons = []screen.Choice{v.Choice("lesson.go_on", l.NextStep).Primary()}
	case learning.LessonDone:
		message.Add(screen.Lead(l.Lesson.Praise(v.Language())).In(kit.Mint))
		message.Buttons = v.onward()
	}
	v.AddPointed(&message, l.Pointer())
	return message
}

// task says what to do. After a wrong move the reason comes first.
func (v *view) task() []screen.Item {
	number, state := v.lesson.Step()
	steps := v.lesson.Lesson.Steps
	task := screen.Lead(steps[number].Text(v.Language()))
	if state == learning.Hopeless {
		task = screen.Lead(v.Get("lesson.put_back"))
	}
	if v.lesson.Slip() != learning.NoSlip {
		return []screen.Item{screen.Strong(v.whyLost(steps[number])).In(kit.Coral), task}
	}
	if number > 0 {
		return []screen.Item{screen.Strong(v.Get("lesson.good")).In(kit.Mint), task}
	}
	items := []screen.Item{task}
	if v.number == 0 && v.lesson.Show() == nil {
		items = append(items, screen.Caption(v.howToMove()))
	}
	return items
}

func (v *view) whyLost(step lesson.Step) string {
	switch {
	case v.lesson.Slip() == learning.WrongMove:
		return cmp.Or(step.Lost(v.Language()), v.Get("lesson.out_of_reach"))
	case step.Draws() == 0:
		return v.Get("lesson.no_draw")
	}
	return v.Get("lesson.draw_too_many")
}

func (v *view) howToMove() string {
	if v.Touch {
		return v.Get("lesson.how_to_tap")
	}
	return v.Get("lesson.how_to_move")
}

// onward leads to the next lesson or, once the rules are learnt, to the guided game.
func (v *view) onward() []screen.Choice {
	next := v.Choice("lesson.next", func() { v.take(v.number+1, 0) })
	game := v.Choice("lesson.easy_deal", func() {
		v.Modes.ReturnToGame()
		v.GuidedGame()
	})
	switch v.number + 1 {
	case len(lesson.All()):
		return []screen.Choice{game.Primary()}
	case lessonsInRules:
		return []screen.Choice{next, game.Primary()}
	}
	return []screen.Choice{next.Primary()}
}
