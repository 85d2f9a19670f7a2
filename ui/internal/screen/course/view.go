package course

import (
	"cmp"
	"fmt"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/learning"
	"diplomat/ui/internal/screen"
	"diplomat/ui/internal/words"
)

// view shows one lesson.
type view struct {
	Course
	number int
	lesson *learning.Mode
}

func (v *view) Mode() mode.Mode { return v.lesson }

func (*view) Tools() []mode.Command { return []mode.Command{mode.Undo, mode.Redo, mode.Lessons} }

func (v *view) Readouts() []screen.Readout {
	count := fmt.Sprint(v.number+1, " / ", len(lesson.All()))
	return []screen.Readout{{Caption: v.Get("lesson.lesson"), Value: count, Widest: count}}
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
		message.Add(v.title(), screen.Lead(v.Get("lesson.step_done")).In(kit.Mint))
		message.Buttons = []screen.Choice{v.Choice("lesson.go_on", l.NextStep).Primary()}
	case learning.LessonDone:
		message.Add(v.title(), screen.Lead(l.Lesson.Praise(v.Language())).In(kit.Mint))
		message.Buttons = []screen.Choice{v.onward().Primary()}
	}
	message.Add(v.Pointed(l.Pointer())...)
	return message
}

func (v *view) title() screen.Item { return screen.Heading(v.lesson.Lesson.Title(v.Language())) }

// task says what to do. After a wrong move the reason takes the title's place, so that the task stays in sight.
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
	count := v.Fill("lesson.step", words.With{"Step": v.Number(number + 1), "Steps": v.Number(len(steps))})
	if number > 0 {
		return []screen.Item{v.title(), screen.Strong(v.Get("lesson.good") + " " + count).In(kit.Mint), task}
	}
	items := []screen.Item{v.title(), screen.Strong(count).In(kit.QuietInk), task}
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

// onward leads to the next lesson or, after the last, to the guided game.
func (v *view) onward() screen.Choice {
	if v.number < len(lesson.All())-1 {
		return v.Choice("lesson.next", func() { v.take(v.number+1, 0) })
	}
	return v.Choice("lesson.easy_deal", func() {
		v.Modes.ReturnToGame()
		v.GuidedGame()
	})
}
