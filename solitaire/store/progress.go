package store

import (
	"bytes"
	"encoding/json"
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
	news := mark[Item]{item, uint32(level), s.slots.now().Truncate(time.Second)}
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

// Progress returns the level of every item that has one, in any running copy.
func (s *Store) Progress() map[Item]Level {
	levels := map[Item]Level{}
	for _, m := range s.progressMarks() {
		levels[m.key] = Level(m.level)
	}
	return levels
}

func (s *Store) progressMarks() []mark[Item] {
	found, _ := progressFile.read(s.slots.dir) // If it cannot be read, what is in memory must do.
	s.memory.Lock()
	defer s.memory.Unlock()
	s.progress.raise(found.list...)
	return s.progress.copy()
}

func (s *Store) mergeProgress() error {
	_, err := progressFile.merge(s.slots.dir, s.progressMarks())
	return err
}

// analysisPrefix starts the name of a note that holds a game's analysis.
const analysisPrefix = "analysis-"

func analysedGame(noteName string) (id play.ID, isAnalysis bool) {
	digits, isAnalysis := strings.CutPrefix(noteName, analysisPrefix)
	id, err := play.ParseID(digits)
	return id, isAnalysis && err == nil
}

// drillsInside returns the drill progress that version 1.1 kept inside an analysis.
func drillsInside(name string, n note, now time.Time) (progress []mark[Item]) {
	game, isAnalysis := analysedGame(name)
	if !isAnalysis || !bytes.Contains(n.data, []byte(`"drills"`)) {
		return nil
	}
	var analysis struct {
		Drills map[int]string `json:"drills"`
	}
	_ = json.Unmarshal(n.data, &analysis) // A note that is no JSON holds no progress.
	for move, state := range analysis.Drills {
		level := Done
		if state != "solved" {
			day, _ := time.Parse(time.DateOnly, state) // A bad date counts as long ago.
			level = MissedOn(day)
		}
		progress = append(progress, mark[Item]{Drill(game, move), uint32(level), now.Truncate(time.Second)})
	}
	return progress
}
