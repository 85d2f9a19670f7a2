package store

import (
	"slices"
	"time"
)

// markKey is a seed, a game's ID or an item of progress.
type markKey interface{ ~uint32 | ~uint64 | ~string }

// mark is a level that has been reached, and when its key was first marked.
type mark[K markKey] struct {
	key   K
	level uint32
	since time.Time
}

// marks hold a level for each key. Levels only rise, so copies of the program
// agree whatever the order in which they merge.
type marks[K markKey] struct {
	list  []mark[K]
	index map[K]int
}

func (m *marks[K]) level(key K) uint32 {
	if i, known := m.index[key]; known {
		return m.list[i].level
	}
	return 0
}

func (m *marks[K]) copy() []mark[K] { return slices.Clone(m.list) }

// raise reports whether any of the marks was news.
func (m *marks[K]) raise(others ...mark[K]) (changed bool) {
	if m.index == nil {
		m.index = make(map[K]int, len(others))
	}
	for _, other := range others {
		i, known := m.index[other.key]
		if !known {
			m.index[other.key], m.list, changed = len(m.list), append(m.list, other), true
			continue
		}
		if other.level > m.list[i].level {
			m.list[i].level, changed = other.level, true
		}
		if other.since.Before(m.list[i].since) {
			m.list[i].since, changed = other.since, true
		}
	}
	return changed
}
