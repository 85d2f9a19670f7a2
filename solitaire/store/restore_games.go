package store

import (
	"maps"
	"slices"

	"diplomat/solitaire/play"
)

// gamesThatAdd returns a backup's unfinished games of which no later state is here. It gives them the aids that follow
// from what the player has seen here. It needs the disk lock.
func (s *Store) gamesThatAdd(b backup) (added []Waiting) {
	here := s.unfinishedGames()
	for _, name := range slices.Sorted(maps.Keys(b.games)) {
		file := parseGameFile(b.games[name], s.now)
		g := file.game
		if file.damaged || !g.Unfinished() || s.gaveResult(g.ID()) {
			continue
		}
		finishedThere := slices.ContainsFunc(b.results, func(r play.Result) bool { return r.ID == g.ID() })
		overtaken := slices.ContainsFunc(here, func(h *play.Game) bool { return supersedes(h, g) })
		if finishedThere || overtaken {
			continue
		}
		if earlier := slices.IndexFunc(here, func(h *play.Game) bool { return supersedes(g, h) }); earlier >= 0 {
			g.Note(here[earlier].Aids())
		} else if s.InsightInto(g.Seed()) != Unseen {
			g.Note(play.Repeat)
		}
		if g.LastPlayed().IsZero() { // A record from before version 1.3 has no date.
			g.SetLastPlayed(b.made)
		}
		added = append(added, newWaiting(g))
	}
	return added
}

// dropSuperseded drops the waiting games of which a later state has arrived.
func (s *Store) dropSuperseded(arrived []Waiting) {
	s.update(func() {
		s.dropWaiting(func(w Waiting) bool {
			return slices.ContainsFunc(arrived, func(later Waiting) bool { return supersedes(later.Game, w.Game) })
		})
	})
}

// supersedes reports whether g is the same or a later state of another game. After an undo the moves need not
// show that, but the clock does, since it never goes back.
func supersedes(g, other *play.Game) bool {
	if g.ID() != other.ID() {
		return false
	}
	switch {
	case undoneSince(g, other):
		return true
	case undoneSince(other, g):
		return false
	}
	return g.Continues(other)
}

func undoneSince(g, other *play.Game) bool {
	return g.Aids().Has(play.Undo) && g.Clock().Elapsed() > other.Clock().Elapsed() && !other.Continues(g)
}
