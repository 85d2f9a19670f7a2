package store

import (
	"maps"
	"slices"

	"diplomat/solitaire/play"
)

// arrival finds a place for each game under way that a backup brings.
type arrival struct {
	store   *Store
	change  *change
	results []play.Result // the backup's
	here    []placedGame
	locked  []*slot
}

type placedGame struct {
	*play.Game
	place *slot
}

func (s *Store) expectGames(c *change, results []play.Result) *arrival {
	a := &arrival{store: s, change: c, results: results}
	for place, g := range s.slots.games() {
		a.here = append(a.here, placedGame{g, place})
	}
	return a
}

// stage parks the games that add to what is here.
func (a *arrival) stage(games records, restored *Restored) error {
	for _, id := range slices.Sorted(maps.Keys(games)) {
		record, _ := decodeGame(games[id]) // The backup was checked as it was read.
		g, err := play.Restore(record, a.store.slots.now)
		if err != nil || !a.isNews(g) {
			continue
		}
		if a.continuesOwnGame(g) {
			restored.Further = g
			continue
		}
		place, err := a.placeFor(g)
		if err != nil {
			return err
		}
		if err := a.change.put(place.path, encodeGame(g.Record())); err != nil {
			return err
		}
		restored.Waiting = true
	}
	return nil
}

// isNews reports whether a game is still to be finished, and no later state of it is here.
func (a *arrival) isNews(g *play.Game) bool {
	finishedThere := slices.ContainsFunc(a.results, func(r play.Result) bool { return r.ID == g.ID() })
	overtaken := slices.ContainsFunc(a.here, func(h placedGame) bool { return supersedes(h.Game, g) })
	return g.UnderWay() && !finishedThere && !a.store.gaveResult(g.ID()) && !overtaken
}

func (a *arrival) continuesOwnGame(g *play.Game) bool {
	return slices.ContainsFunc(a.here, func(h placedGame) bool {
		return a.store.slots.isOwn(h.place) && g.Continues(h.Game)
	})
}

// placeFor locks the slot in which an earlier state of the game waits, or else an empty one.
// It gives the game the aids that follow from what the player has seen here.
func (a *arrival) placeFor(g *play.Game) (*slot, error) {
	for _, earlier := range a.here {
		if supersedes(g, earlier.Game) && earlier.place.tryLock() {
			a.locked = append(a.locked, earlier.place)
			g.Note(earlier.Aids())
			return earlier.place, nil
		}
	}
	if a.store.hasSeen(g.Seed()) {
		g.Note(play.Repeat)
	}
	if _, err := a.store.slots.hold(); err != nil {
		return nil, err
	}
	empty := a.store.slots.lockEmpty()
	if empty == nil {
		return nil, a.store.slots.errFull()
	}
	a.locked = append(a.locked, empty)
	return empty, nil
}

func (a *arrival) unlockSlots() {
	for _, place := range a.locked {
		_ = place.lock.Close()
	}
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
