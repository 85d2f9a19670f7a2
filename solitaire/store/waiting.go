package store

import (
	"errors"

	"diplomat/solitaire/play"
)

// WaitingGames returns the games under way that no running copy has on its table. It only reads.
func (s *Store) WaitingGames() (games []*play.Game) {
	for place, g := range s.slots.games() {
		finished := !g.Practice() && s.hasResult(g.ID())
		if !s.slots.isOwn(place) && g.UnderWay() && !finished && !place.inUse() {
			games = append(games, g)
		}
	}
	return games
}

// SwitchTo is a [Store.Switch] to one of the waiting games.
func (s *Store) SwitchTo(id play.ID) (*play.Game, error) {
	return s.switchTo(func(g *play.Game) bool { return g.ID() == id })
}

func (s *Store) switchTo(wanted func(*play.Game) bool) (g *play.Game, err error) {
	err = s.afterFlush(func() error {
		g, err = s.slots.swap(wanted)
		s.remember(g)
		return err
	})
	return g, err
}

// SetAside makes the saved game a waiting one, so that the next save does not replace it. It waits for the disk.
func (s *Store) SetAside() error {
	return s.afterFlush(func() error {
		if s.slots.own.Load() == nil {
			return errors.New("there is no saved game")
		}
		if err := s.slots.vacate(); err != nil {
			return err
		}
		s.update(func() { s.game = nil })
		return nil
	})
}
