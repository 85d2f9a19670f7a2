package library

import (
	"diplomat/solitaire/play"
	"diplomat/solitaire/store"
)

// A level can only rise, so a lesson's place starts a new hundred whenever it is left or set back.
// The last two digits are 0 for a lesson that is not under way, and else one more than the steps that are done.
const placesPerVisit = 100

func lessonPlace(lesson string) store.Item { return store.Item("lesson-place-" + lesson) }

// LessonPlace returns how many steps of a lesson are done, if the player has begun it and not left it.
func (p Progress) LessonPlace(lesson string) (stepsDone int, underWay bool) {
	place := int(p.store.LevelOf(lessonPlace(lesson)) % placesPerVisit)
	return max(place-1, 0), place > 0
}

// KeepLessonPlace notes that a lesson is under way.
func (p Progress) KeepLessonPlace(lesson string, stepsDone int) {
	p.setLessonPlace(lesson, store.Level(stepsDone+1))
}

// LeaveLesson notes that a lesson is no longer under way.
func (p Progress) LeaveLesson(lesson string) { p.setLessonPlace(lesson, 0) }

func (p Progress) setLessonPlace(lesson string, place store.Level) {
	level := p.store.LevelOf(lessonPlace(lesson))
	next := level - level%placesPerVisit + place
	if next < level {
		next += placesPerVisit
	}
	if next > level {
		p.store.Advance(lessonPlace(lesson), next)
	}
}

// guided names an item whose level is odd while its game is guided.
func guided(game play.ID) store.Item { return store.Item("guided-" + game.String()) }

// IsGuided reports whether a game is a guided one.
func (p Progress) IsGuided(game play.ID) bool { return p.store.LevelOf(guided(game))%2 == 1 }

// SetGuided begins or ends the guidance in a game.
func (p Progress) SetGuided(game play.ID, on bool) {
	if p.IsGuided(game) != on {
		p.store.Advance(guided(game), p.store.LevelOf(guided(game))+1)
	}
}

// Topic names something that the player is told only once. It is stored, so it must not change.
type Topic string

func (t Topic) item() store.Item { return store.Item("told-" + t) }

// WasTold reports whether the player has been told of a topic, on any device.
func (p Progress) WasTold(topic Topic) bool { return p.store.LevelOf(topic.item()) == store.Done }

// MarkTold notes that the player has been told of a topic.
func (p Progress) MarkTold(topic Topic) { p.store.Advance(topic.item(), store.Done) }
