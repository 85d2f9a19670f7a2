// Package course is the list of lessons, and the view of one being taken.
package course

import (
	"fmt"
	"slices"

	"fyne.io/fyne/v2/theme"

	"diplomat/ui/internal/kit"
	"diplomat/ui/internal/lesson"
	"diplomat/ui/internal/mode"
	"diplomat/ui/internal/mode/learning"
	"diplomat/ui/internal/screen"
	"diplomat/ui/words"
)

// Course offers the lessons.
type Course struct {
	*screen.Frame
	Shared mode.Shared
	// EasyDeal follows the last lesson.
	EasyDeal func()
}

func (c Course) hasLearnt(l lesson.Lesson) bool { return c.Shared.Library.Progress.HasLearnt(l.Name) }

// Show lists the lessons.
func (c Course) Show() {
	list := kit.Column(0, kit.Paragraph(c.Get("lesson.introduction")))
	for i, l := range lesson.All() {
		icon := theme.NavigateNextIcon()
		if c.hasLearnt(l) {
			icon = theme.NewSuccessThemedResource(theme.ConfirmIcon())
		}
		list.Add(kit.Item(fmt.Sprint(i+1, ". ", l.Title(c.Language())), icon, func() { c.take(i) }))
	}
	begin := c.Fill("lesson.begin", words.With{"Number": c.Number(c.next() + 1)})
	c.Open("command.lessons", list, c.Closer("dialog.close"), kit.NewButton(begin, c.Begin).Primary())
}

// Begin starts the first lesson that is not learnt.
func (c Course) Begin() { c.take(c.next()) }

func (c Course) next() int {
	return max(slices.IndexFunc(lesson.All(), func(l lesson.Lesson) bool { return !c.hasLearnt(l) }), 0)
}

func (c Course) take(number int) {
	c.Stage.Close()
	c.Modes.Visit(&view{Course: c, number: number, lesson: learning.New(c.Shared, lesson.All()[number])}, nil)
}
