package store

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"diplomat/solitaire/play"
)

// Item names one thing in which a player makes progress. It holds no white space.
type Item string

// Drill names the mistake at a move of a game.
func Drill(game play.ID, move int) Item { return Item(fmt.Sprintf("drill-%v-%d", game, move)) }

// Reviewed names the fact that a game was reviewed while it stood at a dead end.
func Reviewed(game play.ID) Item { return Item("reviewed-" + game.String()) }

// Level is how far the player has come with an [Item]. It only rises, so two
// devices or two running copies can merge their progress without losing any.
type Level uint32

// Done is the highest level.
const Done Level = 99_999_999

// MissedOn is the level of an item that was last tried in vain on a day: the date as YYYYMMDD.
func MissedOn(day time.Time) Level {
	return Level(10_000*day.Year() + 100*int(day.Month()) + day.Day())
}

// Advance raises an item to a level, unless it is there already. It does not wait for the disk.
func (s *Store) Advance(item Item, level Level) {
	news := mark[Item]{item, uint32(level), s.now().Truncate(time.Second)}
	s.update(func() {
		if s.progress.raise(news) {
			s.unsaved.progress = true
		}
	})
}

// LevelOf returns an item's level, as far as this copy knows it. It reads no file.
func (s *Store) LevelOf(item Item) Level {
	s.memory.Lock()
	defer s.memory.Unlock()
	return Level(s.progress.level(item))
}

// Advanced is an item's level, and when the item first had one.
type Advanced struct {
	Item  Item
	Level Level
	Since time.Time
}

// Advances lists the items whose names begin with a prefix, the earliest first. It reads no file.
func (s *Store) Advances(prefix string) (all []Advanced) {
	s.memory.Lock()
	defer s.memory.Unlock()
	for _, m := range s.progress.list {
		if strings.HasPrefix(string(m.key), prefix) {
			all = append(all, Advanced{m.key, Level(m.level), m.since})
		}
	}
	slices.SortStableFunc(all, func(a, b Advanced) int { return a.Since.Compare(b.Since) })
	return all
}

func (s *Store) mergeProgress() error {
	_, err := progressFile.merge(s.dir, s.progressMarks())
	return err
}

func (s *Store) progressMarks() []mark[Item] {
	s.memory.Lock()
	defer s.memory.Unlock()
	return s.progress.copy()
}
