package store

import (
	"io/fs"
	"os"
	"slices"
	"time"

	"diplomat/solitaire"
	"diplomat/solitaire/play"
)

// Insight is how much the player has been shown of a deal. It only rises.
type Insight uint8

// The insights.
const (
	Unseen Insight = iota
	Seen           // more than the opening table
	Solved         // a solution was shown
)

// See notes an insight into a deal. It does not wait for the disk, and is cheap
// to repeat. Saving or concluding a game that is started implies [Seen].
func (s *Store) See(seed solitaire.Seed, i Insight) {
	s.memory.Lock()
	known := s.seen.level(seed) >= uint32(i)
	s.memory.Unlock()
	if !known {
		news := mark[solitaire.Seed]{seed, uint32(i), s.now().Truncate(time.Second)}
		s.update(func() {
			s.seen.raise(news)
			s.unsaved.seen = true
		})
	}
}

func (s *Store) seeGame(g *play.Game) {
	if g.Started() {
		s.See(g.Seed(), Seen)
	}
}

// seeResults needs the memory lock.
func (s *Store) seeResults(results []play.Result) { s.seen.raise(seenByResults(results)...) }

func seenByResults(results []play.Result) []mark[solitaire.Seed] {
	seen := make([]mark[solitaire.Seed], len(results))
	for i, r := range results {
		seen[i] = mark[solitaire.Seed]{r.Seed, uint32(Seen), r.Date}
	}
	return seen
}

// seeEarlierResets learns the seeds that were cleared before insights were kept.
func (s *Store) seeEarlierResets() {
	folder := os.DirFS(s.dir)
	if _, err := fs.Stat(folder, seenName); err == nil {
		return
	}
	names, _ := fs.Glob(folder, resetPattern)
	for _, name := range names {
		data, _ := fs.ReadFile(folder, name)
		results, _ := decodeResults(data) // any sound line will do
		s.memory.Lock()
		s.seeResults(results)
		s.memory.Unlock()
	}
}

// InsightInto returns the most that any copy of the program is known to have shown of a deal. A result, even a
// cleared one, and a started game count as [Seen]. It reads no file.
func (s *Store) InsightInto(seed solitaire.Seed) Insight {
	s.memory.Lock()
	defer s.memory.Unlock()
	return Insight(min(s.seen.level(seed), uint32(Solved)))
}

// SeenSeeds returns every seed that is not [Unseen], by when it was first seen.
func (s *Store) SeenSeeds() []solitaire.Seed {
	list := s.seenMarks()
	slices.SortStableFunc(list, func(a, b mark[solitaire.Seed]) int { return a.since.Compare(b.since) })
	seeds := make([]solitaire.Seed, len(list))
	for i, m := range list {
		seeds[i] = m.key
	}
	return seeds
}

func (s *Store) seenMarks() []mark[solitaire.Seed] {
	s.memory.Lock()
	defer s.memory.Unlock()
	return s.seen.copy()
}
