package library

import (
	"time"

	"diplomat/solitaire/store"
)

const lessonPrefix = "lesson-"

// Progress is how far the player has come in lessons and exercises. It only ever grows.
// Its methods may be called from any goroutine.
type Progress struct{ store *store.Store }

// HasLearnt reports whether a lesson was ever finished.
func (p Progress) HasLearnt(lesson string) bool { return p.store.Note(lessonPrefix+lesson) != nil }

// Learn notes that a lesson is finished.
func (p Progress) Learn(lesson string) {
	if !p.HasLearnt(lesson) {
		p.store.KeepNote(lessonPrefix+lesson, []byte("done"))
	}
}

// Solve retires an exercise.
func (p Progress) Solve(exercise store.Item) { p.store.Advance(exercise, store.Done) }

// Miss puts an exercise off until another day.
func (p Progress) Miss(exercise store.Item, today time.Time) {
	p.store.Advance(exercise, store.MissedOn(today))
	if level := p.store.LevelOf(exercise); level != store.MissedOn(today) && level != store.Done {
		p.store.Advance(missedAgain(exercise, today), store.Done)
	}
}

// missedAgain stands in for an exercise's own level while that holds a date after today, as a wrong clock leaves it.
func missedAgain(exercise store.Item, today time.Time) store.Item {
	return "missed-" + exercise + store.Item(today.Format("-2006-01-02"))
}

// IsDue reports whether an exercise is neither solved nor missed today.
func (p Progress) IsDue(exercise store.Item, today time.Time) bool {
	level := p.store.LevelOf(exercise)
	return level != store.Done && level != store.MissedOn(today) && p.store.LevelOf(missedAgain(exercise, today)) == 0
}
