package course

import (
	"fmt"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/learning"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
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
	number, state := l.Step()
	showMe := v.Choice("tutor.show", l.ShowMe)
	var message screen.Message
	message.Add(screen.Heading(l.Lesson.Title(v.Language())))
	switch state {
	case learning.Working:
		message.Add(v.instruction(number)...)
		message.Buttons = []screen.Choice{showMe, v.Choice("lesson.start_over", l.StartOver)}
	case learning.Hopeless:
		advice := l.Lesson.Steps[number].Lost(v.Language())
		message.Add(screen.Lead(advice + " " + v.Get("lesson.out_of_reach")).In(kit.Coral))
		message.Buttons = []screen.Choice{showMe, v.Choice("review.try_again", l.StartOver).Primary()}
	case learning.StepDone:
		message.Add(screen.Lead(v.Get("lesson.step_done")).In(kit.Mint))
		message.Buttons = []screen.Choice{v.Choice("lesson.go_on", l.NextStep).Primary()}
	case learning.LessonDone:
		message.Add(screen.Lead(l.Lesson.Praise(v.Language())).In(kit.Mint))
		message.Buttons = []screen.Choice{v.onward().Primary()}
	}
	message.Add(v.Pointed(l.Pointer())...)
	return message
}

func (v *view) instruction(number int) []screen.Item {
	steps := v.lesson.Lesson.Steps
	count := v.Fill("lesson.step", words.With{"Step": v.Number(number + 1), "Steps": v.Number(len(steps))})
	items := []screen.Item{screen.Strong(count).In(kit.QuietInk), screen.Lead(steps[number].Text(v.Language()))}
	if number > 0 {
		items[0] = screen.Strong(v.Get("lesson.good") + " " + count).In(kit.Mint)
	}
	if v.number == 0 && v.lesson.Show() == nil {
		items = append(items, screen.Caption(v.Get("lesson.how_to_move")))
	}
	return items
}

// onward leads to the next lesson or, after the last, to a game.
func (v *view) onward() screen.Choice {
	if v.number < len(lesson.All())-1 {
		return v.Choice("lesson.next", func() { v.take(v.number + 1) })
	}
	return v.Choice("lesson.easy_deal", func() {
		v.Modes.ReturnToGame()
		v.EasyDeal()
	})
}
