package store

// lessonPrefix begins the name of the note that says that a lesson is finished.
const lessonPrefix = "lesson-"

// HasLearnt reports whether a lesson was ever finished.
func (p Progress) HasLearnt(lesson string) bool {
	p.store.memory.Lock()
	defer p.store.memory.Unlock()
	return p.store.learnt[lessonPrefix+lesson]
}

// Learn notes that a lesson is finished.
func (p Progress) Learn(lesson string) {
	s := p.store
	name := lessonPrefix + lesson
	finished := note{revision: 1, data: []byte("done")}
	s.update(func() {
		s.learnt[name] = true
		s.notes[name] = finished
		s.unsaved.notes[name] = finished
	})
}
