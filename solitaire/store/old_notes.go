package store

import (
	"bytes"
	"encoding/json"
	"strings"
	"time"

	"diplomat/solitaire/play"
)

// Two kinds of note only hold what can be worked out again from a game's moves.
const (
	// AnalysisPrefix and a game's ID name the note with its review, which no backup takes.
	AnalysisPrefix = "analysis-"
	chancesPrefix  = "chances-"
)

func isCache(noteName string) bool {
	return strings.HasPrefix(noteName, AnalysisPrefix) || strings.HasPrefix(noteName, chancesPrefix)
}

// noteOldReviews marks the unfinished games that have an analysis. Version 1.1 noted a review in no other way.
func (s *Store) noteOldReviews(hasNote func(name string) bool) {
	for _, g := range s.unfinishedGames() {
		if g.AtStake() && hasNote(AnalysisPrefix+g.ID().String()) {
			s.Progress().MarkReviewed(g.ID())
		}
	}
}

// drillsInside returns the drill progress that version 1.1 kept inside an analysis.
func drillsInside(name string, n note, now time.Time) (progress []mark[entry]) {
	digits, isAnalysis := strings.CutPrefix(name, AnalysisPrefix)
	game, err := play.ParseID(digits)
	if !isAnalysis || err != nil || !bytes.Contains(n.data, []byte(`"drills"`)) {
		return nil
	}
	var analysis struct {
		Drills map[int]string `json:"drills"`
	}
	_ = json.Unmarshal(n.data, &analysis) // A note that is no JSON holds no progress.
	for move, state := range analysis.Drills {
		level := uint32(done)
		if state != "solved" {
			day, _ := time.Parse(time.DateOnly, state) // A bad date counts as long ago.
			level = dateLevel(day)
		}
		progress = append(progress, mark[entry]{entry(Drill(game, move)), level, now.Truncate(time.Second)})
	}
	return progress
}
