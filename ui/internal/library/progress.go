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
}

// IsDue reports whether an exercise is neither solved nor missed today.
func (p Progress) IsDue(exercise store.Item, today time.Time) bool {
	return p.store.LevelOf(exercise) < store.MissedOn(today)
}

// Reread learns the progress that other running copies have made.
func (p Progress) Reread() { p.store.Progress() }
