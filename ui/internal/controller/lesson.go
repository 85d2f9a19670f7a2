package controller

import (
	"context"
	"slices"

	"diplomat/solitaire"
	"diplomat/ui/internal/lesson"
)

const lessonPrefix = "lesson-"

// Progress is how a lesson's step stands.
type Progress uint8

// The states of a step.
const (
	Working Progress = iota
	Hopeless
	StepDone // and the next one lays out other cards
	LessonDone
)

// Lesson is one lesson being taken, on a table of its own.
type Lesson struct {
	SideTable
	lesson.Lesson
	step     int
	progress Progress
}

// HasLearnt reports whether a lesson was ever finished.
func (c *Controller) HasLearnt(l lesson.Lesson) bool { return c.store.Note(lessonPrefix+l.Name) != nil }

// TakeLesson starts a lesson.
func (c *Controller) TakeLesson(l lesson.Lesson) *Lesson {
	return &Lesson{SideTable: c.newSideTable(l.Steps[0].Start(solitaire.Position{})), Lesson: l}
}

// Step returns the step's number, from 0, and how it stands.
func (l *Lesson) Step() (int, Progress) { return l.step, l.progress }

// Play makes a move, unless the step is over.
func (l *Lesson) Play(m solitaire.Move) {
	if l.progress < StepDone {
		l.push(m)
		l.assess()
	}
}

func (l *Lesson) assess() {
	step, start, line := l.Steps[l.step], l.positions[0], slices.Clone(l.line)
	switch {
	case !step.Reached(start, line):
		var hopeless bool
		l.work.start(l.loop, func(ctx context.Context) { _, hopeless = step.Solve(ctx, start, line) }, func() {
			if l.progress = Working; hopeless {
				l.progress = Hopeless
			}
			l.changed()
		})
	case l.step == len(l.Steps)-1:
		l.progress = LessonDone
		if !l.owner.HasLearnt(l.Lesson) {
			l.owner.store.KeepNote(lessonPrefix+l.Name, []byte("done"))
		}
	case l.Steps[l.step+1].Start(l.Position()) == l.Position():
		l.begin(l.step+1, l.Position(), Changed{})
	default:
		l.progress = StepDone
	}
	l.changed()
}

func (l *Lesson) begin(step int, p solitaire.Position, how Event) {
	l.StopShow()
	l.step, l.progress = step, Working
	if l.lay(p, how); l.Steps[step].Reached(p, nil) { // the player ran ahead in the step before
		l.assess()
	}
	l.changed()
}

// NextStep follows a step that is done.
func (l *Lesson) NextStep() { l.begin(l.step+1, l.Steps[l.step+1].Start(l.Position()), Dealt{}) }

// TryAgain goes back to the step's start.
func (l *Lesson) TryAgain() { l.begin(l.step, l.positions[0], Rewound{}) }

// CanUndo reports whether the step has a move to take back.
func (l *Lesson) CanUndo() bool { return len(l.line) > 0 && l.progress < StepDone }

// Undo takes back a move of this step.
func (l *Lesson) Undo() {
	if l.CanUndo() {
		l.StopShow()
		l.pop()
		l.assess()
	}
}

// ShowMe plays a way to the goal: from here if there is one, and else from the step's start.
func (l *Lesson) ShowMe() {
	step, start, line := l.Steps[l.step], l.positions[0], slices.Clone(l.line)
	var way []solitaire.Move
	l.work.start(l.loop, func(ctx context.Context) { way, _ = step.Solve(ctx, start, line) }, func() {
		if len(way) == 0 && len(line) > 0 {
			l.TryAgain()
			l.ShowMe()
			return
		}
		l.showLine(way, Unnamed, l.Play)
	})
}

// Close ends all work.
func (l *Lesson) Close() { l.close() }
